import type { ComponentChildren } from "preact";
import type { Working } from "../../runtime/protocol";
import { plain, signed } from "../format";
import { RuleLink } from "../Rules";

interface Props {
  working: Working;
  /** Goes beside the dice. */
  children?: ComponentChildren;
}

export function WorkingTable({ working, children }: Props) {
  const { label, dice, faces, terms, total, note } = working;
  return (
    <table class="working">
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
