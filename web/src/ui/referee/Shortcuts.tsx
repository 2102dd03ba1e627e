import { useState } from "preact/hooks";
import type { Shortcut } from "../../runtime/protocol";
import { useFight } from "../context";
import { ProblemText, useAttempt } from "../forms/useAttempt";

interface Props {
  shortcuts: Shortcut[];
  isProminent?: boolean;
  /** Called after any shortcut that is not a switch. */
  onDone?: () => void;
}

export function Shortcuts({ shortcuts, isProminent, onDone }: Props) {
  const { send } = useFight();
  const { problem, attempt, run } = useAttempt();
  const [last, setLast] = useState<Shortcut>();
  if (shortcuts.length === 0) return null;

  function rule(shortcut: Shortcut) {
    const { ruling, values, pressed } = shortcut;
    setLast(shortcut);
    const request = () => send({ op: "rule", ruling, values });
    // Several switches are often set in a row, and none of those taps may be lost.
    if (pressed === null) attempt(request, onDone);
    else void run(request);
  }

  return (
    <div class="chips">
      {shortcuts.map((shortcut, index) => (
        <button
          key={shortcut.label}
          type="button"
          class={isProminent ? (index ? "" : "primary") : "chip"}
          aria-pressed={shortcut.pressed ?? undefined}
          onClick={() => rule(shortcut)}
        >
          {shortcut.label}
        </button>
      ))}
      <ProblemText problem={problem} />
      {problem?.refused && last && (
        <button
          type="button"
          onClick={() => rule({ ...last, values: { ...last.values, allow: true } })}
        >
          Allow anyway
        </button>
      )}
    </div>
  );
}
