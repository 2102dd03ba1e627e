import { useEffect, useState } from "preact/hooks";
import { rulesScreen } from "../../../room/screens";
import type { WorldRules } from "../../../runtime/protocol";
import { ProblemText, useAttempt } from "../../../ui/forms/useAttempt";
import { WorldRulesScreen } from "../../../ui/setup/WorldRulesScreen";
import { notify } from "../layer/notices";
import { ROLLS_FOR_NPCS, RULES, SHOWS_NPCS } from "../store";
import { KeyBox } from "./Key";
import { problemOf } from "./players";
import { usePopover } from "./state";

export function Rules() {
  const state = usePopover();
  const { seat } = state;
  const { store, tabletop } = seat.host;
  const { showsNpcs, rollsForNpcs } = tabletop.preferences();
  const { problem, run } = useAttempt();
  const [defaults, setDefaults] = useState<WorldRules>();
  useEffect(
    () => void seat.command({ op: "defaults" }).then(({ result }) => setDefaults(result)),
    [],
  );

  async function save(chosen: WorldRules) {
    const refused = await problemOf(store.write(RULES, JSON.stringify(chosen)));
    if (refused) return refused;
    notify("rulesSaved");
    state.change({ tab: state.playable.length > 0 ? "play" : "fighters" });
    return null;
  }

  const flag = (key: string, label: string, isOn: boolean) => (
    <label>
      <input
        type="checkbox"
        checked={isOn}
        onChange={() => run(() => problemOf(store.write(key, String(!isOn))))}
      />
      {label}
    </label>
  );

  if (!defaults) return null;
  return (
    <main>
      <WorldRulesScreen {...rulesScreen(seat, defaults)} hasNoSystem save={save} />
      <section class="page settings" aria-label="This room">
        <h2>This room</h2>
        <div class="flag">
          {flag(ROLLS_FOR_NPCS, "Roll for NPCs as soon as their dice are due", rollsForNpcs)}
          {flag(SHOWS_NPCS, "Show NPCs' numbers to players", showsNpcs)}
        </div>
        <ProblemText problem={problem} />
        <KeyBox vault={state.table.vault} />
      </section>
    </main>
  );
}
