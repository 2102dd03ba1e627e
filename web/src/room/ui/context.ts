import type { Action, Done, Outcome } from "../../runtime/protocol";
import { required } from "../../ui/context";
import type { Seat } from "../seat";

export interface Room {
  seat: Seat;
  /** Set if a step's secret choice is made in the step itself, and not in the big window. */
  asksSecrets?: boolean;
  /** Carries out a button's order. The host asks for whatever more it needs, and opens windows. */
  run(order: Action["order"]): Promise<Outcome<Done | null>>;
}

export const [RoomProvider, useRoom] = required<Room>("Room");
