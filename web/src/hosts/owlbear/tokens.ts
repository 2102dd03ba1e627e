// The scene's tokens, and the fighter that each is tied to.
//
// A tie is in its token's own metadata, so that a copy of the token is tied too.
import type { Item } from "@owlbear-rodeo/sdk";
import { randomId } from "../../room/channel";
import type { Values } from "../../runtime/protocol";
import { ours } from "./layer/names";
import type { Scene } from "./layer/scene";
import type { Vault } from "./vault";

export const TIE = ours("fighter");

export interface Tie {
  sheet: Values;
  /** Null is the referee. */
  player: string | null;
}

export interface Token {
  item: Item;
  name: string;
  /** What the rules call it, once it is tied. Tied to another fighter, it is another token. */
  id: string | undefined;
  /** Who plays it, as anyone can read and write. The authority goes by `tie` alone. */
  player: string | null;
  /** Only a referee can read this. */
  tie: Tie | undefined;
}

export type Tied = Token & { id: string };

export const isTied = (token: Token): token is Tied => token.id !== undefined;

function nameOf(item: Item): string {
  const { text } = item as { text?: { plainText?: string } };
  return text?.plainText?.trim() || item.name.trim() || "Unnamed";
}

export function nearestFirst<T extends Token>(tokens: T[], { item: { position } }: Token): T[] {
  const distance = ({ item }: Token) =>
    Math.hypot(item.position.x - position.x, item.position.y - position.y);
  return tokens.toSorted((a, b) => distance(a) - distance(b));
}

export class Tokens {
  readonly #opened = new Map<unknown, Tie>();
  #listed: { items?: Item[]; key?: string; tokens: Token[] } = { tokens: [] };

  constructor(
    private readonly scene: Scene,
    private readonly vault: Vault,
  ) {}

  get all(): Token[] {
    const [items, key] = [this.scene.characters, this.vault.key];
    if (this.#listed.items !== items || this.#listed.key !== key)
      this.#listed = { items, key, tokens: items.map((item) => this.#read(item)) };
    return this.#listed.tokens;
  }

  find(id: string | null): Tied | undefined {
    return this.all.filter(isTied).find((each) => each.id === id);
  }

  /** Ties each token as given, or unties it. */
  tie(changes: [Token, Tie | undefined][]): Promise<void> {
    const values = changes.map(([{ item, tie: old }, tie]): [string, unknown] => {
      if (!tie) return [item.id, undefined];
      // New numbers or a new player leave a fighter in their holds.
      const isSame = old?.sheet.name === tie.sheet.name;
      const id = isSame ? Object(item.metadata[TIE]).id : randomId();
      const box = this.vault.seal(JSON.stringify(tie), TIE);
      return [item.id, { id, player: tie.player, box }];
    });
    return this.scene.writeOnItems(TIE, new Map(values));
  }

  #read(item: Item): Token {
    const { id, player = null, box } = Object(item.metadata[TIE]);
    const tie = this.#open(box);
    // A referee must tie again a token whose tie will not open.
    const isSound = typeof id === "string" && (tie || !this.vault.key);
    const tokenId = isSound ? `${item.id}:${id}` : undefined;
    return { item, name: nameOf(item), id: tokenId, player: tie ? tie.player : player, tie };
  }

  #open(box: unknown): Tie | undefined {
    try {
      const text = this.#opened.has(box) ? "" : this.vault.open(box, TIE);
      if (text) this.#opened.set(box, JSON.parse(text));
      return this.#opened.get(box);
    } catch {
      return undefined;
    }
  }
}
