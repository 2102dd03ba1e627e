// This frame's copy of the open scene. The SDK only answers later, and a store must answer at once.
import OBR, { type Item, type Metadata } from "@owlbear-rodeo/sdk";
import { Observable } from "../../../runtime/observable";

const RETRY_MS = 2000;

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
    OBR.scene.onReadyChange((isReady) => void this.#enter(isReady));
    OBR.scene.onMetadataChange((metadata) => {
      this.metadata = metadata;
      if (this.visit) this.changed();
    });
    OBR.scene.items.onChange((items) => void this.#follow(items));
    await this.#enter(await OBR.scene.isReady());
  }

  async write(update: Metadata): Promise<void> {
    const { visit } = this;
    if (!visit) throw new Error("no scene is open");
    await OBR.scene.setMetadata(update);
    if (visit === this.visit) this.metadata = { ...this.metadata, ...update };
  }

  /** Sets one key of metadata on each of these items, or removes it. */
  async writeOnItems(key: string, values: Map<string, unknown>): Promise<void> {
    await OBR.scene.items.updateItems([...values.keys()], (items) => {
      for (const { id, metadata } of items) {
        if (values.get(id) === undefined) delete metadata[key];
        else metadata[key] = values.get(id);
      }
    });
    await this.#follow(await OBR.scene.items.getItems());
  }

  async #enter(isReady: boolean): Promise<void> {
    const change = ++this.#changes;
    [this.visit, this.metadata, this.characters] = [undefined, {}, []];
    this.changed();
    if (!isReady) return;
    try {
      this.dpi = await OBR.scene.grid.getDpi();
      this.metadata = await OBR.scene.getMetadata();
      const items = await OBR.scene.items.getItems(isCharacter);
      if (change !== this.#changes) return;
      [this.visit, this.characters] = [change, items];
      this.changed();
    } catch (error) {
      // A large scene may keep the host from answering in time.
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
    if (hasLost && !(await OBR.scene.isReady())) return;
    if (!visit || visit !== this.visit) return;
    this.characters = this.#latest;
    this.changed();
  }
}
