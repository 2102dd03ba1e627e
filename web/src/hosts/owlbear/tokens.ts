// The scene's tokens, and the fighter that each is tied to.
//
// A tie is in its token's own metadata, so that a copy of the token is tied too.
import { type Item, isImage } from "@owlbear-rodeo/sdk";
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

export function radiusOf(item: Item, dpi: number): number {
  const squares = isImage(item) ? item.image.height / item.grid.dpi : 1;
  return (squares * dpi * Math.abs(item.scale.y)) / 2;
}

const distance = ({ position: one }: Item, { position: other }: Item) =>
  Math.hypot(one.x - other.x, one.y - other.y);

export const nearestFirst = <T extends Token>(tokens: T[], { item }: Token): T[] =>
  tokens.toSorted((a, b) => distance(a.item, item) - distance(b.item, item));

/** Returns the gap between the edges of two tokens, in squares. */
export const squaresBetween = (one: Item, other: Item, dpi: number): number =>
  (distance(one, other) - radiusOf(one, dpi) - radiusOf(other, dpi)) / dpi;

/** The id is sealed in, or a player could take over a fighter by giving it their own tie's box. */
const labelOf = (id: unknown) => `${TIE} ${id}`;

export class Tokens {
  readonly #opened = new Map<string, Tie>();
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
      const isSame = old !== undefined && old.sheet.name === tie.sheet.name;
      const id = isSame ? Object(item.metadata[TIE]).id : randomId();
      const box = this.vault.seal(JSON.stringify(tie), labelOf(id));
      return [item.id, { id, player: tie.player, box }];
    });
    return this.scene.writeOnItems(TIE, new Map(values));
  }

  #read(item: Item): Token {
    const { id, player = null, box } = Object(item.metadata[TIE]);
    const tie = this.#open(box, labelOf(id));
    // A referee must tie again a token whose tie will not open.
    const isSound = typeof id === "string" && (tie || !this.vault.key);
    const tokenId = isSound ? `${item.id}:${id}` : undefined;
    return { item, name: nameOf(item), id: tokenId, player: tie ? tie.player : player, tie };
  }

  #open(box: unknown, label: string): Tie | undefined {
    const name = JSON.stringify([box, label]);
    try {
      const text = this.#opened.has(name) ? "" : this.vault.open(box, label);
      if (text) this.#opened.set(name, JSON.parse(text));
      return this.#opened.get(name);
    } catch {
      return undefined;
    }
  }
}
