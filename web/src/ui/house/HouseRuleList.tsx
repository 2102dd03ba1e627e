import type { ComponentChildren } from "preact";
import type { HouseRules, KeptRule, RuleFile } from "../../runtime/houseRules";
import type { Ruleset } from "../../runtime/protocol";
import { downloadRule } from "../../storage/files";
import { useChanges } from "../context";
import { FilePicker } from "../forms/FilePicker";
import { ProblemText, useAttempt } from "../forms/useAttempt";
import { useDeletions } from "../useDeletions";

interface Props {
  rules: HouseRules;
  /** Has the referee review these. */
  onReview: (given: (File | RuleFile)[]) => void;
  /** Draws what this host can do with one of a rule's rulesets. */
  actions?: (ruleset: Ruleset) => ComponentChildren;
  children?: ComponentChildren;
}

/** The Python house rules of a page or a world. Each change takes effect at once. */
export function HouseRuleList({ rules, onReview, actions, children }: Props) {
  useChanges(rules);
  const { problem, run } = useAttempt();
  const deletions = useDeletions(
    ({ file }: KeptRule) => `Removed ${file}.`,
    (rule) => run(() => rules.putBack(rule)),
  );
  const button = (label: string, { file }: KeptRule, onClick: () => unknown) => (
    <button type="button" class="quiet" aria-label={`${label}: ${file}`} onClick={onClick}>
      {label}
    </button>
  );

  function row(rule: KeptRule) {
    const rulesets = rules.rulesetsOf(rule);
    const isOn = rules.isAgreed(rule) && rules.whyOff(rule) === undefined;
    const remove = async () => ((await run(() => rules.remove(rule))) ? undefined : rule);
    return (
      <li key={rule.family} class="panel">
        <p>
          <b>{rule.file}</b> <small>({rule.hash.slice(0, 8)})</small>
        </p>
        {(!isOn || rulesets.length === 0) && <p class="muted">{statusOf(rules, rule)}</p>}
        {(isOn ? rulesets : []).map((each) => (
          <div key={each.id} class="banner">
            <span>{each.title}</span>
            {actions?.(each)}
          </div>
        ))}
        <div class="chips">
          {button(isOn ? "Read" : "Switch on", rule, () => onReview([rule]))}
          {isOn && button("Switch off", rule, () => run(() => rules.switchOff(rule)))}
          {button("Download", rule, () => downloadRule(rule))}
          {button("Remove", rule, deletions.onClick(remove))}
        </div>
      </li>
    );
  }

  return (
    <section class="stack house-rules" aria-label="House rules in Python">
      <h2>House rules in Python</h2>
      <p class="muted">
        For a new maneuver or a new game, drop a .py file or a wheel here. You see it before any of
        it runs.
      </p>
      {deletions.banner}
      <ProblemText problem={problem} />
      {rules.kept.length > 0 && <ul class="stack">{rules.kept.map(row)}</ul>}
      <div class="chips">
        <FilePicker label="Add a house rule" onFiles={onReview} />
      </div>
      {children}
    </section>
  );
}

function statusOf(rules: HouseRules, rule: KeptRule): string {
  const why = rules.whyOff(rule);
  if (why !== undefined) return `Off. ${why}.`;
  if (!rules.isAgreed(rule)) return "Not running: you have not agreed to it in this browser.";
  const trouble = rules.troubles.get(rule.hash);
  return trouble ? `${trouble}.` : "Loading…";
}
