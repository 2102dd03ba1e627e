import { useEffect, useId, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { FileContents, Outcome, Values } from "../../runtime/protocol";
import { isRuleFile, read } from "../../storage/files";
import { useApp } from "../context";
import { Dialog } from "../Dialog";
import { ProblemText, useAttempt } from "../forms/useAttempt";
import { Review } from "../house/PageRules";
import { Preview } from "./Preview";
import { Updates, useUpdates } from "./Updates";

export type Given = File[] | string;

const TYPING_MS = 200;

export function ImportButton({ label }: { label: string }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        {label}
      </button>
      {isOpen && <ImportDialog given="" onClose={() => setOpen(false)} />}
    </>
  );
}

interface Props {
  given: Given;
  /** Given when a fighter is being picked for a bout. */
  onPick?: (sheet: Values) => void;
  onClose: () => void;
}

/** House rules are reviewed first, since a fight that comes with one may need it. */
export function ImportDialog({ given: first, ...rest }: Props) {
  const [given, setGiven] = useState(first);
  // A later effect would wipe out files that were picked before it ran.
  useLayoutEffect(() => setGiven(first), [first]);
  const files = typeof given === "string" ? [] : given;
  const rules = useMemo(() => files.filter(isRuleFile), [given]);
  const others = files.filter((each) => !isRuleFile(each));
  if (rules.length === 0) return <Importing given={given} setGiven={setGiven} {...rest} />;
  const onDone = () => (others.length > 0 ? setGiven(others) : rest.onClose());
  return <Review given={rules} onDone={onDone} />;
}

function Importing({ given, setGiven, onPick, onClose }: Props & { setGiven(to: Given): void }) {
  const app = useApp();
  const readings = useReadings(given);
  const { problem, attempt } = useAttempt();
  const id = useId();

  const results = readings?.flatMap(({ result }) => result ?? []) ?? [];
  const items = results.flatMap((each) => each.items);
  const sheets = results.flatMap((each) => each.preview?.fighters ?? []).map(({ sheet }) => sheet);
  const isPicking = onPick && sheets.length === 1 && items.length === 0;

  const updates = useUpdates(readings);
  const [update] = updates ?? [];

  async function keep(options: { updates: boolean }) {
    // A saved roster's updates are made first. Importing it then adds nothing more.
    for (const { text } of items.filter(({ kind }) => options.updates && kind === "roster")) {
      const refused = await app.roster.merge(text, options);
      if (refused) return refused;
    }
    const refused = sheets.length > 0 ? await app.roster.add(sheets, options) : null;
    return refused ?? (await app.importItems(items));
  }

  function finish(sheet: Values | undefined) {
    if (sheet) onPick?.(sheet);
    onClose();
  }

  const accept = (options: { updates: boolean }) =>
    attempt(
      () => keep(options),
      () => finish(isPicking ? sheets[0] : undefined),
    );

  // Picking one of many asks nothing, so it leaves a namesake in the roster as it is.
  const use = (sheet: Values) =>
    attempt(
      async () =>
        updates?.some((each) => each.new.name === sheet.name) ? null : app.roster.add([sheet]),
      () => finish(sheet),
    );

  function acceptLabel() {
    if (update && isPicking) return "Update and use";
    if (update)
      return `Update ${updates?.length === 1 ? update.old.name : `${updates?.length} fighters`}`;
    if (isPicking) return "Use this fighter";
    return items.length > 0 ? "Import" : "Add to the roster";
  }

  return (
    <Dialog title="Import" onClose={onClose} onFiles={setGiven}>
      <div class="dialog-body">
        <div class="field">
          <label for={id}>Paste a stat block, rows from a spreadsheet or a link</label>
          <textarea
            id={id}
            rows={4}
            spellcheck={false}
            value={typeof given === "string" ? given : ""}
            onInput={(event) => setGiven(event.currentTarget.value)}
          />
        </div>
        <div class="field">
          <label for={`${id}-file`}>Or pick or drop files</label>
          <input
            id={`${id}-file`}
            type="file"
            multiple
            onChange={(event) => setGiven([...(event.currentTarget.files ?? [])])}
          />
          <small>
            A Foundry actor, a roster as CSV, TSV or JSON, a file from Tussle, or a house rule.
          </small>
        </div>
        <p class="muted" role="status">
          {readings ? results.map((each) => each.preview?.summary).join(" ") : "Reading…"}
        </p>
        <Updates updates={updates ?? []} />
        {readings?.map(({ result, error }, index) =>
          error ? (
            <ProblemText key={index} problem={error} />
          ) : (
            <Preview key={index} read={result} onUse={onPick && !isPicking ? use : undefined} />
          ),
        )}
      </div>
      {updates && sheets.length + items.length > 0 && (
        <div class="dialog-foot">
          <ProblemText problem={problem} />
          {update && (
            <button type="button" onClick={() => accept({ updates: false })}>
              Keep both
            </button>
          )}
          <button type="button" class="primary" onClick={() => accept({ updates: !!update })}>
            {acceptLabel()}
          </button>
        </div>
      )}
    </Dialog>
  );
}

/** Returns what was read from each file, or undefined until all are read. */
function useReadings(given: Given): Outcome<FileContents>[] | undefined {
  const { python } = useApp();
  const [last, setLast] = useState<{ given: Given; readings: Outcome<FileContents>[] }>();
  useEffect(() => {
    const parts = typeof given === "string" ? [given].filter((text) => text.trim()) : given;
    let isWanted = true;
    const timer = setTimeout(async () => {
      const readings = await Promise.all(parts.map((part) => read(python, part)));
      if (isWanted) setLast({ given, readings });
    }, TYPING_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [python, given]);
  if (given.length === 0) return [];
  return last?.given === given ? last.readings : undefined;
}
