import type { ComponentType } from "preact";
import type { View } from "../../runtime/protocol";
import { GrapplePicture } from "./grapple/GrapplePicture";

const PICTURES: Record<string, ComponentType<{ view: View }>> = { grapple: GrapplePicture };

/** A ruleset with no picture of its own still plays: its caption stands alone. */
export function Picture({ view }: { view: View }) {
  const Drawn = PICTURES[view.picture.kind];
  return Drawn ? <Drawn view={view} /> : null;
}
