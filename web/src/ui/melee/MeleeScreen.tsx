import type { ComponentChildren } from "preact";
import type { MeleeMove, MeleeView } from "../../runtime/protocol";
import type { OpenMelee } from "../../storage/melee";
import { FightProvider } from "../context";
import { Story } from "../fight/Story";
import { TopBar } from "../fight/TopBar";
import { Credits } from "../Rules";
import { Board } from "./Board";
import { MeleeProvider } from "./context";
import { Panel } from "./Panel";
import { useAttention } from "./useAttention";

interface Props {
  melee: Pick<OpenMelee, "send" | "slice" | "maneuvers" | "showEarlier">;
  view: MeleeView;
  notices: ComponentChildren;
  /** The host's own buttons, for the menu. */
  tools: ComponentChildren;
  onLeave?: () => void;
}

/** Any other ruling may prepare an attempt, as a modifier does, so it leaves the fighter picked. */
const FINAL_RULINGS = ["record-hold", "end-hold", "remove", "hit-points", "end-turn", "next-round"];

export function MeleeScreen({ melee, view, notices, tools, onLeave }: Props) {
  const { slice, maneuvers, showEarlier } = melee;
  const attention = useAttention(view);

  async function send(move: MeleeMove) {
    const problem = await melee.send(move);
    const isFinal = move.op !== "rule" || FINAL_RULINGS.includes(move.ruling);
    if (!problem && isFinal) attention.unpick();
    return problem;
  }

  return (
    <FightProvider value={{ view, send, slice, showEarlier }}>
      <MeleeProvider value={{ view, send, maneuvers, attention }}>
        <div class="wide-screen">
          <TopBar leave={onLeave && { label: "Set-up", onClick: onLeave }} tools={tools} />
          <main class="melee">
            <div class="play">
              <Board notices={notices} />
              <Panel />
            </div>
            <Story earlier={view.earlier_steps > 0 && "Show earlier steps"} />
          </main>
        </div>
        <Credits />
      </MeleeProvider>
    </FightProvider>
  );
}
