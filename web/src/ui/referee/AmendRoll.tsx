import { useState } from "preact/hooks";
import type { Breakdown } from "../../runtime/protocol";
import { useMeleeIfAny } from "../melee/context";
import { RulingDialog } from "./RulingDialog";

const REPLAY = "All that followed is played again with the same dice, wherever it still fits.";
/** Python knows whose roll it was, and of what kind. */
const KNOWN = { fighter: undefined, roll: undefined };

/** Adds a forgotten modifier to one roll of a melee. A bout does this for a whole round. */
export function AmendRoll({ breakdown: { label, question } }: { breakdown: Breakdown }) {
  const melee = useMeleeIfAny();
  const [isOpen, setOpen] = useState(false);
  const ruling = melee?.view.referee?.rulings.find(({ id }) => id === "modifier");
  if (!melee || !ruling) return null;
  return (
    <>
      <button
        type="button"
        class="link"
        aria-label={`Forgot a modifier? ${label}`}
        onClick={() => setOpen(true)}
      >
        Forgot a modifier?
      </button>
      {isOpen && (
        <RulingDialog
          ruling={{ ...ruling, label }}
          preset={KNOWN}
          note={REPLAY}
          onRule={(values) => melee.send({ op: "amend", question, values })}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
