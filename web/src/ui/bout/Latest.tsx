import { useMemo, useRef } from "preact/hooks";
import type { Chapter, Line } from "../../runtime/protocol";
import { useBout } from "../context";
import { Totals } from "../fight/Story";

const MOST_LINES = 5;

/** What has just happened. A phone shows it by the question, and a screen reader announces it. */
export function Latest() {
  const { story, caption, ending } = useBout().view;
  // The caption has no totals, and at the end nothing else would show the last roll's.
  const isRepeat = (line: Line) => line.text === caption && !(ending && line.workings.length > 0);
  const seen = useRef({ story: [] as Chapter[], latest: [] as Line[] });
  const latest = useMemo(() => {
    // The two may begin at different rounds, since a long story is sent from its end.
    const first = [story, seen.current.story].map(([chapter]) => chapter?.round ?? 0);
    const linesOf = (chapters: Chapter[]) =>
      chapters
        .filter(({ round }) => (round ?? 0) >= Math.max(...first))
        .flatMap(({ lines }) => lines);
    const [all, before] = [linesOf(story), linesOf(seen.current.story)];
    const firstNew = all.findIndex((line, index) => line.text !== before[index]?.text);
    const unchanged = all.length === before.length ? seen.current.latest : all.slice(-1);
    seen.current = {
      story,
      latest: firstNew < 0 ? unchanged : all.slice(firstNew).slice(-MOST_LINES),
    };
    return seen.current.latest;
  }, [story]);
  return (
    <div class="latest" aria-live="polite">
      <div>
        {latest.map((line, index) => (
          <p key={`${index} ${line.text}`} class={isRepeat(line) ? "spoken" : ""}>
            <span>{line.text}</span> <Totals line={line} />
          </p>
        ))}
      </div>
    </div>
  );
}
