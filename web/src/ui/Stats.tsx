import type { Stat } from "../runtime/protocol";

export function Stats({ stats }: { stats: Stat[] }) {
  const shown = stats.filter((stat) => stat.brief);
  return (
    <span class="stats">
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
