// Each pose faces right, stands on y = 0 with y upward, and is about 100 tall when upright.

export const JOINTS = [
  "head",
  "neck",
  "hip",
  "elbow",
  "hand",
  "farElbow",
  "farHand",
  "knee",
  "foot",
  "farKnee",
  "farFoot",
] as const;

export type Point = readonly [x: number, y: number];
export type Skeleton = Record<(typeof JOINTS)[number], Point>;

export function skeleton(coordinates: readonly number[]): Skeleton {
  const point = (index: number): Point => [
    coordinates[2 * index] ?? 0,
    coordinates[2 * index + 1] ?? 0,
  ];
  return Object.fromEntries(JOINTS.map((joint, index) => [joint, point(index)])) as Skeleton;
}

// biome-ignore format: one column for each of JOINTS
export const POSES = {
  stand:   [  5,91,   3,76,   0,46,  12,61,  25,67,  -9,62,   1,52,  10,25,  12,3,  -5,24, -14,3],
  guard:   [ 11,88,   7,74,   0,44,  22,62,  31,76,   8,57,  21,68,  14,25,  16,3,  -9,23, -21,3],
  kneel:   [  9,68,   5,54,  -2,25,  17,42,  29,47,  -7,40,   3,30,  17,23,  18,3,  -4,4,  -27,4],
  cling:   [ 14,68,   6,55,  -8,30,  19,48,  30,58,  14,42,  26,44,  12,26,   8,8,  -4,10, -20,0],
  curled:  [ 14,43,   3,36, -16,14,  10,24,  22,30,   4,22,  17,26,   8,17,   4,3,   12,13,  12,3],
  prowl:   [ 33,48,  19,40, -18,38,  22,21,  25,3,   14,21,  11,3,  -12,21, -16,3, -24,21, -30,3],
  reach:   [ 20,85,  13,71,   0,43,  29,67,  45,71,  23,58,  39,58,  17,26,  18,3, -11,23, -26,3],
  recoil:  [-10,89,  -6,75,   0,45,   8,66,  18,79, -20,66, -28,78,  13,26,  20,3,  -5,24, -17,3],
  clinch:  [ 19,78,  12,64,  -7,41,  27,56,  42,64,  22,46,  40,45,   9,25,   8,3, -19,22, -34,3],
  ground:  [ 19,40,   9,29, -20,20,  24,20,  39,28,  13,13,  26,3,  -12,4,  -36,4, -29,6,  -52,4],
  pinning: [ 38,48,  26,39,  -4,31,  33,26,  38,13,  24,24,  27,11,   4,5,  -19,4, -19,14, -38,4],
  pinned:  [-39,11, -24,8,    8,8,  -31,23, -46,29, -14,4,    0,3,   23,23,  38,4,  29,8,   50,4],
  sprawl:  [-33,29, -22,19,   7,7,  -30,5,  -15,3,   -9,28,   3,37,  23,22,  38,4,  28,7,   50,4],
  fallen:  [-39,10, -24,7,    8,7,  -36,4,  -54,3,  -12,4,    2,3,   28,10,  48,4,  28,5,   50,3],
} as const;

export type PoseName = keyof typeof POSES;
