// A fight's whole screen and the rules' own, as the page draws them, played through a seat.
import type {
  BoutSummary,
  MeleeMove,
  MeleeSummary,
  Move,
  MoveOp,
  Outcome,
  Problem,
  StepRow,
  WorldMoveOp,
  WorldRules,
} from "../runtime/protocol";
import { readWith } from "../storage/files";
import type { Hosted } from "../ui/Hosted";
import type { WorldRulesProps } from "../ui/setup/WorldRulesScreen";
import { callsOf, isOwn } from "./calls";
import { parsed } from "./host";
import type { Seat } from "./seat";

type BoutMove = Move | { op: Exclude<WorldMoveOp, MoveOp> };

/** One view is kept for each summary, since each new view has its odds worked out again. */
const views = new WeakMap<BoutSummary, BoutSummary["view"]>();

function viewOf(shown: BoutSummary): BoutSummary["view"] {
  // A referee may answer for anyone, but is shown the NPCs' questions first.
  const questions = shown.view.questions.toSorted(
    (a, b) => Number(isOwn(shown, b.fighter)) - Number(isOwn(shown, a.fighter)),
  );
  const view = views.get(shown) ?? { ...shown.view, questions };
  views.set(shown, view);
  return view;
}

export function hostedBout(
  seat: Seat,
  fight: string,
  shown: BoutSummary,
  notices: string[],
): Hosted {
  function play(move: BoutMove) {
    if (move.op !== "roll" || move.dice) return seat.order({ op: "world-move", fight, move });
    const group = seat.fights.get(fight)?.dice[0]?.group ?? "";
    return seat.roll(fight, group, ({ side }) => !move.side || side === move.side);
  }
  const send = async (move: BoutMove) => (await play(move)).error ?? null;
  const action = (op: "resolve" | "finish") => ({
    label: seat.host.text(op),
    run: () => send({ op }),
  });
  const view = viewOf(shown);
  return {
    kind: "bout",
    describe: seat.describe,
    house: seat.house,
    view,
    send,
    slice: seat.slicer(fight),
    notices: [...notices, ...shown.notes],
    actions: [
      ...(shown.can_resolve ? [action("resolve")] : []),
      ...(view.referee && view.ending ? [action("finish")] : []),
    ],
  };
}

/** Fetches a melee's whole view, once for each change, and hands it to `draw`. */
export class MeleeFeed {
  /** The summary that the view was last fetched for, and that fetch. */
  #drawn: [MeleeSummary, Promise<void>] | undefined;
  /** The step that the screen was last turned to. */
  #attended: string | undefined;
  #isMoving = false;

  /** `steps` is how much of the story to fetch at first. */
  constructor(
    private readonly seat: Seat,
    private readonly fight: string,
    private readonly draw: (hosted: Hosted) => void,
    private steps = 40,
  ) {}

  async refresh(): Promise<void> {
    const shown = this.seat.fights.get(this.fight);
    if (shown?.kind !== "melee") return;
    if (this.#drawn?.[0] !== shown) this.#drawn = [shown, this.#fetch(shown)];
    return this.#drawn[1];
  }

  async #fetch(shown: MeleeSummary): Promise<void> {
    const { seat, fight } = this;
    const asked = { op: "world-melee-view", fight, latest: this.steps } as const;
    const { result: view, error } = await seat.query(asked);
    if (this.#drawn?.[0] !== shown) return;
    if (error) {
      this.#drawn = undefined;
      this.draw({ kind: "waiting", text: `${error.problem}.` });
      return;
    }
    // A referee may answer for anyone, but is shown the NPCs' questions first.
    const own = shown.steps.flatMap((step) => step.questions.map(({ id }) => id));
    const ownFirst = (a: string, b: string) => Number(own.includes(b)) - Number(own.includes(a));
    this.draw({
      kind: "melee",
      describe: seat.describe,
      house: seat.house,
      view: {
        ...view,
        questions: view.questions.toSorted((a, b) => ownFirst(a.id, b.id)),
        last_call: { ...view.last_call, step: this.#attend(shown, view.last_call.step) },
      },
      notices: [shown.notice].filter(Boolean),
      melee: {
        send: (move) => this.#send(move as MeleeMove),
        slice: seat.slicer(fight),
        maneuvers: (by, target) => seat.query({ op: "world-melee-maneuvers", fight, by, target }),
        showEarlier: () => {
          this.steps *= 4;
          this.#drawn = undefined;
          void this.refresh();
        },
      },
    });
  }

  /** The screen turns to the latest step, but nobody else's move may hide this user's question. */
  #attend({ steps }: MeleeSummary, latest: string | null): string | null {
    const isAsking = (step: StepRow) => callsOf(this.seat, this.fight, step).needed.length > 0;
    const asking = steps.filter(isAsking).map(({ id }) => id);
    const wanted = this.#isMoving ? [latest, this.#attended] : [this.#attended, latest];
    this.#attended = [...wanted, ...asking].find((id) => id && asking.includes(id)) ?? undefined;
    return this.#attended ?? latest;
  }

  /** Dice that the screen would have Python roll go through the host's dice and sheets instead. */
  async #send(move: MeleeMove): Promise<Problem | null> {
    const { seat, fight } = this;
    const order = (move: MeleeMove) => seat.order({ op: "world-move", fight, move });
    const roll = (group = "") => seat.roll(fight, group, () => true);
    let outcome: Outcome<unknown>;
    this.#isMoving = true;
    if (move.op === "roll" && !move.dice) {
      outcome = await roll(move.step?.split(".")[0]);
    } else if (move.op === "attempt" && move.roll) {
      const begun = await order({ ...move, roll: false });
      outcome = begun.error ? begun : await roll(begun.result.groups[0]);
    } else {
      outcome = await order(move);
    }
    await this.refresh();
    this.#isMoving = false;
    return outcome.error ?? null;
  }
}

export const chosenRules = ({ host }: Seat): WorldRules => ({
  grapple: "",
  options: {},
  ...parsed(host.store.read("rules")),
});

/** Returns all that the screen of a world's rules needs, but for a way to save them. */
export const rulesScreen = (seat: Seat, defaults: WorldRules): Omit<WorldRulesProps, "save"> => ({
  describe: seat.describe,
  checkSet: (saved) => seat.command({ op: "table-rules", saved }),
  readFile: (file) => readWith((request) => seat.command(request), file),
  defaults,
  chosen: chosenRules(seat),
});
