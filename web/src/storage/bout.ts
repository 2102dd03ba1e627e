import { type Slicer, startsJob } from "../runtime/oddsRequests";
import type { Move, Opening, Outcome, Problem, View } from "../runtime/protocol";
import { newId } from "./items";
import { OpenFile } from "./openFile";

/** The story is sent this many rounds at a time, so that a step costs the same in a long bout. */
const ROUNDS_AT_A_TIME = 20;

export type BoutRequest = Move | Opening | { op: "view" };

/** An open bout or tournament. `bout` is the one being played, if there is one. */
export abstract class OpenContest extends OpenFile {
  bout: View | undefined;
  #rounds = ROUNDS_AT_A_TIME;

  /** Python's name for it. One that is still opening must not be mistaken for another. */
  readonly name = newId();
  protected abstract readonly itemRequest: object;

  override close(): void {
    super.close();
    void this.enqueue(() => this.python.post({ op: "close", bout: this.name }));
  }

  protected about(request: object): object {
    return { ...request, bout: this.name, rounds: this.#rounds };
  }

  protected makeMove(move: BoutRequest): Promise<Outcome<unknown>> {
    return this.change<[View]>([this.about(move), this.itemRequest], ([view]) => {
      this.bout = view;
    });
  }

  readonly send = async (move: BoutRequest): Promise<Problem | null> =>
    (await this.makeMove(move)).error ?? null;

  readonly showEarlier = (): void => {
    this.#rounds = Math.min(this.#rounds * 4, (this.bout?.round ?? 0) + ROUNDS_AT_A_TIME);
    void this.send({ op: "view" });
  };

  readonly slice: Slicer = (request) =>
    this.python.post(startsJob(request) ? { ...request, bout: this.name } : request);
}

export class OpenBout extends OpenContest {
  protected readonly itemRequest = { op: "page-bout", bout: this.name };

  protected opening(saved: string): object[] {
    return [this.about({ op: "restore", saved })];
  }

  protected opened([view]: [View]): void {
    this.bout = view;
  }
}
