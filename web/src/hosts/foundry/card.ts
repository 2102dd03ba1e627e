// A chat card's HTML. Foundry allows no style or svg tag in chat, so foundry.css dresses it.
import type { Action, Breakdown, ChatCard, Line } from "../../runtime/protocol";
import { plain, signed } from "../../ui/format";
import { escaped, text } from "./layer/notices";

/** Foundry turns `[[1d6]]` and `@Actor[…]` in chat into links, unless a tag splits them. */
const words = (raw: string) => escaped(raw).replace(/[[@]/g, "<span>$&</span>");

export function cardHtml({ kind, title, subtitle, lines, ending, actions }: ChatCard): string {
  return `<section class="tussle-card tussle-${kind}">
    ${title && `<header><b>${words(title)}</b> <small>${words(subtitle)}</small></header>`}
    <ol>${lines.map((line) => `<li>${sentence(line)}</li>`).join("")}</ol>
    ${ending && ending !== lines.at(-1)?.text ? `<p class="tussle-ending">${words(ending)}</p>` : ""}
    <p class="tussle-buttons">${actions.map(button).join("")}</p>
  </section>`.replace(/\n\s*/g, "");
}

function button({ label, order, is_for_referee }: Action): string {
  const data = `data-tussle-order="${escaped(JSON.stringify(order))}"`;
  const kind = is_for_referee ? ` class="tussle-referee"` : "";
  return `<button type="button"${kind} ${data}>${words(label)}</button>`;
}

function sentence({ text: told, workings }: Line): string {
  if (workings.length === 0) return words(told);
  const totals = workings
    .filter(({ dice, total }) => dice && total !== null)
    .map(({ label, total }) => {
      const whose = `data-tooltip-text="${escaped(label)}"`;
      return ` <span class="tussle-total" ${whose}>${plain(total ?? 0)}</span>`;
    });
  const summary = `<summary>${words(told)}${totals.join("")}</summary>`;
  return `<details>${summary}${workings.map(table).join("")}</details>`;
}

function table({ label, dice, faces, terms, total }: Breakdown): string {
  const rows = [
    ...(dice ? [[dice, faces.join(" + ")]] : []),
    ...terms.map((term, index) => [term.label, (dice || index ? signed : plain)(term.value)]),
    ...(total === null ? [] : [[text("card.total"), plain(total)]]),
  ];
  const cells = rows.map(
    (row) => `<tr>${row.map((cell) => `<td>${words(cell)}</td>`).join("")}</tr>`,
  );
  return `<table><caption>${words(label)}</caption><tbody>${cells.join("")}</tbody></table>`;
}
