// Foundry's last write wins, so an update that leaves a tab before ours arrives there can erase ours.
// Each tab therefore sends, with any update of an actor, the receipts that it had seen.
import type { ValuesWrite } from "../../../runtime/protocol";
import { onHook, valueAt } from "./documents";

const RECEIPTS = "flags.tussle.receipts";
const WRITES_KEPT = 20;

/** By path, how much a write changed each number. */
type Changes = Record<string, number>;

interface Options {
  tussleSeen?: string[];
}

let written: { actor: string; token: string; id: string; receipt: string; made: Changes }[] = [];
/** By token and then by id, what has been erased of our writes. */
const erased = new Map<string, Record<string, Changes>>();

const receiptsIn = (text: unknown) => String(text ?? "").split(" ");

/** Call this just before a write is sent. One without a receipt changes no hit points. */
export function noteWritten(actor: Actor.Implementation, { token, id, values }: ValuesWrite): void {
  const receipt = receiptsIn(values[RECEIPTS]).at(-1);
  if (!receipt) return;
  const made = Object.entries(values).flatMap(([path, value]) =>
    typeof value === "number" ? [[path, value - (Number(valueAt(actor, path)) || 0)]] : [],
  );
  const write = { actor: actor.uuid, token, id, receipt, made: Object.fromEntries(made) };
  // A write that never landed is sent again with the same receipt.
  const others = written.filter((each) => each.actor !== write.actor || each.receipt !== receipt);
  written = [...others, write].slice(-WRITES_KEPT);
}

/** Hands over what has been erased, once, for Python to make again. */
export function takeErased(token: string): Record<string, Changes> {
  const found = erased.get(token) ?? {};
  erased.delete(token);
  return found;
}

export function watchCrossings(): void {
  onHook("preUpdateActor", (actor: Actor.Implementation, _: object, options: Options) => {
    options.tussleSeen = receiptsIn(valueAt(actor, RECEIPTS));
  });
  onHook("updateActor", (actor: Actor.Implementation, changed: object, options?: Options) => {
    const seen = options?.tussleSeen;
    if (!seen || valueAt(changed, RECEIPTS) !== undefined) return;
    const unseen = receiptsIn(valueAt(actor, RECEIPTS)).filter((each) => !seen.includes(each));
    for (const { actor: uuid, token, id, receipt, made } of written) {
      if (uuid !== actor.uuid || !unseen.includes(receipt)) continue;
      for (const [path, change] of Object.entries(made)) {
        if (valueAt(changed, path) === undefined) continue;
        const before = erased.get(token);
        erased.set(token, { ...before, [id]: { ...before?.[id], [path]: change } });
        delete made[path];
      }
    }
  });
}
