import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useFight } from "../context";
import { ProblemText, useAttempt } from "../forms/useAttempt";
import { RefereeMenu } from "../referee/RefereeMenu";

export interface Leave {
  label: string;
  onClick: () => void;
}

interface Props {
  leave: Leave | undefined;
  /** The host's own buttons, for the menu. */
  tools: ComponentChildren;
}

/** Keeps Undo and the menu in sight. A player with nowhere to go has no bar. */
export function TopBar({ leave, tools }: Props) {
  const { view, send } = useFight();
  const { problem, attempt } = useAttempt();
  const [showsMenu, setShowsMenu] = useState(false);
  if (!view.referee && !leave) return null;
  const button = (label: string, isEnabled: boolean, op: "undo" | "redo") => (
    <button
      type="button"
      class="quiet"
      data-repeats
      disabled={!isEnabled}
      onClick={() => attempt(() => send({ op }))}
    >
      {label}
    </button>
  );
  return (
    <header class="bar">
      <h1 class="wordmark">Tussle</h1>
      {view.referee && (
        <>
          {button("Undo", view.referee.can_undo, "undo")}
          {button("Redo", view.referee.can_redo, "redo")}
          <button type="button" class="quiet" onClick={() => setShowsMenu(true)}>
            Menu
          </button>
        </>
      )}
      {leave && (
        <button type="button" class="quiet" onClick={leave.onClick}>
          {leave.label}
        </button>
      )}
      <ProblemText problem={problem} />
      {showsMenu && <RefereeMenu onClose={() => setShowsMenu(false)}>{tools}</RefereeMenu>}
    </header>
  );
}
