interface Scale {
  marks: number[];
  /** Returns a value's height, from 0 at the foot of the chart to 1 at its top. */
  height(value: number): number;
  words(mark: number): string;
}

const LONGEST_LINEAR = 40;
const short = (value: number) => value.toLocaleString("en", { notation: "compact" });

const linear = (top: number): Scale => ({
  marks: [0, 1, 2, 3, 4].map((quarter) => (quarter * top) / 4),
  height: (value) => value / top,
  words: String,
});

export const PERCENT: Scale = { ...linear(1), words: (mark) => `${100 * mark}%` };

/** Returns a linear scale, or powers of ten if one very long bout would flatten the rest. */
export function scaleFor(most: number): Scale {
  if (most <= LONGEST_LINEAR) return linear(4 * Math.max(1, Math.ceil(most / 4)));
  const powers = Math.ceil(Math.log10(most));
  return {
    marks: Array.from({ length: powers + 1 }, (_, power) => 10 ** power),
    height: (value) => Math.log10(Math.max(1, value)) / powers,
    words: short,
  };
}
