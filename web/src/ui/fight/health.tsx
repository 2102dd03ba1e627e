import type { Fighter } from "../../runtime/protocol";
import { plain } from "../format";

export function HitPoints({ fighter }: { fighter: Fighter }) {
  const health = fighter.numbers?.hit_points;
  if (!health) return null;
  return (
    <span class="hit-points">
      <b>{plain(health.now)}</b>/{health.full} hp
    </span>
  );
}

export function HealthBar({ fighter }: { fighter: Fighter }) {
  const health = fighter.numbers?.hit_points;
  if (!health) return null;
  return (
    <span class="health">
      <span style={{ width: `${100 * Math.max(0, Math.min(1, health.now / health.full))}%` }} />
    </span>
  );
}

export function Badges({ badges }: { badges: string[] }) {
  return (
    <span class="badges">
      {badges.map((badge) => (
        <span key={badge}>{badge}</span>
      ))}
    </span>
  );
}
