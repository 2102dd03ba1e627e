import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { DiceQuestion, FightView, Problem } from "../../runtime/protocol";
import { useFight } from "../context";

interface Entered {
  faces: string[];
  /** The question that they are for. Faces that were typed ahead are for whichever comes next. */
  question?: string;
}

/** The last roll that was sent, and the views on either side of it. */
interface Sent {
  text: string;
  before: FightView;
  after?: FightView;
}

/** Collects faces, and sends them as soon as there are enough for the question. */
export function useFaces(question: DiceQuestion, onRefused: (faces: string[]) => void) {
  const { view, send } = useFight();
  const [entered, setEntered] = useState<Entered>({ faces: [] });
  const [isSending, setSending] = useState(false);
  const [problem, setProblem] = useState<Problem | null>(null);
  const sent = useRef<Sent>(null);
  const { id, count, is_secret } = question;
  const facesIn = (each: Entered) => ((each.question ?? id) === id ? each.faces : []);
  const faces = facesIn(entered);

  async function sendFirst() {
    const given = faces.slice(0, count);
    setEntered({ faces: faces.slice(count) });
    setSending(true);
    const refused = await send({ op: "roll", dice: [{ question: id, faces: given }] });
    sent.current = refused ? null : { text: is_secret ? "it" : given.join(" + "), before: view };
    setProblem(refused);
    setSending(false);
    if (!refused) return;
    setEntered({ faces: [] });
    onRefused(given);
  }

  useLayoutEffect(() => {
    if (!isSending && faces.length >= count) void sendFirst();
  });

  if (sent.current && sent.current.before !== view) sent.current.after ??= view;
  const undoable = view.referee && sent.current?.after === view ? sent.current.text : undefined;

  return {
    faces,
    isSending,
    problem,
    /** What `takeBack` would remove, if anything. */
    last: faces.at(-1) ?? undoable,
    add: (more: string[]) =>
      setEntered((old) => ({
        faces: [...facesIn(old), ...more],
        ...(!isSending && { question: id }),
      })),
    takeBack() {
      if (faces.length > 0) return setEntered({ ...entered, faces: faces.slice(0, -1) });
      if (!undoable) return;
      sent.current = null;
      void send({ op: "undo" }).then(setProblem);
    },
  };
}
