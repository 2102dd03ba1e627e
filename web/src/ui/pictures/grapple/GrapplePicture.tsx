import type { View } from "../../../runtime/protocol";
import { fighterIn } from "../../context";
import { initial } from "../../format";
import { useTween } from "../useTween";
import { strokesOf } from "./bodies";
import { flatten, GROUND, type Grapple, layOut, type Placed, WIDTH } from "./layout";
import { type Point, skeleton } from "./poses";

const OUTLINE = 3;

export function GrapplePicture({ view, picture }: { view: View; picture: Grapple }) {
  return (
    <svg
      class="picture"
      viewBox={`0 0 ${WIDTH} ${GROUND + 12}`}
      role="img"
      aria-label={view.caption}
    >
      <ellipse class="floor" cx={WIDTH / 2} cy={GROUND} rx={WIDTH / 2 - 6} ry={10} />
      {layOut(picture).map((placed) => (
        <Body
          key={placed.figure.fighter}
          placed={placed}
          name={fighterIn(view, placed.figure.fighter)?.name ?? ""}
        />
      ))}
    </svg>
  );
}

function Body({ placed, name }: { placed: Placed; name: string }) {
  const { figure, facing, scale, grips, pose } = placed;
  const joints = skeleton(useTween(flatten(placed.joints)));
  const from = ([x, y]: Point, forward: number, up: number): Point => [
    x + facing * forward * scale,
    y - up * scale,
  ];
  const strokes = strokesOf(figure.shape, { joints, from, grips });
  const [x, y] = joints.head;
  return (
    <g class={`body side-${figure.side} ${figure.status}`} data-pose={pose}>
      {strokes.map(({ path, width }, index) => (
        <path key={index} class="outline" d={path} stroke-width={width * scale + OUTLINE} />
      ))}
      {strokes.map(({ path, width, isFar }, index) => (
        <path key={index} class={isFar ? "far" : "near"} d={path} stroke-width={width * scale} />
      ))}
      <text x={x} y={y} font-size={11 * scale}>
        {initial(name)}
      </text>
    </g>
  );
}
