import { useRef, useState } from "preact/hooks";
import type { MeleeView } from "../../runtime/protocol";
import { fighterIn } from "../context";

interface Picked {
  actor: string;
  /** Undefined leaves it to Python's obvious target, and null asks for one all the same. */
  target?: string | null;
  /** The view that it was picked in. */
  view: MeleeView;
}

export type Attention = ReturnType<typeof useAttention>;

/** What the panel is about: a fighter who is about to act, or else an open step, or nothing. */
export function useAttention(view: MeleeView) {
  const [picked, setPicked] = useState<Picked>();
  const [, redraw] = useState<object>();
  const shown = useRef<{ view?: MeleeView; step?: string | undefined }>({});
  if (shown.current.view !== view)
    shown.current = { view, step: view.last_call.step ?? shown.current.step };

  // An undo may have taken either of them out of the melee.
  const actor = fighterIn(view, picked?.actor ?? null);
  const obvious = actor && view.obvious_targets[actor.id];
  const target = actor && fighterIn(view, picked?.target === undefined ? obvious : picked.target);
  const step = actor ? undefined : view.steps.find(({ id }) => id === shown.current.step);

  function show(stepId?: string) {
    shown.current.step = stepId;
    setPicked(undefined);
    redraw({});
  }

  function pick(actorId: string, targetId?: string | null) {
    shown.current.step = undefined;
    setPicked({ actor: actorId, view, ...(targetId !== undefined && { target: targetId }) });
  }

  return {
    actor,
    target,
    step,
    /** Whether the last result is still news, and so worth its room beside a menu. */
    isResultNew: !actor || picked?.view !== view,
    show,
    pick,
    unpick: () => setPicked(undefined),
    /** The first tap is who acts, and a later one is on whom. `partner` is drawn facing them. */
    tap(id: string, partner?: string) {
      if (actor && id !== actor.id) pick(actor.id, id);
      else if (actor && (!partner || partner === target?.id)) show();
      else pick(id, partner);
    },
  };
}
