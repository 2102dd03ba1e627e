import type { ComponentType } from "preact";
import type { View } from "../../runtime/protocol";
import { ArmsPicture } from "./ArmsPicture";
import { BrawlPicture } from "./BrawlPicture";
import { GrapplePicture } from "./grapple/GrapplePicture";
import { LandingPicture } from "./LandingPicture";
import { TurnsPicture } from "./TurnsPicture";

const PICTURES: Record<string, ComponentType<{ view: View }>> = {
  grapple: GrapplePicture,
  turns: TurnsPicture,
  brawl: BrawlPicture,
  landing: LandingPicture,
  arms: ArmsPicture,
};

/** A ruleset with no picture of its own still plays: its caption stands alone. */
export function Picture({ view }: { view: View }) {
  const Drawn = PICTURES[view.picture.kind];
  return Drawn ? <Drawn view={view} /> : null;
}
