import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Done, Option, PickerMenu, Reply, Values } from "../../runtime/protocol";
import { useChanges } from "../../ui/context";
import { ProblemText } from "../../ui/forms/useAttempt";
import { Buttons } from "./Buttons";
import { useRoom } from "./context";
import { OptionList } from "./OptionList";

interface Props {
  by: string;
  target: string | null;
  /** Called once a maneuver has been begun, or a hold recorded. */
  onDone(done: Done | null): void;
  /** Drawn in place of the title, given the target that the menu is about. */
  heading?(target: string | null): ComponentChildren;
}

/** The maneuvers that one token can try on another. */
export function Picker({ by, target, onDone, heading }: Props) {
  const { seat, run } = useRoom();
  const [reply, setReply] = useState<Reply<"world-picker">>();
  // The old menu stays up while a new one is fetched, so that nothing flickers.
  useLayoutEffect(() => {
    let isWanted = true;
    seat.query({ op: "world-picker", by, target }).then((found) => isWanted && setReply(found));
    return () => {
      isWanted = false;
    };
  }, [by, target, useChanges(seat)]);
  if (!reply) return <p role="status">{seat.host.text("waiting")}</p>;
  if (reply.error) {
    return (
      <>
        {heading?.(target)}
        <ProblemText problem={reply.error} />
      </>
    );
  }
  const picker = reply.result;

  async function choose({ activity }: PickerMenu, { id, refusal }: Option, values: Values) {
    const aim = { by, target: picker.target, maneuver: id, activity };
    const { result, error } = await run({ op: "world-attempt", ...aim, values, allow: !!refusal });
    if (result) onDone(result);
    return error ?? null;
  }

  return (
    <div class="tussle-stack tussle-picker">
      <header>
        {heading ? heading(picker.target) : <h4>{picker.title}</h4>}
        <small>{picker.rules}</small>
      </header>
      {picker.notice && <p class="tussle-notice">{picker.notice}</p>}
      {picker.menus.map((menu) => (
        <div key={`${menu.activity} ${menu.title} ${menu.target}`} class="tussle-stack">
          {menu.title && <h5>{menu.title}</h5>}
          <OptionList
            {...menu}
            oddsOf={{ by: menu.by, target: menu.target }}
            stage={picker}
            staysFolded={picker.menus.some(({ options }) => options.length > 0)}
            onChoose={(option, values) => choose(menu, option, values)}
          />
        </div>
      ))}
      <Buttons
        actions={picker.actions}
        onDone={({ order }) => order.op === "pick" || onDone(null)}
      />
      {picker.notes.map((note) => (
        <small key={note}>{note}</small>
      ))}
      {picker.sheet_notes.length > 0 && (
        <details>
          <summary>{seat.host.text("sheetNotes")}</summary>
          <small>{picker.sheet_notes.join(" ")}</small>
        </details>
      )}
    </div>
  );
}
