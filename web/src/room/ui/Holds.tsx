import type { Action, HoldRow } from "../../runtime/protocol";
import type { OpenStep } from "../calls";
import { Buttons } from "./Buttons";
import { useRoom } from "./context";
import { Step } from "./Step";

export interface Listed {
  steps: OpenStep[];
  holds: HoldRow[];
  notices: string[];
  actions: Action[];
}

/** The maneuvers that are under way, and who holds whom. */
export function Holds({ steps, holds, notices, actions }: Listed) {
  const { text } = useRoom().seat.host;
  return (
    <div class="tussle-stack">
      {notices.map((notice) => (
        <p key={notice} class="tussle-notice">
          {notice}
        </p>
      ))}
      {steps.map(({ fight, step }) => (
        <Step key={`${fight} ${step.id}`} fight={fight} step={step} />
      ))}
      {holds.length + steps.length === 0 && <p>{text("noHolds")}</p>}
      {holds.length > 0 && (
        <ul class="tussle-holds">
          {holds.map((hold, index) => (
            <li key={`${index} ${hold.text}`}>
              <span>{hold.text}</span> <small>{hold.conditions.join(", ")}</small>
              <Buttons actions={hold.actions} />
            </li>
          ))}
        </ul>
      )}
      <Buttons actions={actions} />
    </div>
  );
}
