import type { View } from "../../runtime/protocol";
import { initial } from "../format";
import { useTween } from "./useTween";

export type Landing = {
  weapon: "held" | "landed" | "caught" | "dangling";
  distance: number;
  direction: number | null;
  furthest: number;
  unit: string;
};

const [X, Y, RADIUS] = [130, 100, 80];
const DIRECTIONS = [1, 2, 3, 4, 5, 6, 7, 8];
/** Where the weapon is when it has not flown: x, y and its turn. */
const AT_HAND = {
  held: [-16, -14, -50],
  dangling: [6, 24, 170],
  caught: [-52, -16, -20],
  landed: [14, 16, 80],
};

/** Returns the point in a direction, as seen from above with the referee at the bottom. */
function toward(direction: number, radius: number): [number, number] {
  const angle = ((direction - 1) * Math.PI) / 4;
  return [X - radius * Math.sin(angle), Y + radius * Math.cos(angle)];
}

export function LandingPicture({ view, picture }: { view: View; picture: Landing }) {
  const { weapon, distance, direction, furthest, unit } = picture;
  const [dx = 0, dy = 0, rest = 0] = AT_HAND[weapon];
  // The scale starts at the edge of the owner's token.
  const radiusOf = (units: number) => 14 + ((RADIUS - 14) * units) / furthest;
  const [x, y, turn] = useTween(
    direction && distance
      ? [...toward(direction, radiusOf(distance)), 400]
      : [X + dx, Y + dy, rest],
  );
  const token = (index: 0 | 1, centre: number) => (
    <g class={`side-${view.sides[index].id}`}>
      <circle class="filled" cx={centre} cy={Y} r={11} />
      <text class="label reversed" x={centre} y={Y}>
        {initial(view.sides[index].fighters[0]?.name)}
      </text>
    </g>
  );
  return (
    <svg
      class="picture diagram tall"
      viewBox="0 0 260 216"
      role="img"
      aria-label={view.caption}
      data-direction={direction}
    >
      <circle class="floor" cx={X} cy={Y} r={RADIUS} />
      {[furthest / 2, furthest].map((units) => (
        <circle key={units} class="faint" cx={X} cy={Y} r={radiusOf(units)} />
      ))}
      {DIRECTIONS.map((each) => {
        const [labelX, labelY] = toward(each, RADIUS + 10);
        return (
          <g key={each} class="marked">
            <path
              class={each === direction ? "inked" : "faint"}
              d={`M${X},${Y}L${toward(each, RADIUS)}`}
            />
            <text class={`label ${each === direction ? "loud" : ""}`} x={labelX} y={labelY}>
              {each}
            </text>
          </g>
        );
      })}
      <text class="label" x={X} y={Y + RADIUS + 26}>
        Referee
      </text>
      <text class="label" x={X + RADIUS + 14} y={Y + RADIUS + 10}>
        Rim: {furthest} {unit}
      </text>
      {(weapon === "held" || weapon === "caught") && token(0, X - 38)}
      {token(1, X)}
      <g transform={`translate(${x} ${y}) rotate(${turn})`}>
        <path class="edged" stroke-width={7} d="M0,-14V13M-6,6H6" />
        <path class="inked" stroke-width={3} d="M0,-14V13M-6,6H6" />
      </g>
    </svg>
  );
}
