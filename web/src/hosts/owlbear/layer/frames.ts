// The line between one tab's background page and its popover. Nothing on it leaves the browser.
import type { Outcome, Request } from "../../../runtime/protocol";
import type { Party } from "./party";

/** What was asked for in a context menu, with the ids of the selected items. */
export interface Intent {
  menu: "maneuvers" | "fighter";
  items: string[];
}

export type Note =
  | { kind: "opened" | "called" | "intent-taken" | "python-ready" }
  | { kind: "message"; message: object }
  | { kind: "intent"; intent: Intent }
  | { kind: "python-failed"; cause: string }
  | { kind: "ask"; id: string; requests: Request[] }
  | { kind: "replies"; id: string; replies: Outcome<unknown>[] };

interface Line extends EventTarget {
  postMessage(data: unknown): void;
}

/** Returns a line to this site's other frames in the same tab. */
function siblings(): Line {
  function postMessage(data: unknown) {
    for (const frame of Array.from({ length: parent.length }, (_, index) => parent[index]))
      if (frame !== window) frame?.postMessage(data, location.origin);
  }
  const line = Object.assign(new EventTarget(), { postMessage });
  addEventListener("message", ({ origin, data }) => {
    if (origin === location.origin) line.dispatchEvent(new MessageEvent("message", { data }));
  });
  return line;
}

export class Frames {
  readonly #line: Line;

  constructor(
    name: string,
    private readonly party: Party,
  ) {
    try {
      this.#line = new BroadcastChannel(`tussle:owlbear:${name}`);
    } catch {
      // A browser that denies a frame its storage may deny it this too.
      this.#line = siblings();
    }
  }

  send(note: Note): void {
    this.#line.postMessage({ note, tab: this.party.self.connectionId });
  }

  listen(listener: (note: Note) => void): void {
    this.#line.addEventListener("message", (event) => {
      const { note, tab } = Object((event as MessageEvent).data);
      if (tab === this.party.self.connectionId) listener(note);
    });
  }
}
