import type { ComponentChildren } from "preact";

interface Props {
  caption?: ComponentChildren;
  /** For a screen reader, where a caption would repeat what is beside it. */
  label?: string;
  headings: ComponentChildren[];
  /** The first cell names the row. */
  rows: ComponentChildren[][];
}

export function Figures({ caption, label, headings, rows }: Props) {
  return (
    <table class="figures" aria-label={label}>
      {caption && <caption>{caption}</caption>}
      <thead>
        <tr>
          {headings.map((heading, index) => (
            <th key={index} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            {cells.map((cell, index) => (
              <td key={index}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
