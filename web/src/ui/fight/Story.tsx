import { useState } from "preact/hooks";
import type { Chapter, Line } from "../../runtime/protocol";
import { useBout } from "../context";
import { plain } from "../format";
import { RuleText } from "../Rules";
import { CorrectDice } from "../referee/CorrectDice";
import { RulingDialog } from "../referee/RulingDialog";
import { BreakdownTable } from "./BreakdownTable";

export function Story() {
  const { view, showEarlier } = useBout();
  return (
    <section class="story" aria-label="The story">
      {view.story.length === 0 && (
        <p class="muted empty">
          The story is told here. Open any sentence to see its arithmetic and its rule.
        </p>
      )}
      {view.story.toReversed().map((chapter) => (
        <Round key={chapter.title} chapter={chapter} />
      ))}
      {view.earlier_rounds > 0 && (
        <button type="button" class="chip" onClick={showEarlier}>
          Show earlier rounds
        </button>
      )}
    </section>
  );
}

function Round({ chapter: { title, round, lines } }: { chapter: Chapter }) {
  const { view } = useBout();
  const [isAmending, setAmending] = useState(false);
  return (
    <section aria-label={title}>
      <header>
        <h2>{title}</h2>
        {view.referee && round !== null && (
          <button type="button" class="link" onClick={() => setAmending(true)}>
            Forgot a modifier?
          </button>
        )}
      </header>
      <ol>
        {lines.map((line, index) => (
          <li key={index} class={line.by_referee ? "by-referee" : ""}>
            <Sentence line={line} />
          </li>
        ))}
      </ol>
      {isAmending && view.referee && round !== null && (
        <RulingDialog
          ruling={view.referee.amendment}
          round={round}
          onClose={() => setAmending(false)}
        />
      )}
    </section>
  );
}

function Sentence({ line }: { line: Line }) {
  const { view } = useBout();
  const [isOpen, setOpen] = useState(false);
  if (!line.rule && line.workings.length === 0) return <p>{line.text}</p>;
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <span>{line.text}</span> <Totals line={line} />
      </summary>
      {isOpen && (
        <div class="explanation">
          {line.workings.map((breakdown, index) => (
            <BreakdownTable key={index} breakdown={breakdown}>
              {view.referee && breakdown.question && <CorrectDice breakdown={breakdown} />}
            </BreakdownTable>
          ))}
          <RuleText id={line.rule} />
        </div>
      )}
    </details>
  );
}

export function Totals({ line }: { line: Line }) {
  return (
    <span class="totals">
      {line.workings.map(
        ({ label, dice, faces, total }) =>
          dice &&
          total !== null && (
            <span key={label} title={`${label}: ${faces.join(" + ")} on ${dice}`}>
              {plain(total)}
            </span>
          ),
      )}
    </span>
  );
}
