// Making the changes that Python plans, and hearing of everyone else's.
import type { Paths, Values, ValuesWrite, Write } from "../../../runtime/protocol";
import { gameSystem } from "../systems";
import { noteResult, valuesAt } from "./actors";
import { noteWritten } from "./crossings";
import { onHook, tokenOf } from "./documents";
import { hasMark, setMark } from "./statuses";
import { findActor, findToken, rememberedEdits } from "./tokens";

type TokenWrite = Extract<Write, { token: string }>;

/** Some systems keep conditions and spells as items. */
const EMBEDDED_HOOKS = ["ActiveEffect", "Item"].flatMap((name) =>
  ["create", "update", "delete"].map((action) => `${action}${name}`),
);
const HOOKS = [
  ...["updateActor", "deleteActor", "updateToken", "deleteToken", "deleteScene"],
  ...["updateCombatant", "deleteCombatant", ...EMBEDDED_HOOKS],
];

function onHooks(hooks: string[], listener: (...values: never[]) => void): () => void {
  const stops = hooks.map((hook) => onHook(hook, listener));
  return () => {
    for (const stop of stops) stop();
  };
}

export const onTokenChange = (listener: () => void): (() => void) =>
  onHooks(HOOKS, () => listener());

/** Tells of each token whose actor gains a Grappled icon, whoever gave it. */
export function onGrappledIcon(listener: (token: string) => void, paths?: Paths): () => void {
  const grappled = new Set<string>();
  const look = (actor: Actor.Implementation | null | undefined) => {
    if (actor?.documentName !== "Actor") return;
    if (!hasMark(actor, "grappled", paths)) return void grappled.delete(actor.uuid);
    const token = grappled.has(actor.uuid) ? undefined : tokenOf(actor);
    grappled.add(actor.uuid);
    if (token) listener(token);
  };
  const stops = [
    onHook("updateActor", look),
    onHooks(EMBEDDED_HOOKS, ({ parent }: { parent?: Actor.Implementation }) => look(parent)),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

/** Makes a write. Once it has resolved, each snapshot of the token says so. */
export async function writeToToken(
  write: TokenWrite,
  _paths: Paths,
  actorUuid?: string,
): Promise<void> {
  const find = () => findActor(write.token, actorUuid);
  const result =
    write.kind === "values" ? await setValues(write, find) : ((await make(write, find())) ?? {});
  if (result) noteResult(write.token, write.id, result);
}

/** Resolves to nothing if the actor has changed since the write was planned. */
async function setValues(
  write: ValuesWrite,
  find: () => Actor.Implementation | undefined,
): Promise<Values | undefined> {
  const { values, expects = {} } = write;
  const now = (paths: Values) => valuesAt(find() ?? {}, Object.keys(paths));
  const holds = (wanted: Values) =>
    Object.entries(wanted).every(([path, value]) => (now(wanted)[path] ?? null) === value);
  if (!holds(expects)) return undefined;
  // Another user's change can reach the server while ours is on its way, and ours then overwrites
  // it. So what the actor held just before our flag arrived is reported, for Python to put right.
  const flags = Object.entries(values).filter(([path]) => path.startsWith("flags."));
  let found: Values | undefined;
  const stop = onHook("updateActor", () => {
    if (!holds(Object.fromEntries(flags)) && !holds(expects)) found = now(expects);
  });
  try {
    const actor = find();
    if (actor) noteWritten(actor, write);
    await actor?.update({ ...values });
  } finally {
    stop();
  }
  return found ? { found } : {};
}

async function make(
  write: Exclude<TokenWrite, ValuesWrite>,
  actor: Actor.Implementation | undefined,
): Promise<Values | undefined> {
  const token = findToken(write.token);
  switch (write.kind) {
    case "assess": {
      const amounts = write.damage.map((each) => actor && gameSystem().assess?.(actor, each));
      return { amounts: amounts.every(Number.isInteger) ? amounts : null };
    }
    case "mark":
      if (actor) await setMark(actor, write);
      break;
    case "item":
      await actor?.items.get(write.item)?.update(write.values);
      break;
    case "move":
      // An update of x and y is ordinary movement, which walls and other creatures stop.
      await token?.move({ x: write.x, y: write.y, action: "displace" });
      break;
    case "edits": {
      const edits = Object.entries({ ...(token && rememberedEdits(token)), ...write.changes });
      const kept = Object.fromEntries(edits.filter(([, edit]) => edit));
      await token?.baseActor?.setFlag("tussle", "edits", JSON.stringify(kept));
    }
  }
  return undefined;
}
