import type { Problem } from "../../runtime/protocol";
import { download } from "../../storage/files";
import type { StoredItem } from "../../storage/items";
import { ProblemText } from "../forms/useAttempt";
import { Page } from "../Page";

/** Something stored that this version cannot play on. */
export function Unopened({ stored, problem }: { stored: StoredItem; problem: Problem }) {
  return (
    <Page title={`The saved ${stored.kind} could not be opened`}>
      <ProblemText problem={problem} />
      <p>It stays under Saved, exactly as it was.</p>
      {problem.story && (
        <details class="fold">
          <summary>Its story</summary>
          {problem.story.map((line, index) => (
            <p key={index}>{line}</p>
          ))}
        </details>
      )}
      <button
        type="button"
        class="chip"
        onClick={() => download(stored.title, "json", stored.text)}
      >
        Download it as it was saved
      </button>
    </Page>
  );
}
