import type { OnTable } from "../keeping/bout";
import { OpenTournament } from "../keeping/tournament";
import { rulesetNamed } from "../runtime/catalogue";
import type { View } from "../runtime/protocol";
import { BoutScreen } from "./bout/BoutScreen";
import { BoutProvider, GameProvider, useDesk } from "./context";
import { Notices } from "./Notices";
import { Share } from "./saved/Share";
import { Unopened } from "./saved/Unopened";
import { RecordResult, TournamentScreen } from "./tournament/TournamentScreen";

/** Whatever is on the table: a bout, a tournament, or one of its matches. */
export function TableScreen() {
  const { table, python } = useDesk();
  if (table?.problem && table.kept) return <Unopened kept={table.kept} problem={table.problem} />;
  const bracket = table instanceof OpenTournament ? table : undefined;
  const view = table?.bout ?? bracket?.view;
  if (!table || !view) {
    return (
      <main class="splash">
        <h1 class="wordmark">Tussle</h1>
        <Notices />
        {python.status.name !== "failed" && <p role="status">Opening where you left off…</p>}
      </main>
    );
  }
  const options = table.bout?.options ?? {};
  return (
    <GameProvider
      value={{ describe: python.describe, ruleset: rulesetNamed(view.ruleset), options }}
    >
      {table.bout && <Bout table={table} view={table.bout} />}
      {!table.bout && bracket?.view && <TournamentScreen table={bracket} view={bracket.view} />}
    </GameProvider>
  );
}

function Bout({ table, view }: { table: OnTable; view: View }) {
  const desk = useDesk();
  const { send, slice, showEarlier } = table;
  const bracket = table instanceof OpenTournament ? table : undefined;
  const leave = bracket
    ? { label: "Bracket", onClick: () => bracket.ask({ op: "tournament-view" }) }
    : { label: "New bout", onClick: () => desk.go({ screen: "setup" }) };
  const ending = bracket ? (
    <RecordResult table={bracket} />
  ) : (
    <button type="button" onClick={leave.onClick}>
      Set up a new bout
    </button>
  );
  return (
    <BoutProvider value={{ view, send, slice, showEarlier }}>
      <BoutScreen
        notices={<Notices />}
        leave={leave}
        actions={view.ending && ending}
        tools={<Share table={table} />}
      />
    </BoutProvider>
  );
}
