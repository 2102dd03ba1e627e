import { useState } from "preact/hooks";
import type { RulingForm, Values } from "../../runtime/protocol";
import { useBout } from "../context";
import { Dialog } from "../Dialog";
import { Fields, initialValues } from "../forms/Fields";
import { FighterPicker, PickedFighter } from "../forms/FighterPicker";
import { Form } from "../forms/Form";
import { ProblemText, useAttempt } from "../forms/useAttempt";

interface Props {
  ruling: RulingForm;
  /** Values that are settled already, and so not asked for. */
  preset?: Values;
  /** An earlier round to make the ruling in. */
  round?: number;
  onClose: () => void;
}

export function RulingDialog({ ruling, preset = {}, round, onClose }: Props) {
  const { send } = useBout();
  const { problem, attempt } = useAttempt();
  const [values, setValues] = useState(() => ({ ...initialValues(ruling.fields), ...preset }));
  const [fighter, setFighter] = useState<Values | null>(null);

  const sheet = ruling.fields.find((field) => field.control === "fighter");
  // Overruling is offered once the rules have refused, and not before.
  const fields = ruling.fields.filter(
    (field) => field !== sheet && field.name !== "allow" && !(field.name in preset),
  );

  function rule(extra: Values = {}) {
    const picked = sheet && { [sheet.name]: fighter };
    const made = { ruling: ruling.id, values: { ...values, ...picked, ...extra } };
    attempt(() => send(round ? { op: "amend", round, ...made } : { op: "rule", ...made }), onClose);
  }

  return (
    <Dialog title={round ? `${ruling.label} in round ${round}` : ruling.label} onClose={onClose}>
      {sheet && (
        <div class="dialog-body leading">
          {fighter ? (
            <PickedFighter sheet={fighter} onChange={setFighter} />
          ) : (
            <FighterPicker side="a" onPick={setFighter} />
          )}
        </div>
      )}
      <Form onSubmit={rule}>
        <div class="dialog-body">
          {round && (
            <p class="muted">
              The bout is played again from that round, with the same choices, dice and rulings
              wherever they still fit.
            </p>
          )}
          <Fields fields={fields} values={values} onChange={setValues} problem={problem} />
        </div>
        <div class="dialog-foot">
          <ProblemText problem={problem} />
          {problem?.refused && (
            <button type="button" onClick={() => rule({ allow: true })}>
              Allow anyway
            </button>
          )}
          <button type="submit" class="primary">
            Apply
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
