import type { ComponentChildren } from "preact";
import type { Stat } from "../runtime/protocol";

export function Stats({ stats, children }: { stats: Stat[]; children?: ComponentChildren }) {
  const shown = stats.filter((stat) => stat.brief);
  return (
    <span class="stats">
      {children}
      {shown.map((stat) =>
        stat.source === "estimated" ? (
          <span key={stat.field} class="estimate" title={`Estimated: ${stat.why}`}>
            ≈{stat.brief}
          </span>
        ) : (
          <span key={stat.field}>{stat.brief}</span>
        ),
      )}
    </span>
  );
}
