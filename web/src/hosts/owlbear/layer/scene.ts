// This frame's copy of the open scene. The SDK only answers later, and a store must answer at once.
import OBR, { type Item, type Metadata } from "@owlbear-rodeo/sdk";
import { Observable } from "../../../runtime/observable";
import { patiently } from "./patience";

const RETRY_MS = 2000;

const isReady = () => patiently(() => OBR.scene.isReady());
const isCharacter = ({ layer }: Item) => layer === "CHARACTER";

export class Scene extends Observable {
  /** Set once the copy is whole. It differs for each time that a scene is opened. */
  visit: number | undefined;
  metadata: Metadata = {};
  characters: Item[] = [];
  /** Pixels in a square of the grid. */
  dpi = 0;
  #changes = 0;
  #latest: Item[] = [];

  async load(): Promise<void> {
    OBR.scene.onReadyChange((isOpen) => void this.#enter(isOpen));
    OBR.scene.onMetadataChange((metadata) => {
      this.metadata = metadata;
      if (this.visit) this.changed();
    });
    OBR.scene.items.onChange((items) => void this.#follow(items));
    await this.#enter(await isReady());
  }

  async write(update: Metadata): Promise<void> {
    const { visit } = this;
    await this.#inScene(() => OBR.scene.setMetadata(update));
    if (visit === this.visit) this.metadata = { ...this.metadata, ...update };
  }

  /** Sets one key of metadata on each of these items, or removes it. */
  async writeOnItems(key: string, values: Map<string, unknown>): Promise<void> {
    function update(items: Item[]) {
      for (const { id, metadata } of items) {
        if (values.get(id) === undefined) delete metadata[key];
        else metadata[key] = values.get(id);
      }
    }
    // Given the items and not their ids, the SDK would write back this copy's stale metadata.
    await this.#inScene(() => OBR.scene.items.updateItems([...values.keys()], update));
    await this.#follow(await this.#inScene(() => OBR.scene.items.getItems()));
  }

  /** A request that has had to wait must not reach the next scene. */
  #inScene<T>(request: () => Promise<T>): Promise<T> {
    const { visit } = this;
    return patiently(async () => {
      if (!visit || visit !== this.visit) throw new Error("no scene is open");
      return request();
    });
  }

  async #enter(isOpen: boolean): Promise<void> {
    const change = ++this.#changes;
    [this.visit, this.metadata, this.characters] = [undefined, {}, []];
    this.changed();
    if (!isOpen) return;
    try {
      this.dpi = await patiently(() => OBR.scene.grid.getDpi());
      const metadata = await patiently(() => OBR.scene.getMetadata());
      if (change !== this.#changes) return;
      this.metadata = metadata;
      const items = await patiently(() => OBR.scene.items.getItems(isCharacter));
      if (change !== this.#changes) return;
      [this.visit, this.characters] = [change, items];
      this.changed();
    } catch (error) {
      // A scene may say that it is ready before its data can be had.
      console.warn(error);
      setTimeout(() => change === this.#changes && this.#enter(true), RETRY_MS);
    }
  }

  async #follow(items: Item[]): Promise<void> {
    const { visit } = this;
    this.#latest = items.filter(isCharacter);
    const ids = new Set(this.#latest.map(({ id }) => id));
    // Tokens that go because their scene is closing have not been deleted, and keep their holds.
    const hasLost = this.characters.some(({ id }) => !ids.has(id));
    if (hasLost && !(await isReady())) return;
    if (!visit || visit !== this.visit) return;
    this.characters = this.#latest;
    this.changed();
  }
}
