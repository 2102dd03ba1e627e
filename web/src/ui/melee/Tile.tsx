import type { Fighter, MeleeSide } from "../../runtime/protocol";
import { Badges, HealthBar, HitPoints } from "../fight/health";
import { useMelee } from "./context";

export function SideMark({ side }: { side: MeleeSide }) {
  return (
    <span class={`side-mark side-${side.id}`} role="img" aria-label={`Side ${side.label}`}>
      {side.label}
    </span>
  );
}

interface Props {
  fighter: Fighter;
  /** The only one that the fighter faces in this grapple. */
  partner?: string | undefined;
  /** Where it goes in its grapple's grid. */
  area?: string;
  /** The heading that it stands under, which no badge need repeat. */
  heading?: string;
  /** Whether it stands in a monster's pouch. */
  isInside?: boolean;
}

/** One fighter. A tap picks who acts, or on whom. */
export function Tile({ fighter, partner, area, heading, isInside }: Props) {
  const { view, attention } = useMelee();
  const { id, name, active } = fighter;
  const side = view.sides.find((each) => each.id === fighter.side);
  const grapples = view.grapples.filter((grapple) => grapple.fighters.includes(id));
  const drawn = grapples
    .flatMap((grapple) => grapple.holds)
    .filter(({ holder, target }) => holder === id || target === id)
    .flatMap((hold) => hold.implies);
  const badges = [
    ...(view.turn === id ? ["Their turn"] : []),
    ...(grapples.length > 1 ? [`In ${grapples.length} grapples`] : []),
    ...fighter.badges.filter((badge) => badge !== heading && !drawn.includes(badge)),
  ];
  const acts = (attention.actor?.id ?? attention.step?.actor) === id;
  const isTarget = (attention.target?.id ?? attention.step?.target) === id;
  const part = acts ? "acts" : isTarget ? "target" : "";
  return (
    <button
      type="button"
      class={`tile side-${fighter.side} ${part} ${active ? "" : "fallen"} ${isInside ? "inside" : ""}`}
      style={{ gridArea: area }}
      title={name}
      aria-pressed={attention.actor === fighter || attention.target === fighter}
      onClick={() => attention.tap(id, partner)}
    >
      <span class="name">{name}</span>{" "}
      <span class="state">
        {side && <SideMark side={side} />} <HitPoints fighter={fighter} />
      </span>{" "}
      {badges.length > 0 && <Badges badges={badges} />}
      <HealthBar fighter={fighter} />
    </button>
  );
}
