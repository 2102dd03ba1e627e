import { download } from "../../keeping/files";
import type { Kept } from "../../keeping/items";
import type { Problem } from "../../runtime/protocol";
import { ProblemText } from "../forms/useAttempt";
import { Page } from "../Page";

/** Something stored that this version cannot play on. */
export function Unopened({ kept, problem }: { kept: Kept; problem: Problem }) {
  return (
    <Page title={`The saved ${kept.kind} could not be opened`}>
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
      <button type="button" class="chip" onClick={() => download(kept.title, "json", kept.text)}>
        Download it as it was saved
      </button>
    </Page>
  );
}
