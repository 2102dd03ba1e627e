// Broadcasts. Each holds 16 kB at most, so a longer message goes in parts.
import OBR from "@owlbear-rodeo/sdk";
import { randomId } from "../../../room/channel";
import { parsed, type Transport } from "../../../room/host";
import { ours } from "./names";
import type { Party } from "./party";

const CHANNEL = ours("table");
/** A message is ASCII, and nearly all base64, so this leaves room for the rest of the broadcast. */
const PART_LENGTH = 15_000;
const MOST_PARTS = 200;
/** A message that has lost a part is forgotten in time. Whoever wanted it asks again. */
const MOST_UNFINISHED = 32;

interface Part {
  id: string;
  index: number;
  count: number;
  text: string;
}

export function transport(party: Party): Transport {
  function destinationOf(user: string) {
    if (user !== party.me()) return "REMOTE";
    return party.others.some(({ id }) => id === user) ? "ALL" : "LOCAL";
  }

  return {
    send(message, recipient) {
      const [whole, id] = [JSON.stringify(message), randomId()];
      const count = Math.ceil(whole.length / PART_LENGTH);
      for (let index = 0; index < count; index++) {
        const text = whole.slice(index * PART_LENGTH, (index + 1) * PART_LENGTH);
        const part: Part = { id, index, count, text };
        const options = { destination: destinationOf(recipient) } as const;
        OBR.broadcast.sendMessage(CHANNEL, part, options).catch(console.warn);
      }
    },
    listen(listener) {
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
