import { useLayoutEffect, useState } from "preact/hooks";
import { questionsFor } from "../../../room/calls";
import type { Host } from "../../../room/host";
import { authorityOf } from "../../../room/messages";
import { hostedBout, MeleeFeed } from "../../../room/screens";
import { RoomProvider } from "../../../room/ui/context";
import { useChanges } from "../../../ui/context";
import { ProblemText, useAttempt } from "../../../ui/forms/useAttempt";
import { type Hosted, HostedScreen } from "../../../ui/Hosted";
import { Exported } from "./Exported";
import { Fighters } from "./Fighters";
import type { HostedMelee } from "./InMelee";
import { Locked } from "./Key";
import { Library } from "./Library";
import { Play } from "./Play";
import { Rules } from "./Rules";
import { PopoverProvider, type PopoverState, type Tab, usePopover } from "./state";
import { TieDialog } from "./TieDialog";

const TABS: [Tab, string][] = [
  ["play", "Play"],
  ["board", "Board"],
  ["fighters", "Fighters"],
  ["rules", "Rules"],
];
const FOR_PLAYERS: Tab[] = ["play", "board"];
/** Each step crosses the network for every open popover, so the story starts short. */
const STEPS_AT_FIRST = 12;

export function Popover({ state }: { state: PopoverState }) {
  useChanges(state);
  const { party, vault } = state.table;
  const melee = useMelee(state);
  if (party.amReferee && !vault.key) return <Locked vault={vault} />;
  const tab = party.amReferee || FOR_PLAYERS.includes(state.tab) ? state.tab : "play";
  return (
    <PopoverProvider value={state}>
      <RoomProvider value={state}>
        <Tabs tab={tab} melee={melee} />
        <div key={`${tab} ${state.bout}`} class="pane">
          <Pane tab={tab} melee={melee} />
        </div>
        {party.amReferee && state.tying && (
          <Library>
            <TieDialog key={state.tying.items.join()} {...state.tying} />
          </Library>
        )}
        <Exported />
      </RoomProvider>
    </PopoverProvider>
  );
}

function useMelee({ seat, melee: fight }: PopoverState): HostedMelee | undefined {
  const [drawn, setDrawn] = useState<[string, Hosted]>();
  const isThere = fight !== undefined && seat.fights.has(fight);
  useLayoutEffect(() => {
    if (!isThere) return;
    const feed = new MeleeFeed(seat, fight, (hosted) => setDrawn([fight, hosted]), STEPS_AT_FIRST);
    const refresh = () => seat.host.identity.isRefereeOnline() && void feed.refresh();
    refresh();
    return seat.watch(refresh);
  }, [fight, isThere]);
  const [name, hosted] = drawn ?? [];
  return isThere && name === fight && hosted?.kind === "melee" ? hosted : undefined;
}

interface Props {
  tab: Tab;
  melee: HostedMelee | undefined;
}

function Tabs({ tab, melee }: Props) {
  const state = usePopover();
  const { problem, attempt } = useAttempt();
  const { amReferee } = state.table.party;
  const asked = questionsFor(state.seat).length;
  const tabs = TABS.filter(([each]) => amReferee || FOR_PLAYERS.includes(each));
  return (
    <header class="tabs">
      <nav aria-label="Screens">
        {tabs.map(([each, label]) => (
          <button
            key={each}
            type="button"
            aria-current={each === tab && !state.bout ? "page" : undefined}
            onClick={() => state.change({ tab: each, bout: undefined })}
          >
            {label}
            {each === "play" && tab !== "play" && asked > 0 && <b class="count">{asked}</b>}
          </button>
        ))}
      </nav>
      {amReferee && tab === "play" && !state.bout && (
        <button
          type="button"
          class="quiet"
          data-repeats
          disabled={!melee?.view.referee?.can_undo}
          onClick={() => melee && attempt(() => melee.melee.send({ op: "undo" }))}
        >
          Undo
        </button>
      )}
      <ProblemText problem={problem} />
    </header>
  );
}

function whyWaiting(host: Host): string {
  const { identity, text } = host;
  if (!identity.isRefereeOnline()) return `${text("noReferee")}.`;
  if (authorityOf(host)) return "";
  return identity.isReferee(identity.me()) ? "Starting the rules…" : text("waiting");
}

function Pane({ tab, melee }: Props) {
  const { seat, bout } = usePopover();
  const notices = [whyWaiting(seat.host)].filter(Boolean);
  const shown = seat.fights.get(bout ?? "");
  if (bout && shown?.kind === "bout")
    return <HostedScreen hosted={hostedBout(seat, bout, shown, notices)} hasFocus={false} />;
  if (tab === "play") return <Play melee={melee} notices={notices} />;
  if (tab === "board" && melee)
    return <HostedScreen hosted={{ ...melee, notices }} hasFocus={false} />;
  if (tab === "board") {
    return (
      <main class="page">
        <p class="muted empty">
          {notices[0] ?? "A token is on the board once it has been in a maneuver."}
        </p>
      </main>
    );
  }
  return <Library>{tab === "fighters" ? <Fighters /> : <Rules />}</Library>;
}
