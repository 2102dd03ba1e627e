import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useBout } from "../context";
import { HitPoints } from "../fight/health";

/** One line that stands in for the arena, its parent, once the top of that has scrolled away. */
export function Vitals() {
  const { view } = useBout();
  const marker = useRef<HTMLDivElement>(null);
  const [isShown, setShown] = useState(false);
  useLayoutEffect(() => {
    const observer = new IntersectionObserver((seen) => setShown(!seen.at(-1)?.isIntersecting));
    if (marker.current) observer.observe(marker.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={marker} class="vitals-marker" aria-hidden="true">
      {isShown && (
        <div class="vitals">
          <span>{view.caption}</span>
          <div>
            {view.sides
              .flatMap((side) => side.fighters)
              .filter((each) => each.active || view.ending)
              .map((fighter) => (
                <span key={fighter.id} class={`side-${fighter.side}`}>
                  {fighter.name} <HitPoints fighter={fighter} />
                </span>
              ))}
          </div>
        </div>
      )}
    </div>
  );
}
