import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Fighter, Shortcut, Values } from "../../runtime/protocol";
import { useFight } from "../context";
import { Dialog } from "../Dialog";
import { FighterDialog } from "../forms/FighterDialog";
import { Stats } from "../Stats";
import { RulingDialog } from "./RulingDialog";
import { Shortcuts } from "./Shortcuts";

interface Props {
  fighter: Fighter;
  /** The rulings on the grapples that the fighter is in. */
  inGrapple?: Shortcut[];
  onClose: () => void;
  children?: ComponentChildren;
}

/** All that the referee can do to one fighter. */
export function FighterRulings({ fighter, inGrapple = [], onClose, children }: Props) {
  const { view, send } = useFight();
  const [openId, setOpenId] = useState<string>();
  const { numbers } = fighter;
  if (!view.referee || !numbers) return null;
  const forms = view.referee.rulings.filter(({ fields }) => fields[0]?.name === "fighter");
  const switches = fighter.shortcuts.filter(({ pressed }) => pressed !== null);
  const others = fighter.shortcuts.filter(({ pressed }) => pressed === null);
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
        <Stats stats={numbers.stats} />
        <div class="menu">
          {[...forms, { id: "edit", label: "Edit sheet" }].map(({ id, label }) => (
            <button key={id} type="button" onClick={() => setOpenId(id)}>
              {label}
            </button>
          ))}
        </div>
        {switches.length > 0 && (
          <fieldset class="switches">
            <legend>Conditions and effects</legend>
            <Shortcuts shortcuts={switches} />
          </fieldset>
        )}
        {/* A switch changes these, so above the switches they would move them. */}
        {numbers.notes.length > 0 && (
          <div class="stack tight">
            {numbers.notes.map((note) => (
              <small key={note}>{note}</small>
            ))}
          </div>
        )}
        <div class="chips extras">
          <Shortcuts shortcuts={others} onDone={onClose} />
          {children}
        </div>
        {inGrapple.length > 0 && (
          <fieldset class="switches">
            <legend>In this grapple</legend>
            <Shortcuts shortcuts={inGrapple} onDone={onClose} />
          </fieldset>
        )}
      </div>
    </Dialog>
  );
}
