import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useFight } from "../context";
import { ProblemText, useAttempt } from "../forms/useAttempt";
import { RulingDialog } from "./RulingDialog";

interface Props {
  /** Called once a ruling or an undo is made. */
  onDone?: () => void;
  children: ComponentChildren;
}

export function RefereeBar({ onDone, children }: Props) {
  const { view, send } = useFight();
  const { problem, attempt } = useAttempt();
  const [openId, setOpenId] = useState<string>();
  if (!view.referee) return null;
  const open = view.referee.rulings.find((ruling) => ruling.id === openId);
  return (
    <section class="referee chips" aria-label="Referee">
      <h2 class="eyebrow">Referee</h2>
      {view.referee.rulings.map(({ id, label }) => (
        <button key={id} type="button" class="chip" onClick={() => setOpenId(id)}>
          {label}
        </button>
      ))}
      <button
        type="button"
        class="chip"
        disabled={!view.referee.can_keep_dice}
        onClick={() => attempt(() => send({ op: "undo", keep_dice: true }), onDone)}
      >
        Undo, keep the dice
      </button>
      {children}
      <ProblemText problem={problem} />
      {open && <RulingDialog ruling={open} onDone={onDone} onClose={() => setOpenId(undefined)} />}
    </section>
  );
}
