import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Rules } from "../runtime/client";
import type { Problem, Ruleset, Values } from "../runtime/protocol";
import { BoutScreen } from "./bout/BoutScreen";
import { BoutProvider, GameProvider } from "./context";
import { StorageWarning } from "./StorageWarning";
import { SetupScreen } from "./setup/SetupScreen";
import { Unopened } from "./setup/Unopened";
import { type BoutSlot, type Restored, useBoutSlot, useTournamentSlot } from "./slots";
import { type Slot, type Store, tryRead, tryWrite } from "./store";
import { RecordResult, TournamentScreen } from "./tournament/TournamentScreen";

interface Props {
  rules: Rules;
  store: Store;
  rulesets: Ruleset[];
  restored: Restored;
}

const scrollTo = (element: Element | null) => element?.scrollIntoView({ block: "nearest" });

/** Decides which screen is up. */
export function Table({ rules, store, rulesets, restored }: Props) {
  const bout = useBoutSlot(rules, store, "bout", restored.bout);
  const match = useBoutSlot(rules, store, "match", restored.match);
  const tournament = useTournamentSlot(rules, store, restored.tournament);
  const [screen, setScreen] = useState(() => tryRead(store, "screen") ?? "bout");

  function show(next: Slot | "setup") {
    tryWrite(store, "screen", next);
    setScreen(next);
  }

  async function thenShow(request: Promise<Problem | null>, next: Slot) {
    const problem = await request;
    if (!problem) show(next);
    return problem;
  }

  async function play(id: string) {
    const problem = await tournament.send({ op: "tournament-play", match: id, bout: "match" });
    return problem ?? thenShow(match.send({ op: "view" }), "match");
  }

  function inGame(view: { ruleset: string; options?: Values }, content: ComponentChildren) {
    const ruleset = rulesets.find((each) => each.id === view.ruleset);
    return (
      ruleset && (
        <GameProvider value={{ rules, ruleset, options: view.options ?? {} }}>
          {content}
        </GameProvider>
      )
    );
  }

  function boutScreen(
    { view, send, isStored }: BoutSlot,
    label: string,
    next: Slot | "setup",
    ending: ComponentChildren,
  ) {
    return (
      view &&
      inGame(
        view,
        <BoutProvider value={{ view, send }}>
          <BoutScreen
            notices={!isStored && <StorageWarning />}
            leave={{ label, onClick: () => show(next) }}
            actions={view.ending && ending}
          />
        </BoutProvider>,
      )
    );
  }

  const screens: Record<string, () => ComponentChildren> = {
    bout: () =>
      boutScreen(
        bout,
        "New bout",
        "setup",
        <button type="button" onClick={() => show("setup")}>
          Set up a new bout
        </button>,
      ),
    match: () => {
      const record = () =>
        thenShow(tournament.send({ op: "tournament-record", bout: "match" }), "tournament");
      return (
        tournament.view &&
        boutScreen(match, "Bracket", "tournament", <RecordResult onRecord={record} />)
      );
    },
    tournament: () =>
      tournament.view &&
      inGame(
        tournament.view,
        <TournamentScreen
          slot={tournament}
          view={tournament.view}
          onPlay={play}
          onLeave={() => show("setup")}
        />,
      ),
  };
  const shown = screens[screen]?.();
  const resumable = (["bout", "tournament"] as const).filter(
    (slot) => ({ bout, tournament })[slot].view,
  );
  return (
    <>
      {/* Each screen opens at its top, wherever the last one was scrolled to. */}
      <div key={shown ? screen : "setup"} ref={scrollTo} />
      {shown ?? (
        <SetupScreen
          rules={rules}
          store={store}
          rulesets={rulesets}
          resumable={resumable}
          onResume={show}
          onBout={(opening) => thenShow(bout.send(opening), "bout")}
          onTournament={(opening) => thenShow(tournament.send(opening), "tournament")}
        >
          {restored.unopened.map(
            (each) =>
              !{ bout, match, tournament }[each.slot].view && (
                <Unopened key={each.slot} {...each} />
              ),
          )}
        </SetupScreen>
      )}
    </>
  );
}
