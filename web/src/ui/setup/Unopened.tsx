import type { Problem } from "../../runtime/protocol";
import { ProblemText } from "../forms/useAttempt";

/** A stored bout that this version cannot play on. */
export function Unopened({ saved, problem }: { saved: string; problem: Problem }) {
  return (
    <section class="panel stack">
      <h2>The saved bout could not be opened</h2>
      <ProblemText problem={problem} />
      {problem.story && (
        <details class="fold">
          <summary>Its story</summary>
          {problem.story.map((line, index) => (
            <p key={index}>{line}</p>
          ))}
        </details>
      )}
      <a href={`data:application/json,${encodeURIComponent(saved)}`} download="tussle-bout.json">
        Download it as it was saved
      </a>
    </section>
  );
}
