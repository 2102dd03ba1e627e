import { useId } from "preact/hooks";
import { catalogue } from "../runtime/catalogue";

interface Props {
  label: string;
  value: string;
  onChange: (id: string) => void;
}

export function RulesetSelect({ label, value, onChange }: Props) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {catalogue.rulesets.map((each) => (
          <option key={each.id} value={each.id}>
            {each.title}
          </option>
        ))}
      </select>
    </div>
  );
}
