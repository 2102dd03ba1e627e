import type { ComponentChildren } from "preact";
import type { Breakdown } from "../../runtime/protocol";
import { plain, signed } from "../format";
import { RuleLink } from "../Rules";

interface Props {
  breakdown: Breakdown;
  /** Goes beside the dice. */
  children?: ComponentChildren;
}

export function BreakdownTable({ breakdown, children }: Props) {
  const { label, dice, faces, terms, total, note } = breakdown;
  return (
    <table class="breakdown">
      <caption>{label}</caption>
      <tbody>
        {dice && (
          <tr>
            <th scope="row">
              {dice} {children}
            </th>
            <td>{faces.join(" + ")}</td>
          </tr>
        )}
        {terms.map((term, index) => (
          <tr key={index}>
            <th scope="row">
              {term.label} <RuleLink id={term.rule} />
            </th>
            <td>{dice || index ? signed(term.value) : plain(term.value)}</td>
          </tr>
        ))}
      </tbody>
      {total !== null && (
        <tfoot>
          <tr>
            <th scope="row">Total {note && <small>{note}</small>}</th>
            <td>{plain(total)}</td>
          </tr>
        </tfoot>
      )}
    </table>
  );
}
