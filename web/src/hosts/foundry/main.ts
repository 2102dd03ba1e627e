// The Foundry module. Only the files under layer/ call Foundry.
import { BoutWindows } from "./bouts";
import { Channel } from "./channel";
import { Client } from "./client";
import { launch, type Sides } from "./launch";
import { onCardClick } from "./layer/chat";
import { addControls, addKeys, onInit, onReady, publishApi } from "./layer/controls";
import { notify, text } from "./layer/notices";
import { registerMenu, registerSettings } from "./layer/settings";
import { addStatuses } from "./layer/statuses";
import { amReferee } from "./layer/users";
import { menuWindow, reportWindow, showReport } from "./layer/windows";
import type { Activity } from "./messages";
import { RefereeTab } from "./referee";
import { rulesMenu } from "./rulesMenu";
import { selfCheck } from "./selfCheck";

const world = new Promise<void>(onReady).then(() => {
  addStatuses();
  const channel = new Channel();
  const client = new Client(channel);
  client.onSlow = () => notify("waiting", "info");
  // Players are sent their views, so only a referee's tab needs Python.
  const referee = amReferee() ? new RefereeTab(channel) : undefined;
  return { channel, client, referee, windows: new BoutWindows(client) };
});

async function start(activity: Activity, sides?: Sides): Promise<boolean> {
  const { client, windows } = await world;
  return launch(client, windows, activity, sides);
}

const show = async () => (await world).windows.showAll();

async function check(): Promise<string> {
  const { channel, referee } = await world;
  return referee ? selfCheck(channel, referee.python) : text("check.refereeOnly");
}

onInit(() => {
  registerSettings();
  registerMenu(
    "rules",
    "fa-solid fa-book",
    menuWindow(async (close) => rulesMenu((await world).client, close)),
  );
  registerMenu("check", "fa-solid fa-stethoscope", reportWindow(check));
  addKeys(start);
  publishApi({
    grapple: (sides?: Sides) => start("grapple", sides),
    disarm: (sides?: Sides) => start("disarm", sides),
    armWrestle: (sides?: Sides) => start("arm-wrestle", sides),
    join: (sides?: Sides) => start("join", sides),
    show,
    selfCheck: () => showReport(check),
  });
});
addControls(start, show);
onCardClick(async (bout) => (await world).windows.show(bout));
