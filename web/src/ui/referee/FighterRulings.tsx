import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Fighter, Values } from "../../runtime/protocol";
import { useFight } from "../context";
import { Dialog } from "../Dialog";
import { FighterDialog } from "../forms/FighterDialog";
import { Stats } from "../Stats";
import { RulingDialog } from "./RulingDialog";
import { Shortcuts } from "./Shortcuts";

interface Props {
  fighter: Fighter;
  onClose: () => void;
  children?: ComponentChildren;
}

/** All that the referee can do to one fighter. */
export function FighterRulings({ fighter, onClose, children }: Props) {
  const { view, send } = useFight();
  const [openId, setOpenId] = useState<string>();
  const { numbers } = fighter;
  if (!view.referee || !numbers) return null;
  const forms = view.referee.rulings.filter(({ fields }) => fields[0]?.name === "fighter");
  const open = forms.find((ruling) => ruling.id === openId);

  if (open)
    return <RulingDialog ruling={open} preset={{ fighter: fighter.id }} onClose={onClose} />;
  if (openId === "edit") {
    const save = (sheet: Values) =>
      send({ op: "rule", ruling: "edit", values: { fighter: fighter.id, sheet } });
    return <FighterDialog sheet={numbers.sheet} onSave={save} onClose={onClose} />;
  }
  return (
    <Dialog title={fighter.name} onClose={onClose}>
      <div class="dialog-body">
        <div class="stack tight">
          <Stats stats={numbers.stats} />
          {numbers.notes.map((note) => (
            <small key={note}>{note}</small>
          ))}
        </div>
        <div class="chips">
          {[...forms, { id: "edit", label: "Edit sheet" }].map(({ id, label }) => (
            <button key={id} type="button" onClick={() => setOpenId(id)}>
              {label}
            </button>
          ))}
        </div>
        <Shortcuts shortcuts={fighter.shortcuts} onDone={onClose} />
        {children}
      </div>
    </Dialog>
  );
}
