import { useId } from "preact/hooks";
import { useApp } from "./context";

interface Props {
  label: string;
  value: string;
  onChange: (id: string) => void;
}

export function RulesetSelect({ label, value, onChange }: Props) {
  const id = useId();
  const { rulesets } = useApp();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {rulesets.map((each) => (
          <option key={each.id} value={each.id}>
            {each.title}
          </option>
        ))}
      </select>
    </div>
  );
}
