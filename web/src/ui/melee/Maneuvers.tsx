import { useLayoutEffect, useState } from "preact/hooks";
import type { Fighter, MenuView, Reply } from "../../runtime/protocol";
import { useAppIfAny } from "../context";
import { Heading } from "../fight/asking";
import { Options } from "../fight/Options";
import { ProblemText } from "../forms/useAttempt";
import { FighterRulings } from "../referee/FighterRulings";
import { Shortcuts } from "../referee/Shortcuts";
import { useMelee } from "./context";
import { MoveButton } from "./MoveButton";
import { Reminders } from "./Pending";

interface Props {
  actor: Fighter;
  target: Fighter | undefined;
}

/** What the picked fighter can try. Until there is a target, that is only what needs none. */
export function Maneuvers({ actor, target }: Props) {
  const { view, send, attention } = useMelee();
  const [showsMore, setShowsMore] = useState(false);
  const [isAlone, setAlone] = useState(false);
  const facts = [...actor.badges, ...(actor.numbers?.notes ?? [])];
  const [by, on] = [actor.id, target?.id ?? null];
  const reply = useMenus(by, on);
  const { menus = [], shortcuts = [], note } = reply?.result ?? {};
  const shown = menus.map((menu) => aimedAt(menu, on)).filter((menu) => menu.options.length > 0);
  const hasOthers = view.sides.flatMap((side) => side.fighters).length > 2;
  // In another host, the tokens say who is in the melee.
  const isOwnTable = useAppIfAny() !== null;
  const turn = view.turn === by ? "end-turn" : "start-turn";
  const grapples = view.grapples.filter(({ fighters }) => fighters.includes(by));
  return (
    <section
      class={`asking side-${actor.side}`}
      aria-label="Maneuvers"
      aria-busy={!reply}
      data-question={`${by} ${on}`}
    >
      <header>
        {target ? (
          <Heading text={`${actor.name} on ${target.name}`} />
        ) : (
          <h2>{actor.active ? `${actor.name}: tap on whom` : actor.name}</h2>
        )}
        {view.referee && (
          <button type="button" class="link" onClick={() => setShowsMore(true)}>
            More
          </button>
        )}
        <button
          type="button"
          class="quiet icon"
          aria-label="Cancel"
          onClick={() => attention.show()}
        >
          ×
        </button>
      </header>
      {target && facts.length > 0 && <small class="facts">{facts.join(" · ")}</small>}
      <div class="chips extras">
        <Shortcuts shortcuts={shortcuts} />
        {target && hasOthers && (
          <button type="button" class="chip" onClick={() => attention.pick(by, null)}>
            Someone else
          </button>
        )}
        {!target && shown.length > 0 && (
          <button
            type="button"
            class="chip"
            aria-expanded={isAlone}
            onClick={() => setAlone(!isAlone)}
          >
            On nobody
          </button>
        )}
        {view.referee && actor.active && (
          <MoveButton class="chip" move={{ op: "rule", ruling: turn, values: { fighter: by } }}>
            {turn === "end-turn" ? "End turn" : "Start turn"}
          </MoveButton>
        )}
      </div>
      <Reminders reminders={view.reminders.filter(({ fighter }) => fighter === by)} />
      <ProblemText problem={reply?.error ?? null} />
      {note && <p class="notice">{note}</p>}
      {(target || isAlone) &&
        shown.map((menu, index) => (
          <div key={`${index} ${menu.title}`} class="stack">
            {shown.length > 1 && <h3>{menu.title}</h3>}
            <Options
              menu={{ ...menu, fighter: by }}
              oddsRequest={{ op: "odds-melee", by, target: on }}
              onChoose={({ id }, chosen) => send({ op: "attempt", maneuver: id, by, ...chosen })}
            />
          </div>
        ))}
      {showsMore && (
        <FighterRulings
          fighter={actor}
          inGrapple={grapples.flatMap((grapple) => grapple.shortcuts)}
          onClose={() => setShowsMore(false)}
        >
          <MoveButton class="chip" move={{ op: "undo", by }}>
            Undo their last step
          </MoveButton>
          {isOwnTable && (
            <MoveButton
              class="chip"
              move={{ op: "rule", ruling: "remove", values: { fighter: by } }}
            >
              Leave the melee
            </MoveButton>
          )}
        </FighterRulings>
      )}
    </section>
  );
}

/** Names each option's target, and keeps those on this one. With none, one must be legal. */
function aimedAt(menu: MenuView, target: string | null): MenuView {
  const options = menu.options
    .map((option) => ({ ...option, target: option.target ?? menu.target }))
    .filter((option) => option.target === target);
  return { ...menu, options: target || options.some((each) => !each.refusal) ? options : [] };
}

/** Asks again after every move. The old menus stay up meanwhile, so that nothing flickers. */
function useMenus(by: string, target: string | null) {
  const { view, maneuvers } = useMelee();
  const [reply, setReply] = useState<Reply<"melee-maneuvers">>();
  useLayoutEffect(() => {
    let isWanted = true;
    maneuvers(by, target).then((found) => isWanted && setReply(found));
    return () => {
      isWanted = false;
    };
  }, [view, by, target]);
  return reply;
}
