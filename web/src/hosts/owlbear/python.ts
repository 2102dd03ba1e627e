// The popover comes and goes, so it borrows the background page's Python for the roster.
import { randomId } from "../../room/channel";
import type { RefereeTab } from "../../room/referee";
import type { Runner } from "../../runtime/houseRules";
import { failure, type Outcome, type Request } from "../../runtime/protocol";
import { Python } from "../../runtime/python";
import type { Frames } from "./layer/frames";

type Resident = Parameters<Python["keepLoaded"]>[0];
type Replies = Outcome<unknown>[];

export function lendPython(referee: RefereeTab, frames: Frames): void {
  const announce = () =>
    referee.python.then(
      () => frames.send({ kind: "python-ready" }),
      (error: Error) => frames.send({ kind: "python-failed", cause: error.message }),
    );
  referee.watch(announce);
  void announce();
  frames.listen(async (note) => {
    if (note.kind === "opened") void announce();
    if (note.kind !== "ask") return;
    const replies = await referee.python.then(
      (rules) => rules.postAll(note.requests),
      () => [failure("the rules are not running")],
    );
    frames.send({ kind: "replies", id: note.id, replies });
  });
}

export class BorrowedPython extends Python {
  readonly #asked = new Map<string, { requests: Request[]; settle(replies: Replies): void }>();
  readonly #residents = new Set<Resident>();

  constructor(private readonly frames: Frames) {
    super({});
  }

  override readonly runner: Runner = {
    post: async () => failure("cannot be loaded in Owlbear Rodeo", "A house rule"),
    restart: () => {},
    reopen: () => {},
  };

  override start(): void {
    this.frames.listen((note) => {
      if (note.kind === "python-ready") this.#resume();
      if (note.kind === "python-failed") this.status = { name: "failed", cause: note.cause };
      if (note.kind === "python-ready" || note.kind === "python-failed") this.changed();
      if (note.kind !== "replies") return;
      this.#asked.get(note.id)?.settle(note.replies);
      this.#asked.delete(note.id);
    });
    this.frames.send({ kind: "opened" });
  }

  override keepLoaded(resident: Resident): () => void {
    this.#residents.add(resident);
    return () => void this.#residents.delete(resident);
  }

  override postAll(requests: Request[]): Promise<Replies> {
    return new Promise((settle) => {
      const id = randomId();
      this.#asked.set(id, { requests, settle });
      if (this.status.name === "ready") this.frames.send({ kind: "ask", id, requests });
    });
  }

  /** It may be a new Python, which knows nothing of what the last was given or asked. */
  #resume(): void {
    const unanswered = [...this.#asked];
    this.status = { name: "ready" };
    for (const each of this.#residents) void this.postAll(each.requests()).then(each.onReloaded);
    for (const [id, { requests }] of unanswered) this.frames.send({ kind: "ask", id, requests });
  }
}
