// Messages to other tabs go by broadcast. Each holds 16 kB at most, so a longer one goes in parts.
import OBR from "@owlbear-rodeo/sdk";
import { randomId } from "../../../room/channel";
import { parsed, type Transport } from "../../../room/host";
import type { Frames } from "./frames";
import { ours } from "./names";
import type { Party } from "./party";
import { patiently } from "./patience";

const CHANNEL = ours("table");
/** A message is ASCII, and nearly all base64, so this leaves room for the rest of the broadcast. */
const PART_LENGTH = 15_000;
const MOST_PARTS = 200;
/** A message that has lost a part is forgotten in time. Whoever wanted it asks again. */
const MOST_UNFINISHED = 32;
/** Past this a message is dropped, or a long refusal would leave a queue of stale ones. */
const MOST_QUEUED = 64;

interface Part {
  id: string;
  index: number;
  count: number;
  text: string;
}

export function transport(party: Party, frames: Frames): Transport {
  // One goes at a time, so that a broadcast that must be sent again is not overtaken.
  let [queue, queued] = [Promise.resolve(), 0];

  async function broadcast(whole: string): Promise<void> {
    const [id, count] = [randomId(), Math.ceil(whole.length / PART_LENGTH)];
    for (let index = 0; index < count; index++) {
      const text = whole.slice(index * PART_LENGTH, (index + 1) * PART_LENGTH);
      const part: Part = { id, index, count, text };
      await patiently(() => OBR.broadcast.sendMessage(CHANNEL, part, { destination: "REMOTE" }));
    }
  }

  return {
    send(message, recipient) {
      // Even a local broadcast counts towards Owlbear's rate limit.
      if (recipient === party.me()) frames.send({ kind: "message", message });
      if (queued >= MOST_QUEUED || !party.others.some(({ id }) => id === recipient)) return;
      queued++;
      queue = queue
        .then(() => broadcast(JSON.stringify(message)))
        .catch(console.warn)
        .finally(() => queued--);
    },
    listen(listener) {
      frames.listen((note) => note.kind === "message" && listener(note.message, party.me()));
      const unfinished = new Map<string, string[]>();
      OBR.broadcast.onMessage(CHANNEL, ({ data, connectionId }) => {
        const sender = party.all.find((each) => each.connectionId === connectionId);
        const { id, index, count, text } = Object(data) as Part;
        if (!sender || typeof text !== "string" || !(index < count && count <= MOST_PARTS)) return;
        const name = `${connectionId} ${id}`;
        const parts = unfinished.get(name) ?? [];
        parts[index] = text;
        unfinished.delete(name);
        if (parts.filter(Boolean).length === count) listener(parsed(parts.join("")), sender.id);
        else unfinished.set(name, parts);
        for (const old of [...unfinished.keys()].slice(0, -MOST_UNFINISHED)) unfinished.delete(old);
      });
    },
  };
}
