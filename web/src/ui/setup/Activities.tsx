import { useId } from "preact/hooks";
import type { Ruleset } from "../../runtime/protocol";
import { useApp } from "../context";
import { usePreference } from "../usePreference";

type Opening = Ruleset["openings"][number];

interface Props {
  current: Ruleset;
  /** The maneuver that the bout starts with, if it is not the ruleset's own activity. */
  opening: Opening | undefined;
  onPick: (ruleset: Ruleset, opening: Opening | undefined) => void;
}

const openingsFor = (ruleset: Ruleset, activity: string) =>
  ruleset.openings.filter((each) => each.activity === activity);

const offering = (rulesets: Ruleset[], activity: string) => [
  ...rulesets.filter((each) => each.activity === activity),
  ...rulesets.filter((each) => openingsFor(each, activity).length > 0),
];

/** What is happening, under which game's rules, and with which maneuver. */
export function Activities({ current, opening, onPick }: Props) {
  const [recent, setRecent] = usePreference("rulesets");
  const { rulesets } = useApp();
  const id = useId();
  const activity = opening?.activity ?? current.activity;
  const activities = new Set(
    rulesets.flatMap((each) => [each, ...each.openings].map((one) => one.activity)),
  );
  const games = offering(rulesets, activity);
  const maneuvers = openingsFor(current, activity);

  function pick(ruleset: Ruleset | undefined, wanted: string) {
    if (!ruleset) return;
    const openings = openingsFor(ruleset, wanted);
    setRecent([...new Set([ruleset.id, current.id, ...recent])]);
    onPick(ruleset, openings.find((each) => each.maneuver === opening?.maneuver) ?? openings[0]);
  }

  // The table stays in its own game wherever that game has a rule for what is happening.
  function pickActivity(wanted: string) {
    const offered = offering(rulesets, wanted);
    const known = [current.id, ...recent].flatMap((one) => offered.filter(({ id }) => id === one));
    pick(known[0] ?? offered[0], wanted);
  }

  const button = (label: string, isPressed: boolean, onClick: () => void, kind?: string) => (
    <button
      key={label}
      type="button"
      class={kind}
      aria-pressed={isPressed}
      onClick={() => isPressed || onClick()}
    >
      {label}
    </button>
  );
  return (
    <div class="stack">
      <div class="activities">
        {[...activities].map((each) => button(each, each === activity, () => pickActivity(each)))}
      </div>
      {games.length > 1 && (
        <div class="game">
          <label for={id}>Game</label>
          <select
            id={id}
            value={current.id}
            onChange={({ currentTarget }) => pick(games[currentTarget.selectedIndex], activity)}
          >
            {games.map((each) => (
              <option key={each.id} value={each.id}>
                {each.title}
              </option>
            ))}
          </select>
        </div>
      )}
      {maneuvers.length > 1 && (
        <div class="chips">
          {maneuvers.map((each) =>
            button(each.label, each === opening, () => onPick(current, each), "chip"),
          )}
        </div>
      )}
    </div>
  );
}
