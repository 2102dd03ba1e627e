import { useMemo, useRef } from "preact/hooks";
import type { Line } from "../../runtime/protocol";
import { useBout } from "../context";
import { Totals } from "./Story";

const MOST_LINES = 5;

/** What has just happened. A phone shows it by the question, and a screen reader announces it. */
export function Latest() {
  const { story } = useBout().view;
  const seen = useRef<{ all: Line[]; latest: Line[] }>({ all: [], latest: [] });
  const latest = useMemo(() => {
    const all = story.flatMap((chapter) => chapter.lines);
    const before = seen.current;
    const firstNew = all.findIndex((line, index) => line.text !== before.all[index]?.text);
    const unchanged = all.length === before.all.length ? before.latest : all.slice(-1);
    seen.current = {
      all,
      latest: firstNew < 0 ? unchanged : all.slice(firstNew).slice(-MOST_LINES),
    };
    return seen.current.latest;
  }, [story]);
  return (
    <div class="latest" aria-live="polite">
      {latest.map((line, index) => (
        <p key={`${index} ${line.text}`}>
          <span>{line.text}</span> <Totals line={line} />
        </p>
      ))}
    </div>
  );
}
