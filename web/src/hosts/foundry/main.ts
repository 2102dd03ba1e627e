// The Foundry module. Only the files under layer/ and systems/ call Foundry.
import { Channel } from "../../room/channel";
import { RefereeTab } from "../../room/referee";
import { Seat } from "../../room/seat";
import type { Values } from "../../runtime/protocol";
import { host } from "./host";
import { onCardClick } from "./layer/chat";
import {
  addControls,
  addKeys,
  type ControlName,
  onInit,
  onReady,
  publishApi,
} from "./layer/controls";
import { watchCrossings } from "./layer/crossings";
import { notify, text } from "./layer/notices";
import { registerMenu, registerSettings } from "./layer/settings";
import { addStatuses } from "./layer/statuses";
import { amReferee } from "./layer/users";
import { menuWindow, reportWindow, showReport } from "./layer/windows";
import { rulesMenu } from "./rulesMenu";
import { selfCheck } from "./selfCheck";
import { onHoldingAttack } from "./systems";
import { type Activity, type Sides, Table } from "./table";

const world = new Promise<void>(onReady).then(() => {
  addStatuses();
  watchCrossings();
  const channel = new Channel(host);
  const seat = new Seat(host, channel);
  seat.onSlow = () => notify("waiting", "info");
  // An ordinary attack is none of our business, so it fails without a word.
  onHoldingAttack(({ token, name, targets }) => {
    void seat.order({ op: "world-attack", token, name, targets }, { isQuiet: true });
  });
  // Players are sent their views, so only a referee's tab needs Python.
  const referee = amReferee() ? new RefereeTab(host, channel) : undefined;
  return { channel, referee, table: new Table(seat) };
});

const table = async () => (await world).table;
const launch = async (activity: Activity, sides?: Sides) => (await table()).launch(activity, sides);
const maneuvers = async (sides?: Sides) => (await table()).pick(sides);

async function press(name: ControlName, sides?: Sides): Promise<unknown> {
  if (name === "holds") return (await table()).showHolds();
  return name === "maneuvers" ? maneuvers(sides) : launch(name, sides);
}

async function check(): Promise<string> {
  const { channel, referee } = await world;
  return referee ? selfCheck(channel, referee.python) : text("check.refereeOnly");
}

onInit(() => {
  registerSettings();
  registerMenu(
    "rules",
    "fa-solid fa-book",
    menuWindow(async (close) =>
      rulesMenu((await table()).seat, (await world).referee?.houseRules, close),
    ),
  );
  registerMenu("check", "fa-solid fa-stethoscope", reportWindow(check));
  addKeys(press);
  publishApi({
    grapple: (sides?: Sides) => launch("grapple", sides),
    disarm: (sides?: Sides) => launch("disarm", sides),
    armWrestle: (sides?: Sides) => launch("arm-wrestle", sides),
    join: (sides?: Sides) => launch("join", sides),
    maneuvers,
    holds: async () => (await table()).holds(),
    showHolds: async () => (await table()).showHolds(),
    recordHold: async (sides?: Sides, how?: Values) => (await table()).recordHold(sides, how),
    release: async (sides?: Sides) => (await table()).release(sides),
    show: async () => (await table()).showAll(),
    selfCheck: () => showReport(check),
  });
});
addControls(press);
onCardClick(async (order) => (await table()).runOrNotify(order));
