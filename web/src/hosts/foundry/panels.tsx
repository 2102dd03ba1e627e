// The two small windows: the maneuver picker beside a token, and the list of holds.
import { render } from "preact";
import { callsOf } from "../../room/calls";
import type { Room } from "../../room/ui/context";
import { RoomProvider } from "../../room/ui/context";
import { Holds, type Listed } from "../../room/ui/Holds";
import { Picker } from "../../room/ui/Picker";
import { Step } from "../../room/ui/Step";
import type { Done } from "../../runtime/protocol";
import { text } from "./layer/notices";
import { besideOnScreen, onSceneViewed, onTargeted, sceneInView } from "./layer/scene";
import { panelWindow } from "./layer/windows";
import type { MeleeWindows } from "./melees";

interface Picking {
  by: string;
  target: string | null;
  /** Once a maneuver is picked, the picker stays to ask for its dice. */
  begun?: Done;
}

export class Panels {
  readonly #picker = panelWindow("tussle-picker", text("maneuvers"));
  readonly #list = panelWindow("tussle-holds", text("holds"));
  #picking: Picking | undefined;
  /** The questions and holds that the list has already come up for. */
  #calls = new Set<string>();
  #wasEmpty = true;

  constructor(
    private readonly room: Room,
    private readonly windows: MeleeWindows,
  ) {
    room.seat.watch(() => this.#draw());
    windows.watch(() => this.#draw());
    onSceneViewed(() => this.#draw());
    onTargeted((target) => {
      const picking = this.#picking;
      if (picking && !picking.begun && target !== picking.by) this.#pick({ ...picking, target });
    });
    this.#picker.onDismissed = () => this.#pick(undefined);
  }

  pick(by: string, target: string | null): void {
    this.#pick({ by, target });
    void this.#picker.show(besideOnScreen(by, target));
  }

  showList(): void {
    void this.#list.show();
    this.#draw();
  }

  #pick(picking: Picking | undefined): void {
    this.#picking = picking;
    this.#draw();
  }

  #draw(): void {
    const steps = this.room.seat.melees.flatMap(([fight, { steps }]) =>
      this.windows.isOpen(fight) ? [] : steps.map((step) => ({ fight, step })),
    );
    const begun = this.#picking?.begun;
    const picked = steps.filter(
      ({ fight, step }) => fight === begun?.fight && begun.groups.includes(step.group),
    );
    if (begun && picked.length === 0) this.#picking = undefined;
    this.#drawPicker(picked);
    this.#drawList(steps.filter((each) => !picked.includes(each)));
  }

  #drawPicker(steps: Listed["steps"]): void {
    const picking = this.#picking;
    const onDone = (begun: Done | null) =>
      this.#pick(picking && begun ? { ...picking, begun } : undefined);
    const content = picking?.begun
      ? steps.map((each) => <Step key={each.step.id} {...each} />)
      : picking && <Picker key={picking.by} {...picking} onDone={onDone} />;
    render(<RoomProvider value={this.room}>{content}</RoomProvider>, this.#picker.content);
    if (!picking && this.#picker.isOpen) void this.#picker.close();
  }

  #drawList(steps: Listed["steps"]): void {
    const { seat } = this.room;
    const here = seat.melees.filter(([, { scene }]) => scene === sceneInView());
    const holds = here.flatMap(([, melee]) => melee.holds);
    const listed: Listed = {
      steps,
      holds,
      notices: [
        ...(seat.host.identity.isRefereeOnline() ? [] : [`${text("noReferee")}.`]),
        ...new Set(here.map(([, { notice }]) => notice).filter(Boolean)),
      ],
      actions: here.map(([fight, { is_main, title }]) => ({
        label: is_main ? text("openWindow") : title,
        order: { op: "show", fight },
        is_for_referee: false,
      })),
    };
    const calls = [
      ...this.#questions(steps),
      ...here.flatMap(([, melee]) => (melee.takes_part ? melee.holds.map(({ text }) => text) : [])),
    ];
    const isEmpty = steps.length + holds.length === 0;
    if (calls.some((each) => !this.#calls.has(each))) void this.#list.show();
    else if (isEmpty && !this.#wasEmpty) void this.#list.close();
    [this.#calls, this.#wasEmpty] = [new Set(calls), isEmpty];
    const content = this.#list.isOpen && <Holds {...listed} />;
    render(<RoomProvider value={this.room}>{content}</RoomProvider>, this.#list.content);
  }

  #questions(steps: Listed["steps"]): string[] {
    // The authority's summary arrives before its reply, which hands the picker its step.
    const picker = this.#picking?.begun ? undefined : this.#picking?.by;
    return steps.flatMap(({ fight, step }) => {
      if (step.is_secret || step.actor === picker) return [];
      const { needed, isWaiting } = callsOf(this.room.seat, fight, step);
      return [...needed, ...(isWaiting ? [step.id] : [])].map((id) => `${fight} ${id}`);
    });
  }
}
