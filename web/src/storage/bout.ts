import { slicerFor } from "../runtime/oddsRequests";
import type { Move, Opening, Outcome, Problem, Request, View } from "../runtime/protocol";
import { expanded } from "./compact";
import { newId } from "./items";
import { OpenFile } from "./openFile";

/** The story is sent this many rounds at a time, so that a step costs the same in a long bout. */
const ROUNDS_AT_A_TIME = 20;

/** After these, Python answers any choice that is not worth a tap. */
const MAY_LEAD_TO_ROUTINE = ["start", "choose", "roll"];

export type BoutRequest = Move | Opening | { op: "view" };

/** An open bout or tournament. `bout` is the one being played, if there is one. */
export abstract class OpenContest extends OpenFile {
  #bout: View | undefined;
  #rounds = ROUNDS_AT_A_TIME;

  /** Python's name for it. One that is still opening must not be mistaken for another. */
  readonly name = newId();

  get bout(): View | undefined {
    return this.#bout;
  }

  protected set bout(view: View | undefined) {
    this.#bout = view && expanded(view);
  }

  override close(): void {
    super.close();
    void this.enqueue(() => this.python.post({ op: "close", bout: this.name }));
  }

  protected about(request: BoutRequest): Request<BoutRequest["op"]> {
    const routine = MAY_LEAD_TO_ROUTINE.includes(request.op) && { routine: true };
    return { ...request, ...routine, bout: this.name, rounds: this.#rounds, compact: true };
  }

  protected abstract makeMove(move: BoutRequest): Promise<Outcome<unknown>>;

  readonly send = async (move: BoutRequest): Promise<Problem | null> =>
    (await this.makeMove(move)).error ?? null;

  readonly showEarlier = (): void => {
    this.#rounds = Math.min(this.#rounds * 4, (this.bout?.round ?? 0) + ROUNDS_AT_A_TIME);
    void this.send({ op: "view" });
  };

  readonly slice = slicerFor(this.python, { bout: this.name });
  readonly linkRequest = { op: "page-link", bout: this.name } as const;
  readonly storyRequest = { op: "page-markdown", bout: this.name } as const;
}

export class OpenBout extends OpenContest {
  protected makeMove(move: BoutRequest): Promise<Outcome<unknown>> {
    return this.change([this.about(move)], { op: "page-bout", bout: this.name }, ([view]) => {
      this.bout = view;
    });
  }

  protected opening(saved: string): Request[] {
    return [this.about({ op: "restore", saved })];
  }

  protected opened([view]: [View]): void {
    this.bout = view;
  }
}
