import { useState } from "preact/hooks";
import { useFight } from "../../../ui/context";
import { HitPoints } from "../../../ui/fight/health";
import { FighterRulings } from "../../../ui/referee/FighterRulings";
import { RulingDialog } from "../../../ui/referee/RulingDialog";

/** A fighter's hit points and rulings, since Owlbear has no sheet on which to enter damage. */
export function Rulings({ id }: { id: string | undefined }) {
  const { view } = useFight();
  const [open, setOpen] = useState<"wound" | "all">();
  const fighter = view.sides.flatMap(({ fighters }) => fighters).find((each) => each.id === id);
  const wound = view.referee?.rulings.find((each) => each.id === "hit-points");
  if (!fighter) return null;
  const close = () => setOpen(undefined);
  return (
    <>
      <div class="tussle-buttons">
        {wound && fighter.numbers?.hit_points && (
          <button type="button" title={wound.label} onClick={() => setOpen("wound")}>
            <HitPoints fighter={fighter} />
          </button>
        )}
        <button type="button" onClick={() => setOpen("all")}>
          Rulings
        </button>
      </div>
      {open === "wound" && wound && (
        <RulingDialog ruling={wound} preset={{ fighter: id }} onClose={close} />
      )}
      {open === "all" && <FighterRulings fighter={fighter} onClose={close} />}
    </>
  );
}
