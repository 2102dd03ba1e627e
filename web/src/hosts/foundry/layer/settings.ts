import { parsed, type Store, type Texts } from "../../../room/host";
import { HOUSE_RULES } from "../../../room/ruleShelf";
import type { Agreement, KeptRule } from "../../../runtime/houseRules";

const SWITCHES = { showsNpcs: false, rollsForNpcs: true, movesTokens: false };
/** These must be registered in every tab, which hears of their changes. */
const WATCHED_TEXTS = ["rules", "authority", HOUSE_RULES];
const SECRETS = "secrets";
const AGREED = "agreed";

/** The settings that hold text are too many to list for the community types. */
interface TextSettings {
  register(scope: string, key: string, config: object): void;
  get(scope: string, key: string): string;
  set(scope: string, key: string, text: string): Promise<unknown>;
}

const changes = new EventTarget();
const registered = new Set<string>();
const telling = (key: string) => () => void changes.dispatchEvent(new Event(key));

export function registerSettings(): void {
  for (const key of Object.keys(SWITCHES) as (keyof typeof SWITCHES)[]) {
    game.settings.register("tussle", key, {
      name: `TUSSLE.settings.${key}.name`,
      hint: `TUSSLE.settings.${key}.hint`,
      scope: "world",
      config: true,
      type: Boolean,
      default: SWITCHES[key],
      onChange: telling(key),
    });
  }
  for (const key of WATCHED_TEXTS) texts(key);
}

/** Registers a setting on its first use. It holds text, since Foundry would merge an object. */
function texts(key: string): TextSettings {
  const settings = game.settings as TextSettings;
  if (!registered.has(key)) {
    const scope = key === SECRETS || key === AGREED ? "client" : "world";
    const config = { scope, config: false, type: String, default: "", onChange: telling(key) };
    settings.register("tussle", key, config);
    registered.add(key);
  }
  return settings;
}

export function registerMenu(
  key: string,
  icon: string,
  type: new () => foundry.applications.api.ApplicationV2.Any,
): void {
  game.settings.registerMenu("tussle", `${key}Menu`, {
    name: `TUSSLE.settings.${key}.name`,
    label: `TUSSLE.settings.${key}.label`,
    hint: `TUSSLE.settings.${key}.hint`,
    icon,
    type,
    restricted: true,
  });
}

export const isOn = (key: keyof typeof SWITCHES): boolean => game.settings.get("tussle", key);

export const store: Store = {
  // A world's settings are there for as long as the tab is.
  isOpen: () => true,
  onReplaced: () => {},
  read: (key) => texts(key).get("tussle", key),
  async write(key, text) {
    await texts(key).set("tussle", key, text);
  },
  onChange(key, listener) {
    changes.addEventListener(key, listener);
    return () => changes.removeEventListener(key, listener);
  },
  // One client setting holds the secrets of every world.
  readSecrets: () => (parsed(store.read(SECRETS))[game.world.id] ?? {}) as Texts,
  writeSecrets: (secrets) =>
    store.write(
      SECRETS,
      JSON.stringify({ ...parsed(store.read(SECRETS)), [game.world.id]: secrets }),
    ),
};

const keyOf = ({ family }: KeptRule) => JSON.stringify([game.world.id, game.user.id, family]);
const termsOf = ({ file, hash }: KeptRule) => `${hash} ${file}`;

/** The version of each house rule that this user has agreed to. This browser keeps it. */
export const agreement: Agreement = {
  has: (rule) => parsed(store.read(AGREED))[keyOf(rule)] === termsOf(rule),
  set(rule, isGiven) {
    const terms = isGiven ? termsOf(rule) : undefined;
    const all = { ...parsed(store.read(AGREED)), [keyOf(rule)]: terms };
    return store.write(AGREED, JSON.stringify(all));
  },
};

export const systemId = (): string => game.system.id;

/** Reads the game system's own settings. One that this version of it lacks is null. */
export function ofTheSystem(keys: string[]): Record<string, unknown> {
  const all = game.settings as { get(scope: string, key: string): unknown };
  const value = (key: string) => {
    try {
      return all.get(systemId(), key);
    } catch {
      return null;
    }
  };
  return Object.fromEntries(keys.map((key) => [key, value(key)]));
}
