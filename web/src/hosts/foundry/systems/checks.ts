// The self-check's trials on a token of its own, through the very functions that play uses.
import type { Paths, Values, Write } from "../../../runtime/protocol";
import { entrant, snapshots } from "../layer/actors";
import { valueAt } from "../layer/documents";
import { giveTrialWeapon } from "../layer/probes";
import { CONDITIONS } from "../layer/statuses";
import { callerFor } from "../layer/tokens";
import { identity } from "../layer/users";
import { onTokenChange, writeToToken } from "../layer/writes";
import { attacksHeard, gameSystem, rollOnSheet } from ".";

/** Resolves to a remark. It throws if it fails, and gives null if it could not be tried. */
export type Check = () => Promise<string | null>;

type Unsent<W = Write> = W extends { token: string } ? Omit<W, "token" | "id"> : never;

type Writer = (change: Unsent) => Promise<Values | undefined>;

const RECEIPTS = "flags.tussle.receipts";

export function insist(holds: unknown, problem: string): asserts holds {
  if (!holds) throw new Error(problem);
}

/** Returns a check for each thing that this world's system should be able to do. */
function systemChecks(token: string, paths: Paths, write: Writer): Record<string, Check> {
  const { assess, attackHooks } = gameSystem();
  const resistances = async () => {
    const damage = [{ value: 7, type: "piercing", is_magic: false }];
    const amounts = String((await write({ kind: "assess", damage }))?.amounts);
    insist(amounts === "7", `7 piercing damage came to ${amounts}`);
    return "";
  };
  const rolls = async () => {
    const totals = [];
    for (const [kind, key] of paths.checks) {
      const rolled = await rollOnSheet({ token, kind, key, advantage: false, disadvantage: false });
      insist(rolled, `the ${kind} ${key} gave no d20`);
      totals.push(`${key || kind} ${rolled.faces} → ${rolled.total}`);
    }
    return totals.join(", ");
  };
  const derived = async () => {
    const data = entrant(token, paths)?.data ?? {};
    const absent = paths.live.filter((path) => valueAt(data, path) === undefined);
    const found = `${paths.live.length - absent.length} of ${paths.live.length} found`;
    // Some belong to other releases of the system, and some appear only when they apply.
    return absent.length > 0 ? `${found}; a new actor has no ${absent.join(", ")}` : found;
  };
  const attacks = async () => attacksHeard.at(-1) ?? null;
  return {
    ...(paths.live.length > 0 && { "Derived numbers": derived }),
    ...(assess && { Resistances: resistances }),
    ...(paths.checks.length > 0 && { "The sheet's own rolls": rolls }),
    ...(attackHooks && { "Attacks from the sheet (needs one rolled first)": attacks }),
  };
}

export function tokenChecks(token: string, paths: Paths): Record<string, Check> {
  const actor = entrant(token, paths)?.actor ?? "";
  const look = () => snapshots({ [token]: actor }, paths)[token];
  let writes = 0;
  const write: Writer = async (change) => {
    const id = `trial ${++writes}`;
    await writeToToken({ ...change, token, id }, paths, actor);
    return look()?.results[id];
  };
  return {
    Ownership: async () => {
      insist(callerFor(identity.me(), [token]).tokens.includes(token), "it has a player");
      return "";
    },
    "Hit points": async () => {
      const [shown, stored] = paths.health;
      if (!shown || !stored) return null;
      const { [shown]: before = 0, [stored]: was = 0 } = look()?.values ?? {};
      // A new actor may have none to lose.
      const change = Number(before) > 0 ? -1 : 1;
      const values = { [stored]: Number(was) + change, [RECEIPTS]: "trial" };
      await write({ kind: "values", values, expects: { [RECEIPTS]: null } });
      const after = look()?.values ?? {};
      insist(Number(after[stored]) === Number(was) + change, `${stored} did not change by 1`);
      insist(after[RECEIPTS] === "trial", "the receipt was not kept");
      const stale = await write({ kind: "values", values, expects: { [RECEIPTS]: null } });
      insist(!stale, "a stale write was made");
      return stored;
    },
    ...systemChecks(token, paths, write),
    Icons: async () => {
      const missing = [];
      for (const mark of CONDITIONS) {
        const path = paths.switches[mark];
        const set = (on: boolean) =>
          write(
            path
              ? { kind: "values", values: { [path]: on } }
              : { kind: "mark", mark, on, origins: null },
          );
        const isOn = () => (path ? look()?.values[path] : look()?.marks.includes(mark));
        await set(true);
        if (!isOn()) missing.push(mark);
        await set(false);
        insist(!isOn(), `${mark} did not go off`);
      }
      insist(!missing.includes("grappled") && !missing.includes("prone"), `no ${missing} icon`);
      return missing.length > 0 ? `this system has no ${missing.join(" or ")}` : "";
    },
    Weapons: async () => {
      if (!paths.equipped) return null;
      const item = await giveTrialWeapon();
      const before = look()?.equipped[item];
      const after = typeof before === "string" ? "equipped" : !before;
      await write({ kind: "item", item, values: { [paths.equipped]: after } });
      insist(look()?.equipped[item] === after, `${paths.equipped} did not change`);
      return paths.equipped;
    },
    "Movement and hooks": async () => {
      let changes = 0;
      const stop = onTokenChange(() => changes++);
      const [x = 0, y = 0] = look()?.spot ?? [];
      const goal = x + (look()?.square_px || 100);
      await write({ kind: "move", x: goal, y }).finally(stop);
      insist(look()?.spot?.[0] === goal, "the token did not move");
      insist(changes > 0, "no hook told of the move");
      return "";
    },
    "Remembered edits": async () => {
      await write({ kind: "edits", changes: { level: { was: null, now: 2 } } });
      insist(entrant(token, paths)?.edits.level, "the flag was not kept");
      return "";
    },
  };
}
