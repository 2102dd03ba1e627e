import { useState } from "preact/hooks";
import type { DiceQuestion, StepRow } from "../../runtime/protocol";
import { DicePad, hasPad } from "../../ui/dice/DicePad";
import { signed, splitFaces } from "../../ui/format";
import { ProblemText, useAttempt } from "../../ui/forms/useAttempt";
import { usePreference } from "../../ui/usePreference";
import { callsOf } from "../calls";
import { useRoom } from "./context";

interface Props {
  fight: string;
  step: StepRow;
  dice: DiceQuestion[];
  /** Set if a referee is rolling the players' dice too. */
  isForAll: boolean;
}

/** What is in each roll's box, by its question. */
type Typed = Record<string, string>;

/** The dice that a step asks of this user. The host rolls them, or real ones are tapped in. */
export function Dice({ fight, step, dice, isForAll }: Props) {
  const { seat, run } = useRoom();
  const { text } = seat.host;
  const { problem, attempt } = useAttempt();
  const [way, setWay] = usePreference("dice");
  const [typed, setTyped] = useState<Typed>({});
  const next = firstUnfilled(dice, typed);
  const hasAny = given(dice, typed).length > 0;
  // An NPC's dice that will roll themselves are no reason to take up room.
  const showsPad = way ? way === "real" : isForAll || callsOf(seat, fight, step).needed.length > 0;

  function send(entered: Typed) {
    const move = { op: "roll", dice: given(dice, entered) };
    setWay("real");
    void attempt(async () => (await run({ op: "world-move", fight, move })).error ?? null);
  }

  function roll() {
    const rolling = () => seat.roll(fight, step.group, (each) => isForAll || each.is_own);
    if (!way) setWay("rolled");
    void attempt(async () => (await rolling()).error ?? null);
  }

  function tap(id: string, face: number) {
    const entered = { ...typed, [id]: `${typed[id] ?? ""} ${face}`.trim() };
    setTyped(entered);
    if (!firstUnfilled(dice, entered)) send(entered);
  }

  // The keys stay while the last die is being sent, so that nothing jumps.
  const keyed = next ?? dice.at(-1);
  return (
    <form
      class="tussle-stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (hasAny) send(typed);
        else roll();
      }}
    >
      {dice.map(({ id, prompt, count, sides, bonus }) => (
        <label key={id} class="tussle-die" data-is-next={showsPad && id === next?.id}>
          <span>{prompt}</span>
          <input
            type="text"
            // Several dice need spaces, which a phone's number pad lacks.
            inputMode={count > 1 ? "text" : "numeric"}
            placeholder={`${count > 1 ? count : ""}d${sides}`}
            value={typed[id] ?? ""}
            onInput={(event) => setTyped({ ...typed, [id]: event.currentTarget.value })}
          />
          <b>{bonus ? signed(bonus) : ""}</b>
        </label>
      ))}
      <ProblemText problem={problem} />
      {showsPad && keyed && (
        <DicePad key={keyed.id} sides={keyed.sides} onFace={(face) => next && tap(next.id, face)} />
      )}
      <div class="tussle-rolling">
        <button type="submit" class="tussle-roll">
          {text(hasAny ? "useDice" : "roll")}
        </button>
        {keyed && hasPad(keyed.sides) && (
          <button type="button" onClick={() => setWay(showsPad ? "rolled" : "real")}>
            {text(showsPad ? "hideKeys" : "realDice")}
          </button>
        )}
      </div>
    </form>
  );
}

const firstUnfilled = (dice: DiceQuestion[], typed: Typed) =>
  dice.find(({ id, count }) => splitFaces(typed[id] ?? "").length < count);

const given = (dice: DiceQuestion[], typed: Typed) =>
  dice
    .map(({ id }) => ({ question: id, faces: splitFaces(typed[id] ?? "") }))
    .filter(({ faces }) => faces.length > 0);
