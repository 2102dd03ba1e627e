import type { SideId, View } from "../../runtime/protocol";
import { GrapplePicture } from "./grapple/GrapplePicture";
import type { Grapple } from "./grapple/layout";

export type Brawl = Grapple & {
  holds: string[];
  hold: { name: string; side: SideId } | null;
};

/** The fighters, over the ladder of holds when one of them has one. */
export function BrawlPicture({ view, picture }: { view: View; picture: Brawl }) {
  const { holds, hold } = picture;
  return (
    <>
      <GrapplePicture view={view} picture={picture} />
      {hold && (
        <ol class={`track side-${hold.side}`} aria-label="Holds, from lowest to highest">
          {holds.map((name) => (
            <li key={name} aria-current={name === hold.name}>
              {name}
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
