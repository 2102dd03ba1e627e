import { useRef, useState } from "preact/hooks";
import type { Values } from "../../runtime/protocol";
import { Dialog } from "../Dialog";
import { listed } from "../format";
import { ProblemText, useAttempt } from "../forms/useAttempt";
import { FighterPicker } from "../setup/FighterPicker";
import { useRemember } from "../setup/useRegulars";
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
  const [side, setSide] = useState<string | null>(null);
  const [count, setCount] = useState(1);
  const fighters = view.sides.flatMap((each) => each.fighters);
  const [before] = useState(() => new Set(fighters.map(({ id }) => id)));
  const added = fighters.filter(({ id }) => !before.has(id)).map(({ name }) => name);

  // They are remembered on closing, so that no chip moves from under the finger.
  const used = useRef<Values[]>([]);
  const remember = useRemember();
  function close() {
    remember(used.current);
    onClose();
  }

  function add(sheet: Values) {
    const join = () => send({ op: "rule", ruling: "join", values: { sheet, side, count } });
    attempt(join, () => {
      setCount(1);
      used.current.push(sheet);
    });
  }

  return (
    <Dialog title="Add fighters" onClose={close}>
      <div class="dialog-body tall">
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
