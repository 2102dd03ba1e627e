import { rulesetNamed } from "../runtime/catalogue";
import type { MeleeView, View } from "../runtime/protocol";
import type { OpenContest } from "../storage/bout";
import { OpenMelee } from "../storage/melee";
import { OpenTournament } from "../storage/tournament";
import { BoutScreen } from "./bout/BoutScreen";
import { BoutProvider, GameProvider, useApp } from "./context";
import { MeleeScreen } from "./melee/MeleeScreen";
import { Notices } from "./Notices";
import { Share } from "./saved/Share";
import { Unopened } from "./saved/Unopened";
import { RecordResult, TournamentScreen } from "./tournament/TournamentScreen";

/** Draws what is open: a bout, a melee, a tournament, or one of its matches. */
export function ContestScreen() {
  const { contest, python, houseRules } = useApp();
  if (contest?.problem && contest.stored)
    return <Unopened file={contest} stored={contest.stored} problem={contest.problem} />;
  const bracket = contest instanceof OpenTournament ? contest : undefined;
  const fight = contest instanceof OpenMelee ? contest.view : contest?.bout;
  const view = fight ?? bracket?.view;
  if (!contest || !view) {
    return (
      <main class="splash">
        <h1 class="wordmark">Tussle</h1>
        <Notices />
        {python.status.name !== "failed" && <p role="status">Opening where you left off…</p>}
      </main>
    );
  }
  const options = fight?.options ?? {};
  return (
    <GameProvider
      value={{
        describe: python.describe,
        ruleset: rulesetNamed(view.ruleset, houseRules.rulesets),
        options,
        tableRules: view.table_rules,
      }}
    >
      {contest instanceof OpenMelee
        ? contest.view && <Melee melee={contest} view={contest.view} />
        : contest.bout && <Bout contest={contest} view={contest.bout} />}
      {!fight && bracket?.view && <TournamentScreen contest={bracket} view={bracket.view} />}
    </GameProvider>
  );
}

function Melee({ melee, view }: { melee: OpenMelee; view: MeleeView }) {
  const app = useApp();
  return (
    <MeleeScreen
      melee={melee}
      view={view}
      notices={<Notices />}
      tools={<Share contest={melee} />}
      onLeave={() => app.go({ screen: "setup" })}
    />
  );
}

function Bout({ contest, view }: { contest: OpenContest; view: View }) {
  const app = useApp();
  const { send, slice, showEarlier } = contest;
  const bracket = contest instanceof OpenTournament ? contest : undefined;
  const leave = bracket
    ? { label: "Bracket", onClick: () => bracket.ask({ op: "tournament-view" }) }
    : { label: "New bout", onClick: () => app.go({ screen: "setup" }) };
  const ending = bracket ? (
    view.ending?.winner && <RecordResult contest={bracket} />
  ) : (
    <button type="button" onClick={leave.onClick}>
      Set up a new bout
    </button>
  );
  // Once a win decides its match, there is no rematch to offer.
  const shown = bracket?.score?.is_decided ? { ...view, shortcuts: [] } : view;
  return (
    <BoutProvider value={{ view: shown, send, slice, showEarlier }}>
      <BoutScreen
        name={`${contest.id} ${bracket?.match ?? ""}`}
        notices={
          <>
            <Notices />
            {bracket?.score?.text && <p class="score">{bracket.score.text}</p>}
          </>
        }
        leave={leave}
        actions={view.ending && ending}
        tools={<Share contest={contest} />}
      />
    </BoutProvider>
  );
}
