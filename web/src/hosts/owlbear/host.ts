// Owlbear Rodeo as the host of a shared table. Each frame is a tab of its own.
import OBR from "@owlbear-rodeo/sdk";
import { Channel } from "../../room/channel";
import type { Host } from "../../room/host";
import { Seat } from "../../room/seat";
import { Frames } from "./layer/frames";
import { text, warn } from "./layer/notices";
import { Party } from "./layer/party";
import { RoomData } from "./layer/room";
import { Scene } from "./layer/scene";
import { transport } from "./layer/transport";
import { MetadataStore } from "./store";
import { tabletop } from "./tabletop";
import { Tokens } from "./tokens";
import { Vault } from "./vault";

export type Table = Awaited<ReturnType<typeof sitDown>>;

export async function sitDown() {
  await new Promise<void>((resolve) => OBR.onReady(resolve));
  const [party, room, scene] = [new Party(), new RoomData(), new Scene()];
  await Promise.all([party.load(), room.load(), scene.load()]);
  const vault = new Vault(room);
  const store = new MetadataStore(party, room, scene, vault);
  const tokens = new Tokens(scene, vault);
  const frames = new Frames(`${OBR.room.id} ${party.me()}`, party);
  const host: Host = {
    identity: party,
    transport: transport(party, frames),
    store,
    tabletop: tabletop(party, store, scene, tokens),
    text,
    warn,
  };
  const channel = new Channel(host);
  vault.shareOver(channel, host);
  return {
    party,
    room,
    scene,
    vault,
    tokens,
    host,
    channel,
    frames,
    seat: new Seat(host, channel),
  };
}
