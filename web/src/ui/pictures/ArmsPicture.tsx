import type { View } from "../../runtime/protocol";
import { initial } from "../format";
import { useTween } from "./useTween";

export type Arms = { angle: number };

const [X, TABLE, FOREARM, DIAL] = [180, 128, 66, 92];
const TICKS = Array.from({ length: 13 }, (_, index) => 15 * index - 90);

/** Returns a point on the dial. A lead for the left side swings the hands to the right. */
function onDial(degrees: number, radius: number): [number, number] {
  const angle = (degrees * Math.PI) / 180;
  return [X + radius * Math.sin(angle), TABLE - 10 - radius * Math.cos(angle)];
}

export function ArmsPicture({ view, picture }: { view: View; picture: Arms }) {
  const target = picture.angle;
  const [angle = 0] = useTween([target]);
  const [handX, handY] = onDial(angle, FOREARM);
  return (
    <svg
      class="picture diagram tall"
      viewBox="0 0 360 150"
      role="img"
      aria-label={view.caption}
      data-angle={Math.round(angle)}
    >
      {TICKS.map((tick) => (
        <path
          key={tick}
          class="faint"
          stroke-width={2}
          d={`M${onDial(tick, DIAL - 4)}L${onDial(tick, DIAL + 4)}`}
        />
      ))}
      {target !== 0 && (
        <g class={target > 0 ? "side-a" : "side-b"}>
          <path
            class="inked"
            stroke-width={4}
            d={`M${onDial(0, DIAL)}A${DIAL},${DIAL} 0 0 ${angle > 0 ? 1 : 0} ${onDial(angle, DIAL)}`}
          />
          <text class="label loud" x={X} y={9}>
            {Math.abs(Math.round(angle))}°
          </text>
        </g>
      )}
      {view.sides.map(({ id, fighters }, index) => {
        const away = index ? 1 : -1;
        const at = (out: number, y: number) => `${X + away * out + angle / 9},${y}`;
        const arm = `M${at(112, 76)}L${X + away * 16},${TABLE - 7}L${handX + away * 3},${handY}`;
        return (
          <g key={id} class={`side-${id}`}>
            <path
              class="inked"
              stroke-width={34}
              d={`M${at(120, 82)}L${X + away * 138},${TABLE}`}
            />
            <path class="inked" stroke-width={34} d={`M${at(113, 43)}h0`} />
            <text class="label reversed" x={X + away * 113 + angle / 9} y={43}>
              {initial(fighters[0]?.name)}
            </text>
            <path class="edged" stroke-width={16} d={arm.replace(/^M[^L]*L/, "M")} />
            <path class="inked" stroke-width={13} d={arm} />
            <circle
              class="filled edged"
              stroke-width={1.5}
              cx={handX + away * 4}
              cy={handY - away * 2}
              r={9}
            />
          </g>
        );
      })}
      <rect class="floor" x={10} y={TABLE} width={340} height={20} rx={5} />
    </svg>
  );
}
