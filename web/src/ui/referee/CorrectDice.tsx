import { useId, useState } from "preact/hooks";
import type { Working } from "../../runtime/protocol";
import { useBout } from "../context";
import { Dialog } from "../Dialog";
import { splitFaces } from "../format";
import { Form } from "../forms/Form";
import { ProblemText, useAttempt } from "../forms/useAttempt";

export function CorrectDice({ working }: { working: Working }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="link"
        aria-label={`Change ${working.label}`}
        onClick={() => setOpen(true)}
      >
        Change
      </button>
      {isOpen && <Correction working={working} onClose={() => setOpen(false)} />}
    </>
  );
}

function Correction({ working, onClose }: { working: Working; onClose: () => void }) {
  const { send } = useBout();
  const { problem, attempt } = useAttempt();
  const [typed, setTyped] = useState(working.faces.join(" "));
  const id = useId();
  const correct = () =>
    send({ op: "correct", question: working.question, faces: splitFaces(typed) });
  return (
    <Dialog title={working.label} onClose={onClose}>
      <Form onSubmit={() => attempt(correct, onClose)}>
        <div class="dialog-body field">
          <label for={id}>What the {working.dice} showed</label>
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
