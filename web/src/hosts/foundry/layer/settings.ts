import type { Tab } from "../messages";

const SWITCHES = { showsNpcs: false, rollsForNpcs: true, movesTokens: false };
/** Each holds JSON text, since Foundry merges objects and would keep a removed key. */
const TEXTS = { rules: "world", bouts: "world", authority: "world", secrets: "client" } as const;

type Key = keyof typeof SWITCHES | keyof typeof TEXTS;

const changes = new EventTarget();
const keysOf = <T extends object>(record: T) => Object.keys(record) as (keyof T)[];

export function registerSettings(): void {
  const telling = (key: Key) => () => void changes.dispatchEvent(new Event(key));
  for (const key of keysOf(SWITCHES)) {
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
  for (const key of keysOf(TEXTS)) {
    game.settings.register("tussle", key, {
      scope: TEXTS[key],
      config: false,
      type: String,
      default: "",
      onChange: telling(key),
    });
  }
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

export function onChange(key: Key, listener: () => void): () => void {
  changes.addEventListener(key, listener);
  return () => changes.removeEventListener(key, listener);
}

export const read = <K extends Key>(key: K) => game.settings.get("tussle", key);

export async function write(key: keyof typeof TEXTS, text: string): Promise<void> {
  await game.settings.set("tussle", key, text);
}

/** Returns the object that the text holds, or else an empty one. */
export function parsed(text: string | undefined): Record<string, unknown> {
  try {
    const value = JSON.parse(text ?? "");
    return typeof value === "object" && value ? value : {};
  } catch {
    return {};
  }
}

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

export function authority(): Tab | undefined {
  const { user, key } = parsed(read("authority"));
  const isSound = typeof user === "string" && typeof key === "string" && /^[\da-f]{64}$/.test(key);
  return isSound && game.users.get(user)?.isGM ? { user, key } : undefined;
}

export const setAuthority = (tab: Tab): Promise<void> => write("authority", JSON.stringify(tab));

/** Returns this world's secrets. One client setting holds those of every world. */
export const secrets = () =>
  (parsed(read("secrets"))[game.world.id] ?? {}) as Record<string, string>;

export const setSecrets = (texts: Record<string, string>): Promise<void> =>
  write("secrets", JSON.stringify({ ...parsed(read("secrets")), [game.world.id]: texts }));
