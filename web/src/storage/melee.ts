import { slicerFor } from "../runtime/oddsRequests";
import type {
  MeleeMove,
  MeleeOpening,
  MeleeView,
  MeleeViewOp,
  Problem,
  Reply,
  Request,
} from "../runtime/protocol";
import { expanded } from "./compact";
import { newId } from "./items";
import { OpenFile } from "./openFile";

/** The story is sent this many steps at a time, so that a step costs the same in a long melee. */
const STEPS_AT_A_TIME = 40;

/** After these, Python answers any choice that is not worth a tap. */
const MAY_LEAD_TO_ROUTINE = ["attempt", "choose", "roll"];

export class OpenMelee extends OpenFile {
  view: MeleeView | undefined;
  #steps = STEPS_AT_A_TIME;

  /** Python's name for it. */
  readonly name = newId();
  readonly slice = slicerFor(this.python, { melee: this.name });
  readonly linkRequest = { op: "page-melee-link", melee: this.name } as const;
  readonly storyRequest = { op: "page-melee-markdown", melee: this.name } as const;

  override close(): void {
    super.close();
    void this.enqueue(() => this.python.post({ op: "melee-close", melee: this.name }));
  }

  readonly send = async (move: MeleeMove | MeleeOpening): Promise<Problem | null> => {
    const itemRequest = { op: "page-melee", melee: this.name } as const;
    const made = await this.change([this.#about(move)], itemRequest, ([view]) => {
      this.view = expanded(view);
    });
    return made.error ?? null;
  };

  readonly maneuvers = (by: string, target: string | null): Promise<Reply<"melee-maneuvers">> =>
    this.python.post({ op: "melee-maneuvers", melee: this.name, by, target });

  readonly showEarlier = (): void => {
    this.#steps = Math.min(this.#steps * 4, this.#steps + (this.view?.earlier_steps ?? 0));
    void this.send({ op: "view" });
  };

  protected opening(saved: string): Request[] {
    return [this.#about({ op: "restore", saved })];
  }

  protected opened([view]: [MeleeView]): void {
    this.view = expanded(view);
  }

  #about(move: MeleeMove | MeleeOpening): Request<MeleeViewOp> {
    const request = { ...move, op: `melee-${move.op}`, melee: this.name, latest: this.#steps };
    const routine = MAY_LEAD_TO_ROUTINE.includes(move.op) && { routine: true };
    return { ...request, ...routine, compact: true } as Request<MeleeViewOp>;
  }
}
