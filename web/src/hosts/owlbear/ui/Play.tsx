import { stepsOf } from "../../../room/calls";
import { Buttons } from "../../../room/ui/Buttons";
import { Holds } from "../../../room/ui/Holds";
import { Step } from "../../../room/ui/Step";
import { rulesetNamed } from "../../../runtime/catalogue";
import { Sentences, Story } from "../../../ui/fight/Story";
import { type HostedMelee, InMelee } from "./InMelee";
import { Maneuvers, TokenChips } from "./Maneuvers";
import { usePopover } from "./state";

/** With more holds than this the story is out of sight, so its latest lines are shown above them. */
const FEW_HOLDS = 2;
const MANY_HOLDS = 4;

/** What is asked of this user, the picker, the holds and the story. */
export function Play({ melee, notices }: { melee: HostedMelee | undefined; notices: string[] }) {
  const state = usePopover();
  const { seat, picking } = state;
  const summaries = seat.melees.map(([, each]) => each);
  const holds = summaries.flatMap((each) => each.holds);
  // In a long list, those that this user can do something about come first.
  if (holds.length > MANY_HOLDS)
    holds.sort((a, b) => Math.sign(b.actions.length) - Math.sign(a.actions.length));
  const isWaiting = notices.length > 0;
  const latest = holds.length > FEW_HOLDS ? (melee?.view.last_call.lines ?? []) : [];
  return (
    <main class="page">
      {[...notices, ...summaries.map(({ notice }) => notice).filter(Boolean)].map((notice) => (
        <p key={notice} class="notice kept" role="status">
          {notice}
        </p>
      ))}
      {state.table.party.amReferee && !state.table.vault.isKept && (
        <p class="notice kept">This browser will forget the room's key. Copy it, under Rules.</p>
      )}
      {!isWaiting && <Steps melee={melee} />}
      {!isWaiting && (picking ? <Maneuvers picking={picking} melee={melee} /> : <Start />)}
      {latest.length > 0 && (
        <InMelee melee={melee}>
          <section class="told" aria-label="The latest">
            <Sentences lines={latest} />
          </section>
        </InMelee>
      )}
      {!isWaiting &&
        summaries
          .flatMap(({ due }) => due)
          .map(({ key, title, lines, actions }) => (
            <section key={key} class="due" aria-label={`Due: ${title}`}>
              <p>{lines.map(({ text }) => text).join(" ")}</p>
              <Buttons actions={actions} />
            </section>
          ))}
      <Bouts />
      {summaries.length > 0 && (
        <section class="stack tight" aria-label="Holds">
          <header class="heading">
            <h3>Holds</h3>
            <Buttons actions={summaries.flatMap(({ actions }) => actions)} />
          </header>
          <Holds steps={[]} holds={holds} notices={[]} actions={[]} />
        </section>
      )}
      {summaries.length > 1 && (
        <fieldset class="chips" aria-label="Story of">
          {seat.melees.map(([fight, { title }]) => (
            <button
              key={fight}
              type="button"
              class="chip"
              aria-pressed={fight === state.melee}
              onClick={() => state.change({ melee: fight })}
            >
              {title}
            </button>
          ))}
        </fieldset>
      )}
      <InMelee melee={melee}>
        <Story earlier={Boolean(melee?.view.earlier_steps) && "Show earlier steps"} />
      </InMelee>
    </main>
  );
}

function Steps({ melee }: { melee: HostedMelee | undefined }) {
  const state = usePopover();
  return stepsOf(state.seat).map(({ fight, step }) => {
    const told =
      fight === state.melee ? melee?.view.steps.find(({ id }) => id === step.id) : undefined;
    return (
      <div
        key={`${fight} ${step.id}`}
        class={`card-of-step ${step.questions.length > 0 ? "asks" : ""}`}
      >
        <Step fight={fight} step={step} />
        {told && told.lines.length > 0 && (
          <InMelee melee={melee}>
            <Sentences lines={told.lines} />
          </InMelee>
        )}
      </div>
    );
  });
}

/** The way to the picker, or what must be done before there is one. */
function Start() {
  const state = usePopover();
  const { party, scene, tokens } = state.table;
  const { playable } = state;
  if (playable.length > 0)
    return <TokenChips label="Act as" tokens={playable} onPick={(id) => state.pick(id)} />;
  if (!scene.visit) return <p class="muted empty">No scene is open.</p>;
  if (!party.amReferee)
    return <p class="muted empty">You have no fighter here yet. The referee can give you one.</p>;
  return (
    <section class="stack empty">
      <h2>Who is fighting?</h2>
      <p class="muted">
        {tokens.all.length > 0
          ? "Tie each token to a fighter. Then select one, and press Maneuvers."
          : "Put some characters on the map, and tie each to a fighter."}
      </p>
      <button type="button" class="primary" onClick={() => state.change({ tab: "fighters" })}>
        Tie the tokens
      </button>
    </section>
  );
}

function Bouts() {
  const state = usePopover();
  const bouts = [...state.seat.fights].flatMap(([fight, shown]) =>
    shown.kind === "bout" ? [{ fight, ...shown }] : [],
  );
  return (
    <ul class="listing" aria-label="Matches">
      {bouts.map(({ fight, title, view }) => (
        <li key={fight}>
          <button type="button" class="words" onClick={() => state.change({ bout: fight })}>
            <span class="name">{title}</span>{" "}
            <small>
              {view.ending?.result ??
                view.ending?.text ??
                `${rulesetNamed(view.ruleset).activity}, round ${view.round}`}
            </small>
          </button>
        </li>
      ))}
    </ul>
  );
}
