// Turns a skeleton into thick rounded strokes. A stroke of no length is a dot.
import { between } from "./layout";
import type { Point, Skeleton } from "./poses";

interface Stroke {
  path: string;
  width: number;
  isFar?: boolean;
}

interface Stance {
  joints: Skeleton;
  /** Offsets a point in the figure's own units: forward, and up. */
  from: (point: Point, forward: number, up: number) => Point;
  grips: Skeleton | undefined;
}

const line = (width: number, ...points: [Point, ...Point[]]): Stroke => ({
  path: `M${[points[0], ...points].join("L")}`,
  width,
});

function curve(width: number, start: Point, ...points: Point[]): Stroke {
  const bends = points.slice(0, -1).map((control, index) => {
    const next = points[index + 1] ?? control;
    return `Q${control} ${index === points.length - 2 ? next : between(control, next, 0.5)}`;
  });
  return { path: `M${start}${bends.join("")}`, width };
}

const far = (stroke: Stroke): Stroke => ({ ...stroke, isFar: true });

function limbed(j: Skeleton, limb: number, torso: number): Stroke[] {
  return [
    far(line(limb, j.neck, j.farElbow, j.farHand)),
    far(line(limb + 1.5, j.hip, j.farKnee, j.farFoot)),
    line(limb + 1.5, j.hip, j.knee, j.foot),
    line(torso, between(j.neck, j.hip, 0.08), j.hip),
    line(limb, j.neck, j.elbow, j.hand),
  ];
}

const humanoid = ({ joints }: Stance) => [...limbed(joints, 7, 15), line(18, joints.head)];

const beast = ({ joints: j, from }: Stance) => [
  far(curve(4, j.hip, from(j.hip, -18, 0), from(j.hip, -22, 10))),
  ...limbed(j, 10, 26),
  line(8, from(j.head, -6, 11)),
  line(22, j.head),
  line(10, from(j.head, 4, -3), from(j.head, 14, -4)),
];

const spirit = ({ joints: j, from }: Stance) => [
  far(curve(5, j.neck, j.farElbow, j.farHand)),
  far(curve(6, j.hip, j.knee, from(j.farFoot, 14, 8))),
  curve(10, j.hip, j.farKnee, from(j.farFoot, -6, 14)),
  line(19, between(j.neck, j.hip, 0.15), j.hip),
  curve(5, j.neck, j.elbow, j.hand),
  line(9, j.head, from(j.head, -10, 7)),
  line(18, j.head),
];

function coils({ grips, from }: Stance, width: number, parts: number[]): Stroke[] {
  if (!grips) return [];
  const isUpright = Math.abs(grips.neck[1] - grips.hip[1]) > Math.abs(grips.neck[0] - grips.hip[0]);
  const [across, along] = isUpright ? [11, 3] : [3, 8];
  return parts.map((part) => {
    const centre = between(grips.neck, grips.hip, part);
    return line(width, from(centre, -across, -along), from(centre, across, along));
  });
}

/** Ropes or a strand, round the body that the stance grips. */
export const bands = (stance: Stance) => coils(stance, 2.5, [0.35, 0.55, 0.75]);

function serpent(stance: Stance): Stroke[] {
  const { joints: j, from } = stance;
  const base: Point = [j.hip[0], j.foot[1] - 2];
  const tail = from(base, -26, 0);
  return [
    far(curve(6, tail, from(base, -44, 0), from(base, -44, 14))),
    curve(11, tail, from(base, 34, -2), from(j.hip, 4, -12), from(j.hip, -22, 8), j.neck, j.head),
    ...coils(stance, 7, [0.3, 0.7, 1.1]),
    line(16, j.head),
    line(10, j.head, from(j.head, 10, -2)),
  ];
}

function tentacled(stance: Stance): Stroke[] {
  const { joints: j, from } = stance;
  const root = between(j.neck, j.hip, 0.6);
  const curl = (bend: Point, tip: Point, turn: number) =>
    curve(6, root, bend, from(tip, 0, -2), from(tip, 12 * turn, 1), from(tip, 11 * turn, 11));
  return [
    far(curve(6, root, j.farElbow, j.farHand)),
    far(curl(j.hip, between(j.foot, j.farFoot, 0.5), -1)),
    curl(j.farKnee, j.farFoot, -1),
    curl(j.knee, j.foot, 1),
    curve(6, root, j.elbow, j.hand),
    ...coils(stance, 5, [0.35, 0.75]),
    line(24, root, j.head),
    line(34, from(j.head, -3, -3)),
  ];
}

const BODIES: Record<string, (stance: Stance) => Stroke[]> = { beast, spirit, serpent, tentacled };

export const strokesOf = (shape: string, stance: Stance): Stroke[] =>
  (BODIES[shape] ?? humanoid)(stance);
