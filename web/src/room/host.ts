// All that a shared table needs of the program that it runs in.
import type { Shelf } from "../runtime/houseRules";
import type {
  Caller,
  CardChange,
  DueDice,
  EnteringToken,
  Paths,
  Requests,
  Snapshot,
  Values,
  Write,
} from "../runtime/protocol";

export type Stop = () => void;
export type Texts = Record<string, string>;

/** Actor UUIDs, by token UUID. */
export type Links = Record<string, string>;

export type Turn = Omit<Requests["world-turn"], "op">;

export interface Identity {
  me(): string;
  isReferee(user: string): boolean;
  isOnline(user: string): boolean;
  isRefereeOnline(): boolean;
  onPresence(listener: () => void): void;
}

/** It may lose a message, or hand one to everybody, but it must name the true sender. */
export interface Transport {
  send(message: object, recipient: string): void;
  listen(listener: (message: unknown, sender: string) => void): void;
}

/**
 * Texts that only a referee can write, in one order for all. Every tab can read the authority's
 * name, and a host may let them read the rest.
 */
export interface Store {
  /** Says whether this tab can read and write the records. If not, it cannot be the authority. */
  isOpen(): boolean;
  /** Tells when that changes, or when other records take the place of these, as with a scene. */
  onReplaced(listener: () => void): void;
  /** Returns the empty text for a key that was never written. */
  read(key: string): string;
  write(key: string, text: string): Promise<void>;
  onChange(key: string, listener: () => void): Stop;
  /** No player can read these. */
  readSecrets(): Texts;
  writeSecrets(secrets: Texts): Promise<void>;
}

export interface Preferences {
  rules: Values;
  showsNpcs: boolean;
  rollsForNpcs: boolean;
  movesTokens: boolean;
}

export interface Watcher {
  /** `uuid` is the token or actor that changed, if that is known. */
  changed(uuid?: string): void;
  turned(turn: Turn): void;
  /** A token has been given a Grappled icon. `near` are the likeliest to be holding it. */
  grappled(token: string, near: string[]): void;
}

export interface Rolled {
  faces: number[];
  /** Set if the character's own sheet made the roll. */
  total?: number;
}

/** The tokens, the dice and the chat. */
export interface Tabletop {
  systemId(): string;
  systemSettings(keys: string[]): Values;
  preferences(): Preferences;
  caller(user: string, tokens: string[]): Caller;
  /** Returns the tokens whose turn it is, one for each combat. */
  acting(): string[];
  read(token: string, paths: Paths): EnteringToken | undefined;
  snapshots(links: Links, paths: Paths): Record<string, Snapshot>;
  write(write: Write, paths: Paths, actor: string | undefined): Promise<void>;
  /** A host with no chat leaves this out. */
  changeCard?(change: CardChange): Promise<void>;
  roll(dice: DueDice): Promise<Rolled>;
  watch(watcher: Watcher): Stop;
}

export interface Host {
  identity: Identity;
  transport: Transport;
  store: Store;
  tabletop: Tabletop;
  /** A host that takes no house rules leaves this out. */
  ruleShelf?: Shelf;
  /** Returns a sentence in the user's language. */
  text(key: string, words?: Record<string, string | number>): string;
  /** Tells the referee of a failure, in a way that stays up. */
  warn(key: string, words: { cause: string }): void;
}

/** Returns the object that the text holds, or else an empty one. */
export function parsed(text: string | undefined): Values {
  try {
    const value = JSON.parse(text ?? "");
    return typeof value === "object" && value ? value : {};
  } catch {
    return {};
  }
}
