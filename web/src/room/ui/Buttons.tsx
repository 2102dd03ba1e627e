import type { Action } from "../../runtime/protocol";
import { ProblemText, useAttempt } from "../../ui/forms/useAttempt";
import { useRoom } from "./context";

/** A row of the buttons that Python has described. */
export function Buttons({ actions, onDone }: { actions: Action[]; onDone?(each: Action): void }) {
  const { run } = useRoom();
  const { problem, attempt } = useAttempt();
  if (actions.length === 0) return null;
  const press = (each: Action) =>
    attempt(
      async () => (await run(each.order)).error ?? null,
      () => onDone?.(each),
    );
  return (
    <div class="tussle-buttons">
      {actions.map((each) => (
        <button key={each.label} type="button" onClick={() => press(each)}>
          {each.label}
        </button>
      ))}
      <ProblemText problem={problem} />
    </div>
  );
}
