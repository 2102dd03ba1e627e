import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Fighter } from "../../runtime/protocol";
import { fighterIn } from "../context";
import { AddFighters } from "./AddFighters";
import { useMelee } from "./context";
import { Grapple } from "./Grapple";
import { MoveButton } from "./MoveButton";
import { pendingIn, Reminders, WaitingStep } from "./Pending";
import { Tile } from "./Tile";

/** Up to this many fighters are drawn larger, since there is room. */
const FEW = 4;

/** Everyone in the melee: each grapple apart, then the free, then the fallen. */
export function Board({ notices }: { notices: ComponentChildren }) {
  const { view, attention } = useMelee();
  const fighters = view.sides.flatMap((side) => side.fighters);
  const isNew = view.referee?.can_undo === false && !view.referee.can_redo;
  const [isAdding, setAdding] = useState(isNew && fighters.length < 2);
  const held = new Set(view.grapples.flatMap((grapple) => grapple.fighters));
  const apart = fighters.filter(({ id }) => !held.has(id));
  const { steps, reminders } = pendingIn(view, attention, null);
  const nameOf = (id: string | null) => fighterIn(view, id)?.name;
  return (
    <section class={`board ${fighters.length <= FEW ? "few" : ""}`} aria-label="The fighters">
      {notices}
      <header>
        <h2>Round {view.round}</h2>
        {view.referee && (
          <>
            <MoveButton class="link" move={{ op: "rule", ruling: "next-round" }}>
              Next round
            </MoveButton>
            <button type="button" class="chip strong" onClick={() => setAdding(true)}>
              + Add fighters
            </button>
          </>
        )}
      </header>
      {fighters.length === 0 && (
        <p class="muted empty">Nobody is here yet. Anyone can be added at any time.</p>
      )}
      <div class="grapples">
        {view.grapples.map((grapple, index) => (
          <Grapple key={grapple.fighters.slice(0, 2).join()} grapple={grapple} index={index} />
        ))}
      </div>
      <Group
        title="Free"
        hasHeading={held.size > 0}
        fighters={apart.filter((each) => each.active)}
      />
      <div class="grapples">
        {steps.map((step) => {
          const title = [nameOf(step.actor), nameOf(step.target)].filter(Boolean).join(" on ");
          return (
            <section key={step.id} class="grapple panel" aria-label={title}>
              <header>
                <h3>{title}</h3>
              </header>
              <WaitingStep step={step} />
            </section>
          );
        })}
      </div>
      <Reminders reminders={reminders} />
      <Group title="Down" hasHeading fighters={apart.filter((each) => !each.active)} />
      {isAdding && <AddFighters onClose={() => setAdding(false)} />}
    </section>
  );
}

interface GroupProps {
  title: string;
  hasHeading: boolean;
  fighters: Fighter[];
}

function Group({ title, hasHeading, fighters }: GroupProps) {
  if (fighters.length === 0) return null;
  return (
    <section class="group" aria-label={title}>
      {hasHeading && <h3>{title}</h3>}
      <div class="tiles">
        {fighters.map((fighter) => (
          <Tile key={fighter.id} fighter={fighter} heading={title} />
        ))}
      </div>
    </section>
  );
}
