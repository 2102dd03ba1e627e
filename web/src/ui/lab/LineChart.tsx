import type { Chart, LabResult } from "../../runtime/protocol";
import { Figures } from "../Figures";
import { PERCENT, scaleFor } from "./scales";

const [WIDTH, HEIGHT] = [340, 200];
const EDGE = { left: 38, right: 24, top: 8, bottom: 38 };
/** How many characters of the ticks fit along the axis, with two to part each from the next. */
const ROOM_FOR_TICKS = 48;
const MOST_TICKS = 7;
/** Each line has a pattern as well as a colour. */
const DASHES = ["", "7 4", "1 5", "10 4 1 4", "3 5", "14 5"];

interface Props {
  chart: Chart;
  axis: LabResult["axis"];
  /** The labels of all the rules compared, so that each keeps its pattern on every chart. */
  labels: string[];
}

export function LineChart({ chart: { id, title, series }, axis, labels }: Props) {
  const { ticks } = axis;
  const most = Math.max(...series.flatMap(({ values }) => values.map(Number)));
  const { marks, height, words } = id === "length" ? scaleFor(most) : PERCENT;
  const x = (index: number) =>
    EDGE.left + (index * (WIDTH - EDGE.left - EDGE.right)) / Math.max(1, ticks.length - 1);
  const y = (value: number) => EDGE.top + (1 - height(value)) * (HEIGHT - EDGE.top - EDGE.bottom);
  const path = (values: (number | null)[]) =>
    values
      .map((value, index) => {
        const pen = (values[index - 1] ?? null) === null ? "M" : "L";
        return value === null ? "" : `${pen}${x(index)} ${y(value)}h0`;
      })
      .join("");
  const stroke = (label: string) => ({
    class: `line line-${labels.indexOf(label)}`,
    "stroke-dasharray": DASHES[labels.indexOf(label)],
  });
  const fitting = Math.floor(ROOM_FOR_TICKS / (2 + Math.max(...ticks.map(({ length }) => length))));
  const every = Math.ceil(ticks.length / Math.min(fitting, MOST_TICKS));
  return (
    <figure class="chart panel stack">
      <figcaption class="name">{title}</figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`${title}, by ${axis.label}`}>
        {marks.map((mark) => (
          <g key={mark}>
            <path class="grid" d={`M${EDGE.left} ${y(mark)}H${WIDTH - EDGE.right}`} />
            <text x={EDGE.left - 6} y={y(mark) + 4} text-anchor="end">
              {words(mark)}
            </text>
          </g>
        ))}
        {ticks.map(
          (tick, index) =>
            index % every === 0 && (
              <text key={tick} x={x(index)} y={HEIGHT - 22} text-anchor="middle">
                {tick}
              </text>
            ),
        )}
        <text x={x((ticks.length - 1) / 2)} y={HEIGHT - 4} text-anchor="middle">
          {axis.label}
        </text>
        {series.map(({ label, values }) => (
          <path key={label} d={path(values)} {...stroke(label)} />
        ))}
      </svg>
      <ul class="legend">
        {series.map(({ label }) => (
          <li key={label}>
            <svg viewBox="0 0 30 8" aria-hidden="true">
              <path d="M2 4H28" {...stroke(label)} />
            </svg>
            {label}
          </li>
        ))}
      </ul>
      <details class="fold">
        <summary>As a table</summary>
        <Figures
          headings={[axis.label, ...series.map(({ label }) => label)]}
          rows={ticks.map((tick, index) => [tick, ...series.map(({ texts }) => texts[index])])}
        />
      </details>
    </figure>
  );
}
