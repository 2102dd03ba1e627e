import { useRef, useState } from "preact/hooks";
import type { Values } from "../../runtime/protocol";
import { useGame } from "../context";
import { Dialog } from "../Dialog";
import { listed } from "../format";
import { ProblemText, useAttempt } from "../forms/useAttempt";
import { Shortcuts } from "../referee/Shortcuts";
import { FighterPicker } from "../setup/FighterPicker";
import { isReadyMade, useRegulars, useRemember } from "../setup/useRegulars";
import { useMelee } from "./context";
import { SideMark } from "./Tile";

const COUNTS = [1, 2, 3, 4, 6, 8];
const MOST_NAMED = 2;

/** Names only the latest, so that the foot of the dialog does not grow over the fighters. */
function lastFew(names: string[]): string[] {
  const more = names.length - MOST_NAMED;
  return more > 1 ? [...names.slice(more), `${more} others`] : names;
}

/** Each tap on a fighter adds them at once, and the dialog stays open for the next. */
export function AddFighters({ onClose }: { onClose: () => void }) {
  const { view, send } = useMelee();
  const { problem, attempt } = useAttempt();
  const { ruleset } = useGame();
  const { party } = useRegulars();
  // Until a side is picked, the party keeps together and anyone else starts a side.
  const [side, setSide] = useState<string | null>();
  const [count, setCount] = useState(1);
  const fighters = view.sides.flatMap((each) => each.fighters);
  const [before] = useState(() => new Set(fighters.map(({ id }) => id)));
  const added = fighters
    .filter(({ id }) => !before.has(id))
    // Ids go by order of arrival.
    .sort((one, other) => one.id.localeCompare(other.id, "en", { numeric: true }))
    .map(({ name }) => name);

  // They are remembered on closing, so that no chip moves from under the finger.
  const used = useRef<Values[]>([]);
  const remember = useRemember();
  function close() {
    remember(used.current);
    onClose();
  }

  function add(sheet: Values) {
    const isInParty = (name: unknown) =>
      party.some((each) => each.name === name && !isReadyMade(ruleset, each));
    const isOurs = isInParty(sheet.name);
    const friend = isOurs && side === undefined ? fighters.find((e) => isInParty(e.name)) : null;
    const joining = { ruling: "join", values: { sheet, side: friend?.side ?? side, count } };
    // There is only one of each character, so one who has left comes back.
    const { ruling, values } = view.gone.find((e) => isOurs && e.label === sheet.name) ?? joining;
    const join = () => send({ op: "rule", ruling, values });
    attempt(join, () => {
      setCount(1);
      used.current.push(sheet);
    });
  }

  return (
    <Dialog title="Add fighters" onClose={close}>
      <div class="dialog-body tall">
        {view.gone.length > 0 && (
          <fieldset>
            <legend>Bring back</legend>
            <Shortcuts shortcuts={view.gone} onDone={close} />
          </fieldset>
        )}
        <fieldset class="chips">
          <legend>How many</legend>
          {COUNTS.map((each) => (
            <button
              key={each}
              type="button"
              class="chip"
              aria-pressed={each === count}
              onClick={() => setCount(each)}
            >
              {each}
            </button>
          ))}
        </fieldset>
        <fieldset class="side-choices">
          <legend>Side</legend>
          <div class="chips">
            <button type="button" class="chip" aria-pressed={!side} onClick={() => setSide(null)}>
              New
            </button>
            {view.sides.toReversed().map((each) => (
              <button
                key={each.id}
                type="button"
                class="chip"
                aria-pressed={each.id === side}
                onClick={() => setSide(each.id)}
              >
                <SideMark side={each} /> {each.fighters[0]?.name}
              </button>
            ))}
          </div>
        </fieldset>
        <fieldset>
          <legend>Tap to add</legend>
          <FighterPicker onPick={add} />
        </fieldset>
      </div>
      <div class="dialog-foot">
        <ProblemText problem={problem} />
        <small role="status" class="added">
          {added.length > 0 && `Added ${listed(lastFew(added))}.`}
        </small>
        <button type="button" class="primary" onClick={close}>
          Done
        </button>
      </div>
    </Dialog>
  );
}
