import { useId, useState } from "preact/hooks";
import type { Breakdown } from "../../runtime/protocol";
import { useFight } from "../context";
import { Dialog } from "../Dialog";
import { DicePad } from "../dice/DicePad";
import { splitFaces } from "../format";
import { Form } from "../forms/Form";
import { ProblemText, useAttempt } from "../forms/useAttempt";

export function CorrectDice({ breakdown }: { breakdown: Breakdown }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="link"
        aria-label={`Change ${breakdown.label}`}
        onClick={() => setOpen(true)}
      >
        Change
      </button>
      {isOpen && <Correction breakdown={breakdown} onClose={() => setOpen(false)} />}
    </>
  );
}

function Correction({ breakdown, onClose }: { breakdown: Breakdown; onClose: () => void }) {
  const { send } = useFight();
  const { problem, attempt } = useAttempt();
  const { question, dice, label } = breakdown;
  const [typed, setTyped] = useState(breakdown.faces.join(" "));
  const [tapped, setTapped] = useState<string[]>([]);
  const id = useId();
  const correct = (faces: string[]) =>
    attempt(() => send({ op: "correct", question, faces }), onClose);

  function tap(face: number) {
    const faces = [...tapped, String(face)];
    const isWhole = faces.length === breakdown.faces.length;
    setTapped(isWhole ? [] : faces);
    setTyped(faces.join(" "));
    if (isWhole) void correct(faces);
  }

  return (
    <Dialog title={label} onClose={onClose}>
      <Form onSubmit={() => correct(splitFaces(typed))}>
        <div class="dialog-body">
          <div class="field">
            <label for={id}>What the {dice} showed</label>
            <input
              type="text"
              id={id}
              value={typed}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
            <small>All that followed is played again, wherever it still fits.</small>
          </div>
          <DicePad sides={Number(/d(\d+)/.exec(dice)?.[1])} onFace={tap} />
        </div>
        <div class="dialog-foot">
          <ProblemText problem={problem} />
          <button type="submit" class="primary">
            Apply
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
