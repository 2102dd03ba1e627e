import type { View } from "../../runtime/protocol";
import { fighterIn } from "../context";
import { GrapplePicture } from "./grapple/GrapplePicture";

/** The fighters, over the order of their turns. */
export function TurnsPicture({ view }: { view: View }) {
  const { order, attacker } = view.picture as unknown as {
    order: string[];
    attacker: string | null;
  };
  return (
    <>
      <GrapplePicture view={view} />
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
