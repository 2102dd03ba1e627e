import { ProblemText } from "../forms/useAttempt";
import type { Unopenable } from "../slots";

/** Something stored that this version cannot play on. */
export function Unopened({ slot, saved, problem }: Unopenable) {
  return (
    <section class="panel stack">
      <h2>The saved {slot} could not be opened</h2>
      <ProblemText problem={problem} />
      {problem.story && (
        <details class="fold">
          <summary>Its story</summary>
          {problem.story.map((line, index) => (
            <p key={index}>{line}</p>
          ))}
        </details>
      )}
      <a
        href={`data:application/json,${encodeURIComponent(saved)}`}
        download={`tussle-${slot}.json`}
      >
        Download it as it was saved
      </a>
    </section>
  );
}
