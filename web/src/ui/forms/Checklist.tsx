import type { FormField } from "../../runtime/protocol";

interface Props {
  field: FormField;
  value: unknown;
  onChange: (ticked: string[]) => void;
}

/** Boxes to tick. A value that has no box in this game's form is kept. */
export function Checklist({ field, value, onChange }: Props) {
  const ticked: string[] = Array.isArray(value) ? value : [];
  const toggle = (choice: string) =>
    onChange(
      ticked.includes(choice) ? ticked.filter((each) => each !== choice) : [...ticked, choice],
    );
  return (
    <fieldset class="field wide">
      <legend>{field.label}</legend>
      <div class="segments">
        {field.choices?.map((choice) => (
          <label key={choice.value}>
            <input
              type="checkbox"
              checked={ticked.includes(choice.value)}
              onChange={() => toggle(choice.value)}
            />
            {choice.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
