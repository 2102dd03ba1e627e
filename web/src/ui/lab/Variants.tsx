import { catalogue, rulesetNamed } from "../../runtime/catalogue";
import type { Problem, Values } from "../../runtime/protocol";
import { useApp } from "../context";
import { FormParts } from "../forms/FormParts";
import { RulesetSelect } from "../RulesetSelect";

const MOST = catalogue.lab_form.find(({ name }) => name === "variants")?.most ?? 1;

export interface Variant {
  ruleset: string;
  options: Values;
  /** Whether it leaves out the table's rules. */
  isByTheBook?: boolean;
}

interface Props {
  variants: Variant[];
  onChange: (variants: Variant[]) => void;
  problem: Problem | null;
}

/** The sets of rules to put side by side. */
export function Variants({ variants, onChange, problem }: Props) {
  const { tableRules, rulesets } = useApp();
  return (
    <section class="stack" aria-label="Rules to compare">
      {variants.map((variant, index) => {
        const parts = rulesetNamed(variant.ruleset, rulesets).option_form;
        return (
          <div key={index} class="variant">
            <RulesetSelect
              label={`Rules ${index + 1}`}
              value={variant.ruleset}
              onChange={(ruleset) => onChange(variants.with(index, { ruleset, options: {} }))}
            />
            {variants.length > 1 && (
              <button
                type="button"
                class="quiet icon"
                aria-label={`Remove rules ${index + 1}`}
                onClick={() => onChange(variants.toSpliced(index, 1))}
              >
                ×
              </button>
            )}
            {Boolean(tableRules.addedTo({ id: variant.ruleset }, {}).table_rules) && (
              <div class="field flag">
                <label>
                  <input
                    type="checkbox"
                    checked={!variant.isByTheBook}
                    onChange={({ currentTarget }) =>
                      onChange(
                        variants.with(index, { ...variant, isByTheBook: !currentTarget.checked }),
                      )
                    }
                  />
                  With the table's rules
                </label>
              </div>
            )}
            {parts.length > 0 && (
              <details class="fold">
                <summary>Options</summary>
                <FormParts
                  parts={parts.map((part) => ({ ...part, folded: false }))}
                  values={variant.options}
                  onChange={(options) => onChange(variants.with(index, { ...variant, options }))}
                  problem={problem}
                />
              </details>
            )}
          </div>
        );
      })}
      {variants.length < MOST && (
        <button
          type="button"
          class="chip"
          onClick={() => onChange([...variants, ...variants.slice(-1)])}
        >
          + Compare with other rules or options
        </button>
      )}
    </section>
  );
}
