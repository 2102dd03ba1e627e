import type { ComponentChildren } from "preact";
import type { MeleeMove } from "../../runtime/protocol";
import { ProblemText, useAttempt } from "../forms/useAttempt";
import { useMelee } from "./context";

interface Props {
  move: MeleeMove;
  class: string;
  "aria-label"?: string;
  title?: string;
  children: ComponentChildren;
}

/** A button that makes one move, and says what was wrong with it. */
export function MoveButton({ move, ...rest }: Props) {
  const { send } = useMelee();
  const { problem, attempt } = useAttempt();
  return (
    <>
      <button type="button" onClick={() => attempt(() => send(move))} {...rest} />
      <ProblemText problem={problem} />
    </>
  );
}
