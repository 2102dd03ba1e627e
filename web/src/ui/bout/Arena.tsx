import { useState } from "preact/hooks";
import type { Fighter, Side } from "../../runtime/protocol";
import { useBout, useGame } from "../context";
import { Dialog } from "../Dialog";
import { BreakdownTable } from "../fight/BreakdownTable";
import { Badges, HealthBar, HitPoints } from "../fight/health";
import { signed } from "../format";
import { Picture } from "../pictures/Picture";
import { FighterRulings } from "../referee/FighterRulings";
import { Stats } from "../Stats";

/** With more than this on a side, each card is cut down to a line or two. */
const FEW = 2;
/** With more than this, a phone says only how many there are. */
const MOST_ESTIMATES = 2;

export function Arena() {
  const { view } = useBout();
  const { ruleset } = useGame();
  const isCrowd = view.sides.some(({ fighters }) => fighters.length > FEW);
  return (
    <section class={`arena panel ${isCrowd ? "crowd" : ""}`} aria-label="The fighters">
      <figure>
        <Picture view={view} />
        <figcaption>{view.caption}</figcaption>
      </figure>
      {view.sides.map((side, index) => (
        <section
          key={side.id}
          class={`side side-${side.id}`}
          aria-label={ruleset.side_names[index]}
        >
          <div class="cards">
            {side.fighters.map((fighter) => (
              <Card key={fighter.id} fighter={fighter} isBrief={side.fighters.length > 1} />
            ))}
          </div>
          <Standing side={side} />
        </section>
      ))}
    </section>
  );
}

function Card({ fighter, isBrief }: { fighter: Fighter; isBrief: boolean }) {
  const { view } = useBout();
  const [isOpen, setOpen] = useState(false);
  const { numbers } = fighter;
  // In a crowd only the estimates are worth the room; the rest is a tap away.
  const stats = numbers?.stats.filter((stat) => !isBrief || stat.source === "estimated");
  const estimates = stats?.filter((stat) => stat.brief && stat.source === "estimated").length ?? 0;
  return (
    <>
      <button
        type="button"
        class={`card ${fighter.active || view.ending ? "" : "inactive"}`}
        title={fighter.name}
        disabled={!view.referee}
        onClick={() => setOpen(true)}
      >
        <span class="card-head">
          <span class="name">{fighter.name}</span> <HitPoints fighter={fighter} />
        </span>
        <HealthBar fighter={fighter} />
        <Badges badges={fighter.badges} />
        {stats && fighter.active && <Stats stats={stats} />}
        {fighter.active && estimates > MOST_ESTIMATES && (
          <span class="estimate counted">≈ {estimates} estimates</span>
        )}
        {numbers?.notes.map((note) => (
          <small key={note}>{note}</small>
        ))}
      </button>
      {isOpen && <FighterRulings fighter={fighter} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Says which roll a total is for, since a trip or an attack would add another. */
function rollName(label: string, fighters: Fighter[]): string {
  const owner = `${fighters[0]?.name}'s `;
  return fighters.length === 1 && label.startsWith(owner) ? label.slice(owner.length) : "Rolls at";
}

function Standing({ side: { standing, fighters } }: { side: Side }) {
  const [isOpen, setOpen] = useState(false);
  if (!standing || standing.total === null) return null;
  return (
    <>
      <button type="button" class="standing" onClick={() => setOpen(true)}>
        {rollName(standing.label, fighters)} <b>{signed(standing.total)}</b>
      </button>
      {isOpen && (
        <Dialog title="What goes into the roll" onClose={() => setOpen(false)}>
          <div class="dialog-body">
            <BreakdownTable breakdown={standing} />
          </div>
        </Dialog>
      )}
    </>
  );
}
