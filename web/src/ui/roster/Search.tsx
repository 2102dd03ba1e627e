import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import type { FoundFighter } from "../../runtime/protocol";
import { useApp } from "../context";
import { ProblemText } from "../forms/useAttempt";
import { More, PAGE } from "../Paged";
import { useSearch } from "./useSearch";

interface Props {
  /** Draws a row's contents. */
  draw: (entry: FoundFighter, words: ComponentChildren) => ComponentChildren;
}

export function Search({ draw }: Props) {
  const { roster } = useApp();
  const [query, setQuery] = useState("");
  const [most, setMost] = useState(PAGE);
  const found = useSearch(query, most);
  const id = useId();

  return (
    <>
      <div class="field">
        <label for={id}>Search</label>
        <input
          id={id}
          type="text"
          autocomplete="off"
          maxLength={200}
          placeholder="A name, a class, or “constricts”"
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <small role="status">
          {found ? `Fighters: ${found.total.toLocaleString("en")}` : "Looking…"}
        </small>
      </div>
      <ProblemText
        problem={roster.problem ? { ...roster.problem, label: "The saved roster" } : null}
      />
      <ProblemText problem={roster.searchProblem ?? null} />
      <ul class="listing">
        {found?.fighters.map((entry) => (
          <li key={entry.key}>
            {draw(
              entry,
              <>
                <span class="name">{entry.name}</span>{" "}
                <small>{[entry.origin, entry.summary].filter(Boolean).join(" · ")}</small>
              </>,
            )}
          </li>
        ))}
      </ul>
      {found && (
        <More left={found.total - found.fighters.length} onClick={() => setMost(most * 2)} />
      )}
    </>
  );
}
