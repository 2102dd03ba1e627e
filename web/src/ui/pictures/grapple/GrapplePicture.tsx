import type { View } from "../../../runtime/protocol";
import { fighterIn } from "../../context";
import { initial } from "../../format";
import { useTween } from "../useTween";
import { bands, strokesOf } from "./bodies";
import { between, flatten, GROUND, type Grapple, layOut, type Placed, WIDTH } from "./layout";
import { type Point, skeleton } from "./poses";

const OUTLINE = 3;

export function GrapplePicture({ view, picture }: { view: View; picture: Grapple }) {
  const everyone = layOut(picture);
  return (
    <svg
      class="picture"
      viewBox={`0 0 ${WIDTH} ${GROUND + 12}`}
      role="img"
      aria-label={view.caption}
    >
      <ellipse class="floor" cx={WIDTH / 2} cy={GROUND} rx={WIDTH / 2 - 6} ry={10} />
      {everyone.map((victim) => (
        <Strand
          key={victim.figure.fighter}
          victim={victim}
          holder={everyone.find(({ figure }) => figure.fighter === victim.figure.tethered)}
        />
      ))}
      {everyone.map((placed) => (
        <Body
          key={placed.figure.fighter}
          placed={placed}
          name={fighterIn(view, placed.figure.fighter)?.name ?? ""}
        />
      ))}
    </svg>
  );
}

function Strand({ holder, victim }: { holder: Placed | undefined; victim: Placed }) {
  if (!holder) return null;
  const [start, end] = [holder.joints.hand, between(victim.joints.neck, victim.joints.hip, 0.6)];
  const [x, y] = between(start, end, 0.5);
  return <path class={`strand side-${holder.figure.side}`} d={`M${start}Q${x},${y + 18} ${end}`} />;
}

function Body({ placed, name }: { placed: Placed; name: string }) {
  const { figure, facing, scale, grips, pose, belly } = placed;
  const joints = skeleton(useTween(flatten(placed.joints)));
  const from = ([x, y]: Point, forward: number, up: number): Point => [
    x + facing * forward * scale,
    y - up * scale,
  ];
  const strokes = strokesOf(figure.shape, { joints, from, grips });
  const [x, y] = joints.head;
  return (
    <g class={`body side-${figure.side} ${figure.status}`} data-pose={pose}>
      {belly && (
        <circle
          class={`belly side-${belly.side}`}
          cx={belly.centre[0]}
          cy={belly.centre[1]}
          r={belly.radius}
        />
      )}
      {strokes.map(({ path, width }, index) => (
        <path key={index} class="outline" d={path} stroke-width={width * scale + OUTLINE} />
      ))}
      {strokes.map(({ path, width, isFar }, index) => (
        <path key={index} class={isFar ? "far" : "near"} d={path} stroke-width={width * scale} />
      ))}
      {(figure.bound || figure.tethered) &&
        bands({ joints, from, grips: joints }).map(({ path, width }) => (
          <path key={path} class="band" d={path} stroke-width={width * scale} />
        ))}
      <text x={x} y={y} font-size={11 * scale}>
        {initial(name)}
      </text>
    </g>
  );
}
