// The line between one tab's background page and its popover. Nothing on it leaves the browser.
import type { Outcome, Request } from "../../runtime/protocol";
import type { Party } from "./layer/party";

/** What was asked for in a context menu, with the ids of the selected items. */
export interface Intent {
  menu: "maneuvers" | "fighter";
  items: string[];
}

export type Note =
  | { kind: "opened" | "called" | "intent-taken" | "python-ready" }
  | { kind: "intent"; intent: Intent }
  | { kind: "python-failed"; cause: string }
  | { kind: "ask"; id: string; requests: Request[] }
  | { kind: "replies"; id: string; replies: Outcome<unknown>[] };

export class Frames {
  readonly #channel: BroadcastChannel;

  constructor(
    name: string,
    private readonly party: Party,
  ) {
    this.#channel = new BroadcastChannel(`tussle:owlbear:${name}`);
  }

  send(note: Note): void {
    this.#channel.postMessage({ note, tab: this.party.self.connectionId });
  }

  listen(listener: (note: Note) => void): void {
    this.#channel.addEventListener("message", ({ data }) => {
      if (data.tab === this.party.self.connectionId) listener(data.note);
    });
  }
}
