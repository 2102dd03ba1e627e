import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Values } from "../../runtime/protocol";
import { useApp } from "../context";
import { ProblemText } from "../forms/useAttempt";
import { type Given, ImportDialog } from "../importing/ImportDialog";
import { More } from "../Paged";
import { useSearch } from "../roster/useSearch";

const AT_FIRST = 6;
const LONGEST_NAME = 40;
const NO_MATCH = "Nobody matches. Paste a stat block, or clear the search to enter your own.";

interface Props {
  label: string;
  onPick: (sheet: Values) => void;
  /** What is offered until something is typed. */
  children: ComponentChildren;
}

/** One box that finds a fighter by name, and takes a pasted stat block. */
export function Finder({ label, onPick, children }: Props) {
  const app = useApp();
  const [query, setQuery] = useState("");
  const [given, setGiven] = useState<Given>();
  const row = useRef<HTMLDivElement>(null);
  const isSearching = query.trim() !== "";

  function pick(sheet: Values) {
    setQuery("");
    if (query) row.current?.parentElement?.scrollIntoView({ block: "nearest" });
    onPick(sheet);
  }

  // A phone's keyboard would cover the matches.
  useLayoutEffect(() => {
    if (isSearching && matchMedia("(pointer: coarse)").matches) row.current?.scrollIntoView();
  }, [isSearching]);

  useEffect(() => app.takePastedFighters(pick));

  function paste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData("text/plain").trim() ?? "";
    if (text.length <= LONGEST_NAME && !text.includes("\n")) return;
    event.preventDefault();
    setGiven(text);
  }

  /** Enter moves to the best match, where a second Enter picks it. */
  function toFirstMatch(event: KeyboardEvent) {
    if (event.key !== "Enter" && event.key !== "ArrowDown") return;
    event.preventDefault();
    row.current?.parentElement?.querySelector<HTMLElement>(".listing button")?.focus();
  }

  return (
    <>
      <div ref={row} class="finder">
        <input
          type="search"
          autocomplete="off"
          maxLength={200}
          aria-label="Search"
          placeholder={label}
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
          onPaste={paste}
          onKeyDown={toFirstMatch}
        />
        <button type="button" onClick={() => setGiven("")}>
          Paste
        </button>
      </div>
      {isSearching ? (
        <div class="stack matches">
          <Matches query={query} onPick={pick} />
        </div>
      ) : (
        children
      )}
      {given !== undefined && (
        <ImportDialog given={given} onPick={pick} onClose={() => setGiven(undefined)} />
      )}
    </>
  );
}

function Matches({ query, onPick }: Pick<Props, "onPick"> & { query: string }) {
  const [most, setMost] = useState(AT_FIRST);
  const { roster } = useApp();
  const found = useSearch(query, most);
  const problem = <ProblemText problem={roster.searchProblem ?? null} />;
  if (!found?.total) {
    return (
      <>
        {problem}
        <p class="muted" role="status">
          {found ? NO_MATCH : "Looking…"}
        </p>
      </>
    );
  }
  return (
    <>
      {problem}
      <ul class="listing" aria-label="Matches">
        {found.fighters.map(({ key, name, origin, summary, sheet }) => (
          <li key={key}>
            <button type="button" class="words" onClick={() => onPick(sheet)}>
              <span class="name">{name}</span>{" "}
              <small>{[origin, summary].filter(Boolean).join(" · ")}</small>
            </button>
          </li>
        ))}
      </ul>
      <More left={found.total - found.fighters.length} onClick={() => setMost(most * 4)} />
    </>
  );
}
