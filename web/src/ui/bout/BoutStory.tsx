import { useState } from "preact/hooks";
import type { FormChoice, Values } from "../../runtime/protocol";
import { useBout } from "../context";
import { Story } from "../fight/Story";
import { RulingDialog } from "../referee/RulingDialog";

const REPLAY =
  "The bout is played again from that round, with the same choices, dice and rulings wherever they still fit.";

export function BoutStory() {
  const { view } = useBout();
  return (
    <Story
      earlier={view.earlier_rounds > 0 && "Show earlier rounds"}
      roundTools={(round) => <Amendment round={round} />}
    />
  );
}

function Amendment({ round }: { round: number }) {
  const { view, send } = useBout();
  const [isOpen, setOpen] = useState(false);
  if (!view.referee) return null;
  const { amendment, arrivals } = view.referee;
  const wasThere = ({ value }: FormChoice) => (arrivals[value] ?? 0) <= round;
  const fields = amendment.fields.map((field) =>
    field.name === "fighter" ? { ...field, choices: field.choices?.filter(wasThere) ?? [] } : field,
  );
  const amend = (values: Values) => send({ op: "amend", round, ruling: amendment.id, values });
  return (
    <>
      <button type="button" class="link" onClick={() => setOpen(true)}>
        Forgot a modifier?
      </button>
      {isOpen && (
        <RulingDialog
          ruling={{ ...amendment, fields, label: `${amendment.label} in round ${round}` }}
          note={REPLAY}
          onRule={amend}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
