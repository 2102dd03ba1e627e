import type { MeleeMove, MeleeView, Problem } from "../../runtime/protocol";
import type { OpenMelee } from "../../storage/melee";
import { required } from "../context";
import type { Attention } from "./useAttention";

export const [MeleeProvider, useMelee, useMeleeIfAny] = required<{
  view: MeleeView;
  send: (move: MeleeMove) => Promise<Problem | null>;
  maneuvers: OpenMelee["maneuvers"];
  attention: Attention;
}>("Melee");
