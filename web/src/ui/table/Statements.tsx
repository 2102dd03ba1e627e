import type { TableRulesView } from "../../runtime/protocol";

export function Statements({ rules }: { rules: TableRulesView }) {
  return (
    <ul class="statements">
      {rules.statements.map(({ text }, index) => (
        <li key={index}>{text}</li>
      ))}
    </ul>
  );
}
