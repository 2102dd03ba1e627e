// The tokens and the dice. Owlbear has no actors, so what befalls each token is kept in the store.
import { type Identity, parsed, type Store, type Tabletop } from "../../room/host";
import type { Snapshot, Values } from "../../runtime/protocol";
import type { Scene } from "./layer/scene";
import { ROLLS_FOR_NPCS, RULES, SHOWS_NPCS } from "./store";
import type { Tokens } from "./tokens";

const STATES = "tokens";
/** A deleted token's state is kept for a while, since the deletion can be undone. */
const MOST_STATES = 200;

/** Owlbear has no icons or items, and Tussle moves no token there. */
const UNUSED = {
  is_defeated: false,
  marks: [],
  equipped: {},
  spot: null,
  pixels_per_foot: 0,
  square_px: 0,
  erased: {},
};

interface State {
  /** The values that have been written over its sheet's. */
  written?: Values;
  edits?: Values;
}

function rollDie(sides: number): number {
  const [value = 0] = crypto.getRandomValues(new Uint32Array(1));
  // The last, short run of values would favour the low faces.
  return value < 2 ** 32 - (2 ** 32 % sides) ? (value % sides) + 1 : rollDie(sides);
}

export function tabletop(identity: Identity, store: Store, scene: Scene, tokens: Tokens): Tabletop {
  // The authority keeps its own copy, since news of an earlier write may come after a later one.
  let states: Record<string, State> = {};
  let results: Record<string, Record<string, Values>> = {};

  function snapshot(id: string, watched: string[]): Snapshot {
    const sheet = tokens.find(id)?.tie?.sheet;
    const values = sheet ? { ...sheet, ...states[id]?.written } : {};
    return {
      ...UNUSED,
      has_actor: Boolean(sheet),
      is_gone: !sheet,
      values: Object.fromEntries(watched.map((path) => [path, values[path] ?? null])),
      results: results[id] ?? {},
    };
  }

  async function change(id: string, changes: State): Promise<void> {
    const all = Object.entries({ ...states, [id]: { ...states[id], ...changes } });
    const kept = all.filter(
      ([each], index) => all.length - index <= MOST_STATES || tokens.find(each),
    );
    const [before, after] = [states, Object.fromEntries(kept)];
    await store.write(STATES, JSON.stringify(after));
    if (states === before) states = after;
  }

  return {
    systemId: () => "fighter-files",
    systemSettings: () => ({}),
    preferences: () => ({
      rules: parsed(store.read(RULES)),
      showsNpcs: store.read(SHOWS_NPCS) === "true",
      rollsForNpcs: store.read(ROLLS_FOR_NPCS) !== "false",
      movesTokens: false,
    }),
    caller(user, ids) {
      const isReferee = identity.isReferee(user);
      const isOwn = (player: string | null | undefined) =>
        isReferee ? !player || identity.isReferee(player) : player === user;
      return {
        is_referee: isReferee,
        tokens: ids.filter((id) => isOwn(tokens.find(id)?.tie?.player)),
      };
    },
    acting: () => [],
    read(id) {
      const { name, tie } = tokens.find(id) ?? {};
      if (!name || !tie) return undefined;
      const { written = {}, edits = {} } = states[id] ?? {};
      const data = { name, sheet: tie.sheet, written };
      return { token: id, actor: id, name, is_npc: !tie.player, data, edits };
    },
    snapshots: (links, { watched }) =>
      Object.fromEntries(Object.keys(links).map((id) => [id, snapshot(id, watched)])),
    async write(write) {
      const { written, edits } = states[write.token] ?? {};
      if (write.kind === "values")
        await change(write.token, { written: { ...written, ...write.values } });
      if (write.kind === "edits")
        await change(write.token, { edits: { ...edits, ...write.changes } });
      results[write.token] = { ...results[write.token], [write.id]: {} };
    },
    roll: async ({ count, sides }) => ({
      faces: Array.from({ length: count }, () => rollDie(sides)),
    }),
    watch({ changed }) {
      [states, results] = [parsed(store.read(STATES)) as typeof states, {}];
      // Most changes to a scene are tokens that move, which is nothing to the rules.
      const ties = () => JSON.stringify(tokens.all.map(({ id, tie }) => [id, tie]));
      const stops = [
        scene.watchFor(ties, () => changed()),
        store.onChange(SHOWS_NPCS, () => changed()),
      ];
      return () => {
        for (const stop of stops) stop();
      };
    },
  };
}
