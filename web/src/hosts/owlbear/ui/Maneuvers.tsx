import { Buttons } from "../../../room/ui/Buttons";
import { Picker } from "../../../room/ui/Picker";
import type { Tied } from "../tokens";
import { type HostedMelee, InMelee } from "./InMelee";
import { Rulings } from "./Rulings";
import { type Picking, usePopover } from "./state";

interface ChipsProps {
  label: string;
  tokens: Tied[];
  chosen?: string | null;
  onPick(id: string): void;
}

export function TokenChips({ label, tokens, chosen, onPick }: ChipsProps) {
  return (
    <fieldset class="token-chips" aria-label={label}>
      <span class="eyebrow">{label}</span>
      <div class="chips one-row">
        {tokens.map(({ id, name }) => (
          <button
            key={id}
            type="button"
            class="chip"
            aria-pressed={chosen === undefined ? undefined : id === chosen}
            onClick={() => onPick(id)}
          >
            {name}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

const scrollTo = (element: Element | null) => element?.scrollIntoView();

/** The shared picker, with a row of targets, since Owlbear has none of its own. */
export function Maneuvers({ picking, melee }: { picking: Picking; melee?: HostedMelee }) {
  const state = usePopover();
  const { tokens } = state.table;
  const [by, target] = [tokens.find(picking.by), tokens.find(picking.target)];
  if (!by)
    return <TokenChips label="Act as" tokens={state.playable} onPick={(id) => state.pick(id)} />;
  const near = state.targetsOf(by);
  const close = () => state.picking === picking && state.change({ picking: undefined });
  const attackers = [by.id, ...picking.allies].filter((each) => each !== target?.id);
  const together = (label: string, activity: string) => ({
    label: `${attackers.length > 2 ? `All ${attackers.length}` : "Both"} ${label}`,
    order: { op: "world-launch", activity, attackers, targets: [target?.id] },
    is_for_referee: false,
  });

  const heading = (shown: string | null) => (
    <>
      <div class="heading">
        <h2>{[by.name, tokens.find(shown)?.name].filter(Boolean).join(" on ")}</h2>
        {target && state.playable.includes(target) && (
          <button type="button" class="link" onClick={() => state.pick(target.id, by.id)}>
            Swap
          </button>
        )}
      </div>
      <InMelee melee={melee}>
        <Rulings id={state.fighterAt(by.id)} />
      </InMelee>
      {!shown && <small>Select a target on the map.</small>}
      {near.some(({ id }) => id !== shown) && (
        <TokenChips
          label="On"
          tokens={near}
          chosen={shown}
          onPick={(id) => state.change({ picking: { ...picking, target: id } })}
        />
      )}
      {target && attackers.length > 1 && (
        <Buttons
          actions={[together("grapple", "grapple"), together("join in", "join")]}
          onDone={close}
        />
      )}
    </>
  );

  return (
    <section key={by.id} ref={scrollTo} class="card-of-step asks picking" aria-label="Maneuvers">
      <button type="button" class="quiet icon" aria-label="Close" onClick={close}>
        ×
      </button>
      <Picker by={by.id} target={target?.id ?? null} heading={heading} onDone={close} />
    </section>
  );
}
