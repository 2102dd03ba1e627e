import { catalogue } from "../../runtime/catalogue";
import type { Ruleset } from "../../runtime/protocol";

type Opening = Ruleset["openings"][number];

interface Props {
  current: Ruleset;
  /** The maneuver that the bout starts with, if it is not the ruleset's own activity. */
  opening: Opening | undefined;
  onPick: (ruleset: Ruleset, opening: Opening | undefined) => void;
}

const openingsFor = (ruleset: Ruleset, activity: string) =>
  ruleset.openings.filter((each) => each.activity === activity);

/** What is happening, under which game's rules, and with which maneuver. */
export function Activities({ current, opening, onPick }: Props) {
  const { rulesets } = catalogue;
  const activity = opening?.activity ?? current.activity;
  const activities = new Set(
    rulesets.flatMap((each) => [each.activity, ...each.openings.map((one) => one.activity)]),
  );
  const offering = (wanted: string) => [
    ...rulesets.filter((each) => each.activity === wanted),
    ...rulesets.filter((each) => openingsFor(each, wanted).length > 0),
  ];
  const editions = offering(activity);
  const maneuvers = openingsFor(current, activity);

  function pick(ruleset: Ruleset | undefined, wanted: string) {
    if (!ruleset) return;
    const openings = openingsFor(ruleset, wanted);
    onPick(ruleset, openings.find((each) => each.maneuver === opening?.maneuver) ?? openings[0]);
  }

  // The table stays in its own game wherever that game has a rule for what is happening.
  const pickActivity = (wanted: string) =>
    pick(offering(wanted).includes(current) ? current : offering(wanted)[0], wanted);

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
      {editions.length > 1 && (
        <div class="editions">
          {editions.map((each) => button(each.title, each === current, () => pick(each, activity)))}
        </div>
      )}
      {maneuvers.length > 1 && (
        <div class="chips">
          {maneuvers.map((each) =>
            button(each.label, each === opening, () => onPick(current, each), "chip"),
          )}
        </div>
      )}
      {!opening && <p class="muted">{current.summary}</p>}
    </div>
  );
}
