// Never run. `tsc` fails if one of these mistakes stops being an error.
import type { Python } from "../src/runtime/python";

export async function mistakes(python: Python): Promise<unknown[]> {
  const { result: view } = await python.post({ op: "view", bout: "duel" });
  return [
    view?.round.toFixed(),
    // @ts-expect-error A view has no such key.
    view?.saved,
    // @ts-expect-error There is no such op.
    python.post({ op: "look", bout: "duel" }),
    // @ts-expect-error A required field is missing.
    python.post({ op: "view" }),
    // @ts-expect-error The field is another op's.
    python.post({ op: "view", bout: "duel", saved: "" }),
    // @ts-expect-error The field has the wrong type.
    python.post({ op: "undo", bout: "duel", keep_dice: 1 }),
    // @ts-expect-error A request in a batch is checked too.
    python.postAll([{ op: "close", bout: "duel", rounds: 1 }]),
  ];
}
