import { useState } from "preact/hooks";
import type { Problem, RulingForm, Values } from "../../runtime/protocol";
import { useFight } from "../context";
import { Dialog } from "../Dialog";
import { Fields, initialValues } from "../forms/Fields";
import { Form } from "../forms/Form";
import { ProblemText, useAttempt } from "../forms/useAttempt";
import { FighterPicker } from "../setup/FighterPicker";
import { PickedFighter } from "../setup/PickedFighter";

interface Props {
  ruling: RulingForm;
  /** Values that are settled already, and so not asked for. */
  preset?: Values;
  note?: string;
  /** Makes the ruling in some other way than here and now. */
  onRule?: (values: Values) => Promise<Problem | null>;
  onClose: () => void;
}

export function RulingDialog({ ruling, preset = {}, note, onRule, onClose }: Props) {
  const { send } = useFight();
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
    const given = { ...values, ...picked, ...extra };
    const make = () => onRule?.(given) ?? send({ op: "rule", ruling: ruling.id, values: given });
    attempt(make, onClose);
  }

  return (
    <Dialog title={ruling.label} onClose={onClose}>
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
          {note && <p class="muted">{note}</p>}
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
