// The referee's roster. A frame does not share the page's storage, so it has its own.
import { chosenRules } from "../../room/screens";
import { homeUrl } from "../../runtime/assets";
import { AppState } from "../../storage/appState";
import { type TableSet, withImported } from "../../storage/tableSets";
import type { Table } from "./host";
import { causeOf } from "./layer/names";
import { notify, warn } from "./layer/notices";
import { BorrowedPython } from "./python";
import { RULES } from "./store";

export function openLibrary(table: Table): AppState {
  const storage = `tussle:${homeUrl().pathname}:owlbear`;
  const library = new AppState(storage, null, undefined, new BorrowedPython(table.frames));
  let moving = Promise.resolve();
  library.tableRules.watch(() => {
    moving = moving.then(() => moveTableRules(library, table));
  });
  return library;
}

/** Table rules are the room's, so any that come in with an import go there. */
async function moveTableRules({ tableRules }: AppState, { seat }: Table): Promise<void> {
  // This waits for the rest of the import.
  await tableRules.catchUp();
  const arrivals = tableRules.sets;
  if (arrivals.length === 0) return;
  const chosen = chosenRules(seat);
  const kept = (chosen.table_rules ?? []).map((set, at) => ({ id: `${at}`, set: set as TableSet }));
  const isAlone = arrivals.length === 1 && !arrivals[0]?.set.is_set_aside;
  const sets = withImported(kept, arrivals, isAlone).map(({ set }) => set);
  await seat.host.store.write(RULES, JSON.stringify({ ...chosen, table_rules: sets })).then(
    () => notify("rulesSaved"),
    (error) => warn("writeFailed", { cause: causeOf(error) }),
  );
  await tableRules.save(arrivals, []);
}
