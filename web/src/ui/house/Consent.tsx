import { useEffect, useState } from "preact/hooks";
import { type HouseRules, type RuleFile, recordOf } from "../../runtime/houseRules";
import type { InspectedRule, Outcome } from "../../runtime/protocol";
import { readRule } from "../../storage/files";
import { Dialog } from "../Dialog";
import { ProblemText, useAttempt } from "../forms/useAttempt";

/** A longer source is cut short on screen, with a word. */
const MOST_SHOWN = 200_000;

interface Props {
  rules: HouseRules;
  /** A file that has been dropped, or a rule that is kept. Each needs a new instance. */
  given: File | RuleFile;
  /** What code can do in this host. */
  reach: string[];
  /** `hash` is given if the rule was added. */
  onClose: (hash?: string) => void;
}

/** Shows a house rule, and runs it only if the referee then agrees. */
export function Consent({ rules, given, reach, onClose }: Props) {
  const [seen, setSeen] = useState<Outcome<InspectedRule & RuleFile>>();
  const [isRunning, setRunning] = useState(false);
  const { problem, attempt } = useAttempt();
  useEffect(() => void inspected(rules, given).then(setSeen), []);
  const rule = seen?.result;
  const older = rules.kept.find(({ family }) => family === rule?.family);
  const isLoaded = older && older.hash === rule?.hash && rules.rulesetsOf(older).length > 0;

  async function run(agreed: InspectedRule & RuleFile) {
    setRunning(true);
    const refused = await rules.add(recordOf(agreed, agreed.base64));
    setRunning(false);
    return refused;
  }

  const name = "file" in given ? given.file : given.name;
  return (
    <Dialog title="House rule" onClose={() => onClose()}>
      <div class="dialog-body consent">
        {!seen && (
          <p class="muted" role="status">
            Reading {name}, without running it…
          </p>
        )}
        <ProblemText problem={seen?.error ?? null} />
        {rule && (
          <>
            <p>
              <b>{rule.file}</b> <small>({rule.hash.slice(0, 8)})</small>{" "}
              {isLoaded ? "is loaded." : "is a Python program. None of it has run yet."}
              {older && older.hash !== rule.hash && (
                <>
                  {" "}
                  It would replace {older.file} <small>({older.hash.slice(0, 8)})</small>.
                </>
              )}
            </p>
            {!isLoaded && <Reach reach={reach} />}
            {rule.missing.length > 0 && (
              <p class="problem">
                It imports what Tussle does not have here: {rule.missing.join(", ")}. It will fail
                where it needs that.
              </p>
            )}
            <Sources rule={rule} />
          </>
        )}
      </div>
      {rule && !isLoaded && (
        <div class="dialog-foot">
          <ProblemText problem={problem} />
          <button type="button" onClick={() => onClose()}>
            Cancel
          </button>
          <button
            type="button"
            class="primary"
            onClick={() =>
              attempt(
                () => run(rule),
                () => onClose(rule.hash),
              )
            }
          >
            {isRunning ? "Running…" : "I trust it: run it"}
          </button>
        </div>
      )}
    </Dialog>
  );
}

async function inspected(rules: HouseRules, given: File | RuleFile) {
  const read = "file" in given ? { result: given, error: undefined } : await readRule(given);
  if (read.error) return read;
  const { result, error } = await rules.inspect(read.result);
  return error ? { error } : { result: { ...result, base64: read.result.base64 } };
}

function Reach({ reach }: { reach: string[] }) {
  return (
    <div class="reach">
      <b>Run it only if you trust whoever wrote it. It can:</b>
      <ul class="statements">
        {reach.map((each) => (
          <li key={each}>{each}</li>
        ))}
      </ul>
      <p>
        Beyond that, the browser keeps it from your files. It runs each time that Tussle starts,
        until you switch it off, and that does not undo what it has done.
      </p>
    </div>
  );
}

function Sources({ rule }: { rule: InspectedRule }) {
  return (
    <div>
      {rule.sources.map(({ path, text }) => (
        <details key={path} class="fold" open={rule.sources.length === 1}>
          <summary>{path}</summary>
          <ol class="source">
            {text
              .slice(0, MOST_SHOWN)
              .trimEnd()
              .split(/\r\n?|\n/)
              .map((line, index) => (
                <li key={index}>{line}</li>
              ))}
          </ol>
          {text.length > MOST_SHOWN && <p class="problem">There is more than can be shown here.</p>}
        </details>
      ))}
    </div>
  );
}
