import { useEffect, useLayoutEffect, useReducer, useState } from "preact/hooks";
import type { HouseRules, RuleFile } from "../../runtime/houseRules";
import type { Outcome, Ruleset, UnplayableRecord } from "../../runtime/protocol";
import { isRuleFile } from "../../storage/files";
import { ProblemText, useAttempt } from "../forms/useAttempt";
import { Consent } from "./Consent";
import { HouseRuleList } from "./HouseRuleList";

/** What a shared table's referee has of house rules. */
export interface WorldHouse {
  rules: HouseRules;
  /** What code can do in this host. */
  reach: string[];
  /** Lists the fights that need a rule, after moving one to the loaded version or deleting it. */
  waiting(change?: { record: string; act: "adopt" | "delete" }): Promise<Outcome<Waiting>>;
}

type Waiting = UnplayableRecord[];

interface Props extends WorldHouse {
  onReview: (given: (File | RuleFile)[]) => void;
}

/**
 * Returns the rulesets that house rules add, their section of the screen, and the handlers that
 * take a dropped file. `onAdded` is given a new rule's first ruleset.
 */
export function useWorldHouse(house: WorldHouse | undefined, onAdded: (added: Ruleset) => void) {
  const [queue, setQueue] = useState<(File | RuleFile)[]>([]);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => house?.rules.watch(() => redraw()), [house?.rules]);
  if (!house) return { rulesets: [], dropping: {}, section: null };
  const { rules, reach } = house;
  const [given, ...later] = queue;

  function next(hash: string | undefined) {
    const added = rules.rulesets.find((each) => each.house_rule?.hash === hash);
    // One that was only switched on, or read again, leaves the choice as it is.
    if (added && given && !("file" in given)) onAdded(added);
    setQueue(later);
  }

  function onDropCapture(event: DragEvent) {
    const files = [...(event.dataTransfer?.files ?? [])].filter(isRuleFile);
    if (files.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    setQueue(files);
  }

  return {
    rulesets: rules.rulesets,
    dropping: { onDropCapture, onDragOver: (event: DragEvent) => event.preventDefault() },
    section: (
      <>
        <WorldHouseRules {...house} onReview={setQueue} />
        {given && <Consent key={given} rules={rules} given={given} reach={reach} onClose={next} />}
      </>
    ),
  };
}

/** A world's house rules, and the fights that cannot go on without one. */
function WorldHouseRules({ rules, waiting, onReview }: Props) {
  const [fights, setFights] = useState<Waiting>([]);
  const [doomed, setDoomed] = useState<string>();
  const { problem, run } = useAttempt();
  const ask = (change?: Parameters<typeof waiting>[0]) =>
    run(async () => {
      const { result, error } = await waiting(change);
      if (result) setFights(result);
      return error ?? null;
    });
  useEffect(() => void ask(), [rules.rulesets]);

  const row = ({ record, problem: why, story, is_changed }: UnplayableRecord) => (
    <div key={record} class="panel stack">
      <p>
        <b>A fight is waiting:</b> {why}.
      </p>
      <details class="fold">
        <summary>Its story</summary>
        {story.map((line, index) => (
          <p key={index}>{line}</p>
        ))}
      </details>
      <div class="chips">
        {is_changed && (
          <button type="button" onClick={() => ask({ record, act: "adopt" })}>
            Play on under the new version
          </button>
        )}
        <button
          type="button"
          class="quiet"
          onClick={() => (doomed === record ? ask({ record, act: "delete" }) : setDoomed(record))}
        >
          {doomed === record ? "Press again to delete it for good" : "Delete the fight"}
        </button>
      </div>
    </div>
  );
  return (
    <HouseRuleList rules={rules} onReview={onReview}>
      <p class="muted">
        The world keeps them, and players can read them. Only a referee's browser runs one, and only
        once that referee has agreed.
      </p>
      <ProblemText problem={problem} />
      {fights.map(row)}
    </HouseRuleList>
  );
}
