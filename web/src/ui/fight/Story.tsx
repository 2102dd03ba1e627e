import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Chapter, Line, MeleeChapter } from "../../runtime/protocol";
import { useFight } from "../context";
import { plain } from "../format";
import { RuleText } from "../Rules";
import { AmendRoll } from "../referee/AmendRoll";
import { CorrectDice } from "../referee/CorrectDice";
import { BreakdownTable } from "./BreakdownTable";

interface Props {
  /** The label of the button that shows more, if the start of the story has been left out. */
  earlier: string | false;
  roundTools?: (round: number) => ComponentChildren;
}

export function Story({ earlier, roundTools }: Props) {
  const { view, showEarlier } = useFight();
  return (
    <section class="story" aria-label="The story">
      {view.story.length === 0 && (
        <p class="muted empty">
          The story is told here. Open any sentence to see its arithmetic and its rule.
        </p>
      )}
      {view.story.toReversed().map((chapter) => (
        <section key={chapter.title} aria-label={chapter.title}>
          <header>
            <h2>{chapter.title}</h2>
            {chapter.round !== null && roundTools?.(chapter.round)}
          </header>
          {stepsOf(chapter)
            .map((lines, index) => <Sentences key={index} lines={lines} />)
            .reverse()}
        </section>
      ))}
      {earlier && (
        <button type="button" class="chip" onClick={showEarlier}>
          {earlier}
        </button>
      )}
    </section>
  );
}

/** A melee may stay in one round for ever, so its rounds are split to put the latest step first. */
function stepsOf(chapter: Chapter | MeleeChapter): Line[][] {
  const left = [...chapter.lines];
  return "lengths" in chapter ? chapter.lengths.map((length) => left.splice(0, length)) : [left];
}

/** Each opens to its arithmetic and its rule. */
export function Sentences({ lines }: { lines: Line[] }) {
  return (
    <ol class="sentences">
      {lines.map((line, index) => (
        <li key={index} class={line.by_referee ? "by-referee" : ""}>
          <Sentence line={line} />
        </li>
      ))}
    </ol>
  );
}

function Sentence({ line }: { line: Line }) {
  const { view } = useFight();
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
              {view.referee && breakdown.question && (
                <>
                  <CorrectDice breakdown={breakdown} /> <AmendRoll breakdown={breakdown} />
                </>
              )}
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
