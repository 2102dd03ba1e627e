import type { View } from "../../runtime/protocol";
import { fighterIn } from "../context";
import { GrapplePicture } from "./grapple/GrapplePicture";
import type { Grapple } from "./grapple/layout";

export type Turns = Grapple & { order: string[] };

/** The fighters, over the order of their turns. */
export function TurnsPicture({ view, picture }: { view: View; picture: Turns }) {
  const { order, attacker } = picture;
  return (
    <>
      <GrapplePicture view={view} picture={picture} />
      <ol class="track" aria-label="Turn order">
        {order.map((id) => (
          <li key={id} class={`side-${fighterIn(view, id)?.side}`} aria-current={id === attacker}>
            {fighterIn(view, id)?.name}
          </li>
        ))}
      </ol>
    </>
  );
}
