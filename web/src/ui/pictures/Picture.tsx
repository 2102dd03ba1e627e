import type { View } from "../../runtime/protocol";
import { type Arms, ArmsPicture } from "./ArmsPicture";
import { type Brawl, BrawlPicture } from "./BrawlPicture";
import { GrapplePicture } from "./grapple/GrapplePicture";
import type { Grapple } from "./grapple/layout";
import { type Landing, LandingPicture } from "./LandingPicture";
import { type Turns, TurnsPicture } from "./TurnsPicture";

/** To the protocol a picture is any JSON, since each ruleset makes its own. These are drawn. */
type Drawable =
  | ({ kind: "grapple" } & Grapple)
  | ({ kind: "turns" } & Turns)
  | ({ kind: "brawl" } & Brawl)
  | ({ kind: "landing" } & Landing)
  | ({ kind: "arms" } & Arms);

/** A ruleset with no picture of its own still plays: its caption stands alone. */
export function Picture({ view }: { view: View }) {
  const picture = view.picture as Drawable;
  switch (picture.kind) {
    case "grapple":
      return <GrapplePicture view={view} picture={picture} />;
    case "turns":
      return <TurnsPicture view={view} picture={picture} />;
    case "brawl":
      return <BrawlPicture view={view} picture={picture} />;
    case "landing":
      return <LandingPicture view={view} picture={picture} />;
    case "arms":
      return <ArmsPicture view={view} picture={picture} />;
    default:
      return null;
  }
}
