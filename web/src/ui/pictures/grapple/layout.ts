// Where each figure stands, and where its hands go.
import type { SideId } from "../../../runtime/protocol";
import { JOINTS, POSES, type Point, type PoseName, type Skeleton, skeleton } from "./poses";

export const WIDTH = 360;
export const GROUND = 142;

interface Figure {
  fighter: string;
  side: SideId;
  shape: string;
  size: string;
  status: "ready" | "in" | "out" | "down";
  prone: boolean;
  pinned: boolean;
  pins: string[];
  /** Whose back it hangs on, or is attached to. */
  rides?: string;
  /** Who has swallowed or engulfed it. */
  inside?: string;
  /** Whose strand has caught it. */
  tethered?: string;
  /** Whether it is in ropes or a net. */
  bound?: boolean;
  pose?: PoseName;
}

export type Grapple = {
  phase: "apart" | "caught" | "held";
  attacker: string | null;
  figures: Figure[];
};

interface Spot {
  figure: Figure;
  pose: PoseName;
  x: number;
  facing: number;
  scale: number;
  /** How far off the ground it is. */
  lift?: number;
  belly?: Belly;
}

/** The window in a monster through which one victim is seen. */
interface Belly {
  centre: Point;
  radius: number;
  side: SideId;
}

export interface Placed extends Spot {
  joints: Skeleton;
  /** The foe that it has hold of. */
  grips: Skeleton | undefined;
}

const SCALES: Record<string, number> = {
  fine: 0.3,
  diminutive: 0.35,
  tiny: 0.45,
  small: 0.72,
  large: 1.3,
  huge: 1.7,
  gargantuan: 2.1,
  colossal: 2.5,
};
const LARGEST_DRAWN = 1.3;
const SMALLEST_BELLY = 19;
const LONGEST_REACH = 52;
const WRAPS_AROUND = ["serpent", "tentacled"];
const DEPTH: Partial<Record<PoseName, number>> = {
  fallen: -2,
  sprawl: -2,
  pinned: -1,
  pinning: 1,
  cling: 1,
  curled: 5,
};

export function layOut(hold: Grapple): Placed[] {
  const sizeOf = (figure: Figure) => SCALES[figure.size] ?? 1;
  const zoom = Math.min(1.2, LARGEST_DRAWN / Math.max(...hold.figures.map(sizeOf)));
  const spots = hold.figures.map((figure) => spot(hold, figure, zoom * sizeOf(figure)));
  const moved = spots
    .map((each) => overVictim(each, spots))
    .map(onBack)
    .map(inBelly);
  const depth = ({ pose, figure, x }: Spot) =>
    (DEPTH[pose] ?? 0) -
    Math.abs(x - WIDTH / 2) / WIDTH +
    (WRAPS_AROUND.includes(figure.shape) ? 2 : 0);
  return moved.map((each) => withGrip(hold, each, moved)).sort((a, b) => depth(a) - depth(b));
}

function poseOf(hold: Grapple, figure: Figure): PoseName {
  if (figure.status === "down") return "fallen";
  if (figure.pose) return figure.pose;
  if (figure.status !== "in") {
    if (figure.prone) return "sprawl";
    if (figure.shape === "beast") return "prowl";
    return figure.fighter === hold.attacker && hold.phase === "apart" ? "reach" : "stand";
  }
  if (figure.pinned) return "pinned";
  if (figure.pins.length > 0) return "pinning";
  if (figure.prone) return "ground";
  if (hold.phase === "held") return "clinch";
  return figure.fighter === hold.attacker ? "reach" : "recoil";
}

function spot(hold: Grapple, figure: Figure, scale: number): Spot {
  const isIn = figure.status === "in";
  const peers = hold.figures.filter(
    (each) => each.side === figure.side && (each.status === "in") === isIn && !each.inside,
  );
  const foes = hold.figures.filter((each) => each.side !== figure.side && each.status === "in");
  const rank = peers.indexOf(figure);
  const pose = poseOf(hold, figure);
  const facing = figure.side === "a" ? 1 : -1;
  const at = (gap: number, toward = facing) => ({
    figure,
    pose,
    scale,
    facing: toward,
    x: WIDTH / 2 - toward * gap,
  });
  if (!isIn) {
    const first = hold.phase === "apart" && pose !== "sprawl" ? 66 : 112;
    return at(first + rank * Math.min(34, (160 - first) / peers.length));
  }
  if (pose === "pinned") return at(rank * 50);
  const spacing = Math.min(30, 150 / peers.length);
  // A gang closes on a lone foe from both sides.
  if (foes.length === 1 && rank % 2) return at(28 * scale + 44 + (rank >> 1) * spacing, -facing);
  return at(28 * scale + (foes.length === 1 ? rank >> 1 : rank) * spacing);
}

function overVictim(pinner: Spot, spots: Spot[]): Spot {
  const victim = spots.find(({ figure }) => pinner.figure.pins.includes(figure.fighter));
  if (!victim) return pinner;
  const rivals = spots.filter(({ figure }) => figure.pins.includes(victim.figure.fighter));
  const rank = rivals.indexOf(pinner);
  const facing = rank % 2 ? victim.facing : -victim.facing;
  const chest = victim.x - victim.facing * 20 * victim.scale;
  return { ...pinner, facing, x: chest - facing * (38 * pinner.scale + 12 * rank) };
}

function onBack(rider: Spot, _: number, spots: Spot[]): Spot {
  const host = spots.find(({ figure }) => figure.fighter === rider.figure.rides);
  if (!host) return rider;
  const isOnAllFours = host.pose === "prowl";
  const x = host.x - host.facing * (isOnAllFours ? 6 * host.scale : 26 * rider.scale);
  const lift = isOnAllFours
    ? 48 * host.scale - 24 * rider.scale
    : 72 * host.scale - 52 * rider.scale;
  return { ...rider, pose: "cling", facing: host.facing, x, lift: Math.max(0, lift) };
}

function inBelly(victim: Spot, _: number, spots: Spot[]): Spot {
  const host = spots.find(({ figure }) => figure.fighter === victim.figure.inside);
  if (!host) return victim;
  const all = spots.filter(({ figure }) => figure.inside === host.figure.fighter);
  const radius = Math.max(SMALLEST_BELLY, 22 * host.scale) / Math.sqrt(Math.max(1, all.length - 1));
  const { neck, hip } = jointsOf(host);
  const [middle, height] = between(neck, hip, 0.75);
  const x = middle - host.facing * (all.indexOf(victim) - (all.length - 1) / 2) * 1.7 * radius;
  const y = Math.min(GROUND - radius, height + radius / 4);
  const scale = radius / 36;
  const belly = { centre: [x, y], radius, side: host.figure.side } as const;
  return { ...victim, pose: "curled", x, scale, lift: GROUND - y - 25 * scale, belly };
}

function jointsOf({ pose, x, facing, scale, lift = 0 }: Spot): Skeleton {
  return skeleton(
    POSES[pose].map((value, index) =>
      index % 2 ? GROUND - lift - value * scale : x + facing * value * scale,
    ),
  );
}

function withGrip(hold: Grapple, own: Spot, spots: Spot[]): Placed {
  const joints = jointsOf(own);
  const canGrip = own.figure.status === "in" && own.pose !== "pinned" && own.pose !== "recoil";
  const nearest = spots
    .filter(({ figure }) => figure.side !== own.figure.side && figure.status === "in")
    .sort((a, b) => Math.abs(a.x - own.x) - Math.abs(b.x - own.x));
  const foe = nearest.find(({ figure }) => own.figure.pins.includes(figure.fighter)) ?? nearest[0];
  if (!canGrip || !foe || hold.phase === "apart") return { ...own, joints, grips: undefined };
  const grips = jointsOf(foe);
  // One side holds high and the other low, so that all four arms can be seen.
  const [high, low] = own.figure.side === "a" ? [0.05, 0.7] : [0.3, 0.95];
  const [elbow, hand] = arm(joints.neck, between(grips.neck, grips.hip, high), own.scale);
  const [farElbow, farHand] = arm(joints.neck, between(grips.neck, grips.hip, low), own.scale);
  return { ...own, joints: { ...joints, elbow, hand, farElbow, farHand }, grips };
}

export function between([x1, y1]: Point, [x2, y2]: Point, part: number): Point {
  return [x1 + (x2 - x1) * part, y1 + (y2 - y1) * part];
}

function arm(shoulder: Point, aim: Point, scale: number): [elbow: Point, hand: Point] {
  const length = Math.hypot(aim[0] - shoulder[0], aim[1] - shoulder[1]);
  const hand = between(shoulder, aim, Math.min(1, (LONGEST_REACH * scale) / length));
  const [x, y] = between(shoulder, hand, 0.5);
  const slack = Math.max(3, (LONGEST_REACH * scale - length) / 3);
  return [[x, Math.min(GROUND - 3, y + slack)], hand];
}

export const flatten = (joints: Skeleton): number[] => JOINTS.flatMap((joint) => joints[joint]);
