import type { SideId, View } from "../../runtime/protocol";
import { GrapplePicture } from "./grapple/GrapplePicture";

interface Ladder {
  holds: string[];
  hold: { name: string; side: SideId } | null;
}

/** The fighters, over the ladder of holds when one of them has one. */
export function BrawlPicture({ view }: { view: View }) {
  const { holds, hold } = view.picture as unknown as Ladder;
  return (
    <>
      <GrapplePicture view={view} />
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
