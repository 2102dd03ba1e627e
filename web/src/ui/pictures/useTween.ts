import { useEffect, useRef, useState } from "preact/hooks";

const DURATION_MS = 450;

/** Eases a list of numbers toward its latest value, unless the user prefers no motion. */
export function useTween(target: number[]): number[] {
  const [shown, setShown] = useState(target);
  const latest = useRef(shown);
  latest.current = shown;
  const key = JSON.stringify(target);

  useEffect(() => {
    const [from, to] = [latest.current, JSON.parse(key) as number[]];
    const duration = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : DURATION_MS;
    const began = performance.now();
    let frame = 0;
    const draw = () => {
      const left = duration ? Math.max(0, 1 - (performance.now() - began) / duration) : 0;
      setShown(to.map((end, index) => end + ((from[index] ?? end) - end) * left ** 3));
      if (left) frame = requestAnimationFrame(draw);
    };
    draw();
    return () => cancelAnimationFrame(frame);
  }, [key]);

  return shown;
}
