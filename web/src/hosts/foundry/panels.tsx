// The two small windows: the maneuver picker beside a token, and the list of holds.
import { render } from "preact";
import { callsOf, type OpenStep, stepsOf } from "../../room/calls";
import type { Room } from "../../room/ui/context";
import { RoomProvider } from "../../room/ui/context";
import { Holds, type Listed } from "../../room/ui/Holds";
import { Picker } from "../../room/ui/Picker";
import { Step } from "../../room/ui/Step";
import type { Done } from "../../runtime/protocol";
import { text } from "./layer/notices";
import { besideOnScreen, onSceneViewed, onTargeted, sceneInView } from "./layer/scene";
import { panelWindow } from "./layer/windows";
import { inView, type MeleeWindows } from "./melees";

interface Picking {
  by: string;
  target: string | null;
  /** The maneuvers that were under way when the picker opened. They stay in the list. */
  older: string[];
  /** Once a maneuver is picked, the picker stays to ask for its dice. */
  begun?: Pick<Done, "fight" | "groups">;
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
    const older = stepsOf(this.room.seat).map(({ fight, step }) => `${fight} ${step.group}`);
    this.#pick({ by, target, older });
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
    const steps = stepsOf(this.room.seat).filter(({ fight }) => !this.windows.isOpen(fight));
    this.#takeUp(steps);
    const begun = this.#picking?.begun;
    const picked = steps.filter(
      ({ fight, step }) => fight === begun?.fight && begun.groups.includes(step.group),
    );
    if (begun && picked.length === 0) this.#picking = undefined;
    this.#drawPicker(picked);
    this.#drawList(steps.filter((each) => !picked.includes(each)));
  }

  /** A maneuver that is begun elsewhere for the picker's token asks for its dice in the picker. */
  #takeUp(steps: OpenStep[]): void {
    const picking = this.#picking;
    if (!picking || picking.begun) return;
    const asking = steps.find(
      ({ fight, step }) =>
        step.actor === picking.by &&
        step.questions.length > 0 &&
        !picking.older.includes(`${fight} ${step.group}`),
    );
    if (asking) picking.begun = { fight: asking.fight, groups: [asking.step.group] };
  }

  #drawPicker(steps: OpenStep[]): void {
    const picking = this.#picking;
    const onDone = (begun: Done | null) =>
      this.#pick(picking && begun ? { ...picking, begun } : undefined);
    const content = picking?.begun
      ? steps.map((each) => <Step key={each.step.id} {...each} />)
      : picking && <Picker key={picking.by} {...picking} onDone={onDone} />;
    render(<RoomProvider value={this.room}>{content}</RoomProvider>, this.#picker.content);
    if (!picking && this.#picker.isOpen) void this.#picker.close();
  }

  #drawList(steps: OpenStep[]): void {
    const { seat } = this.room;
    const here = inView(seat);
    const holds = here.flatMap(([, melee]) => melee.holds);
    // A linked actor's icons follow it to every scene, so the list says where they come from.
    const elsewhere = seat.melees
      .filter(([, { scene, takes_part }]) => takes_part && scene !== sceneInView())
      .flatMap(([, melee]) => melee.holds.map(({ text }) => text));
    const listed: Listed = {
      steps,
      holds,
      notices: [
        ...(seat.host.identity.isRefereeOnline() ? [] : [`${text("noReferee")}.`]),
        ...new Set(here.map(([, { notice }]) => notice).filter(Boolean)),
        ...(elsewhere.length > 0 ? [text("heldElsewhere", { holds: elsewhere.join("; ") })] : []),
      ],
      actions: here.map(([fight, { is_main }]) => ({
        label: text(is_main ? "openWindow" : "openDisarms"),
        order: { op: "show", fight },
        is_for_referee: false,
      })),
    };
    // A big window shows its own holds, so a new one waits until that closes.
    const own = here.flatMap(([fight, { takes_part, holds }]) => {
      const texts = takes_part ? holds.map(({ text }) => text) : [];
      return this.windows.isOpen(fight) ? texts.filter((each) => this.#calls.has(each)) : texts;
    });
    const asked = this.#questions(steps);
    const isNew = (each: string) => !this.#calls.has(each);
    const isEmpty = steps.length + holds.length === 0;
    if (asked.some(isNew)) void this.#list.show();
    // A new hold asks nothing, so it must not cover the picker.
    else if (own.some(isNew))
      void this.#list.show().then(() => this.#picking && this.#picker.show());
    else if (isEmpty && !this.#wasEmpty) void this.#list.close();
    [this.#calls, this.#wasEmpty] = [new Set([...asked, ...own]), isEmpty];
    const content = this.#list.isOpen && <Holds {...listed} />;
    render(<RoomProvider value={this.room}>{content}</RoomProvider>, this.#list.content);
  }

  #questions(steps: OpenStep[]): string[] {
    // The authority's summary arrives before its reply, which hands the picker its step.
    const picker = this.#picking?.begun ? undefined : this.#picking?.by;
    return steps.flatMap(({ fight, step }) => {
      if (step.is_secret || step.actor === picker) return [];
      const { needed, isWaiting } = callsOf(this.room.seat, fight, step);
      return [...needed, ...(isWaiting ? [step.id] : [])].map((id) => `${fight} ${id}`);
    });
  }
}
