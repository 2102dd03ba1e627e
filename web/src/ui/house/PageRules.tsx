// House rules on the page: their list, their review, and word of any that has gone wrong.
import { useState } from "preact/hooks";
import type { RuleFile } from "../../runtime/houseRules";
import type { Ruleset } from "../../runtime/protocol";
import { useApp } from "../context";
import { usePreference } from "../usePreference";
import { Consent } from "./Consent";
import { HouseRuleList } from "./HouseRuleList";

type Given = File | RuleFile;

/** The single file's worker has no origin. Any other shares the page's. */
const reach = (): string[] => [
  "read and change your fights and fighters, and fix the dice",
  ...(location.protocol === "file:"
    ? []
    : [`read and change what ${location.host} keeps in this browser, and act as you on that site`]),
  "use the network, and send what it reads to anyone",
];

/** Asks about each rule in turn. */
export function Review({ given, onDone }: { given: Given[]; onDone: () => void }) {
  const app = useApp();
  const [done, setDone] = useState<Given[]>([]);
  const [one, ...later] = given.filter((each) => !done.includes(each));

  function next(hash: string | undefined) {
    const added = app.houseRules.rulesets.filter((each) => each.house_rule?.hash === hash);
    const isPicked = added.some(({ id }) => id === app.place.ruleset);
    if (added[0] && !isPicked && app.place.screen === "setup")
      void app.go({ screen: "setup", ruleset: added[0].id });
    if (one && later.length > 0) setDone([...done, one]);
    else onDone();
  }

  if (!one) return null;
  return <Consent key={one} rules={app.houseRules} given={one} reach={reach()} onClose={next} />;
}

/** Returns a function that starts a review, and the dialog to draw. */
export function useReview() {
  const [given, setGiven] = useState<Given[]>([]);
  const dialog = given.length > 0 && <Review given={given} onDone={() => setGiven([])} />;
  return [setGiven, dialog] as const;
}

export function PageRuleList() {
  const app = useApp();
  const [review, dialog] = useReview();
  const [lab, setLab] = usePreference("lab");

  function openLab({ id }: Ruleset) {
    const values = lab.values && { ...lab.values, variants: [{ ruleset: id, options: {} }] };
    setLab({ isOwn: true, ...(values && { values }) });
    void app.go({ screen: "lab", ruleset: id });
  }

  const actions = (ruleset: Ruleset) => (
    <div class="chips">
      <button
        type="button"
        class="chip"
        onClick={() => app.go({ screen: "setup", ruleset: ruleset.id })}
      >
        Play
      </button>
      <button type="button" class="chip" onClick={() => openLab(ruleset)}>
        See its odds
      </button>
    </div>
  );
  return (
    <HouseRuleList rules={app.houseRules} onReview={review} actions={actions}>
      {app.houseRules.kept.length > 0 && (
        <p class="muted">This browser keeps them. Backups and links do not, so keep your files.</p>
      )}
      {dialog}
    </HouseRuleList>
  );
}

export function RuleNotices() {
  const { houseRules, ruleShelf, ruleset, lostRuleset, place } = useApp();
  return (
    <>
      {[...houseRules.troubles].map(([hash, trouble]) => (
        <div key={hash} class="problem banner">
          <p role="alert">{trouble}. Your house rules are listed under Table rules.</p>
          <button type="button" onClick={() => houseRules.dismiss(hash)}>
            Dismiss
          </button>
        </div>
      ))}
      {ruleShelf.store.isFailing && houseRules.kept.length > 0 && (
        <p class="problem" role="alert">
          This browser could not store your house rules, so you will have to add them again.
        </p>
      )}
      {lostRuleset && ["setup", "crib"].includes(place.screen) && (
        <p class="notice kept" role="status">
          No house rule that is loaded has the game “{lostRuleset}”, so this is {ruleset.title}.
        </p>
      )}
    </>
  );
}
