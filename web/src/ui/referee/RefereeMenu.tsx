import { type ComponentChildren, createContext } from "preact";
import { useState } from "preact/hooks";
import { useFight } from "../context";
import { Dialog } from "../Dialog";
import { ProblemText, useAttempt } from "../forms/useAttempt";
import { usePreference } from "../usePreference";
import { RulingDialog } from "./RulingDialog";

const WAYS = [
  ["real", "We roll real dice"],
  ["rolled", "Tussle rolls"],
] as const;

/** Lets a host's own tool close the menu when it is done. */
export const CloseMenu = createContext(() => {});

interface Props {
  onClose: () => void;
  /** The host's own buttons. */
  children: ComponentChildren;
}

/** The referee's rarer tools. */
export function RefereeMenu({ onClose, children }: Props) {
  const { view, send } = useFight();
  const { problem, attempt } = useAttempt();
  const [way, setWay] = usePreference("dice");
  const [openId, setOpenId] = useState<string>();
  if (!view.referee) return null;
  const open = view.referee.rulings.find((ruling) => ruling.id === openId);
  if (open) return <RulingDialog ruling={open} onClose={onClose} />;
  return (
    <Dialog title="Menu" onClose={onClose}>
      <div class="dialog-body">
        <div class="menu">
          {view.referee.rulings.map(({ id, label }) => (
            <button key={id} type="button" onClick={() => setOpenId(id)}>
              {label}
            </button>
          ))}
          <button
            type="button"
            disabled={!view.referee.can_keep_dice}
            onClick={() => attempt(() => send({ op: "undo", keep_dice: true }), onClose)}
          >
            Undo, keep the dice
          </button>
          <CloseMenu.Provider value={onClose}>{children}</CloseMenu.Provider>
        </div>
        <ProblemText problem={problem} />
        <fieldset class="chips">
          <legend>Dice</legend>
          {WAYS.map(([each, label]) => (
            <button
              key={each}
              type="button"
              class="chip"
              aria-pressed={each === (way ?? "real")}
              onClick={() => setWay(each)}
            >
              {label}
            </button>
          ))}
        </fieldset>
        <small>For one fighter's conditions and sheet, tap that fighter.</small>
      </div>
    </Dialog>
  );
}
