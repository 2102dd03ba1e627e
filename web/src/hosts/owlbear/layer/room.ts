// This frame's copy of the room's metadata, which holds 16 kB for all extensions together.
import OBR, { type Metadata } from "@owlbear-rodeo/sdk";
import { Observable } from "../../../runtime/observable";
import { patiently } from "./patience";

/** The smaller of the two things that 16 kB may mean. */
const MOST_BYTES = 16_000;

export class RoomData extends Observable {
  metadata: Metadata = {};

  async load(): Promise<void> {
    OBR.room.onMetadataChange((metadata) => this.#follow(metadata));
    await this.#fetch();
  }

  async write(update: Metadata): Promise<void> {
    const size = new TextEncoder().encode(JSON.stringify({ ...this.metadata, ...update })).length;
    if (size >= MOST_BYTES)
      throw new Error("it would overfill the 16 kB that all of this room's extensions share");
    await patiently(() => OBR.room.setMetadata(update));
    await this.#fetch();
  }

  async #fetch(): Promise<void> {
    this.#follow(await patiently(() => OBR.room.getMetadata()));
  }

  #follow(metadata: Metadata): void {
    this.metadata = metadata;
    this.changed();
  }
}
