// This tab's line to the server, which orders every change and tells every tab of it.
import { randomId } from "./strict.js";

export const query = new URLSearchParams(location.search);
export const me = query.get("user");
export const events = new EventTarget();
/** All that this tab has received, and all its socket messages, for a test to pry into or lose. */
export const wire = { received: [], emitted: [], isDropping: false };

const tab = randomId();
const waiting = new Map();
let outbox = Promise.resolve();

export const world = await new Promise((resolve) => {
  new EventSource(`events?tab=${tab}&user=${me}`).onmessage = ({ data }) => {
    const event = JSON.parse(data);
    wire.received.push(data);
    if (event.type === "world") resolve(event);
    else queueMicrotask(() => receive(event));
  };
});

function receive(event) {
  if (event.type === "socket" && wire.isDropping) return;
  if (event.type === "change") {
    event.before = world.documents[event.kind][event.id];
    if (event.document) world.documents[event.kind][event.id] = event.document;
    else delete world.documents[event.kind][event.id];
  } else if (event.type === "presence") {
    world.online = world.online.filter((user) => user !== event.user);
    if (event.active) world.online.push(event.user);
  }
  events.dispatchEvent(new CustomEvent(event.type, { detail: event }));
  const { resolve, reject } = waiting.get(event.request) ?? {};
  if (event.problem) reject?.(new Error(event.problem));
  else resolve?.();
}

function post(request) {
  const body = JSON.stringify({ tab, ...request });
  outbox = outbox.then(() => fetch("request", { method: "POST", body })).catch(() => {});
}

export function emit(channel, message, recipients = null) {
  wire.emitted.push(message);
  post({ type: "socket", channel, message, recipients });
}

/** `hook` is the one that Foundry would fire, where it is not the plain one for the document. */
export function change(action, kind, id, data = null, hook = `${action}${kind}`, options = {}) {
  const request = randomId();
  post({ type: "change", request, action, kind, id, data, hook, options });
  return new Promise((resolve, reject) => waiting.set(request, { resolve, reject }));
}

export const listen = (type, listener) => events.addEventListener(type, (e) => listener(e.detail));
