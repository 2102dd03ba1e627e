import { useId, useState } from "preact/hooks";
import type { Breakdown } from "../../runtime/protocol";
import { useFight } from "../context";
import { Dialog } from "../Dialog";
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
  const [typed, setTyped] = useState(breakdown.faces.join(" "));
  const id = useId();
  const correct = () =>
    send({ op: "correct", question: breakdown.question, faces: splitFaces(typed) });
  return (
    <Dialog title={breakdown.label} onClose={onClose}>
      <Form onSubmit={() => attempt(correct, onClose)}>
        <div class="dialog-body field">
          <label for={id}>What the {breakdown.dice} showed</label>
          <input
            type="text"
            id={id}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <small>All that followed is played again, wherever it still fits.</small>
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
