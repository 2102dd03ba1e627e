import type { FormField, Values } from "../runtime/protocol";
import { useApp, useGame } from "./context";
import { Figures } from "./Figures";
import { Page } from "./Page";
import { RulesetSelect } from "./RulesetSelect";

/** A page holds characters in inverse proportion to the square of their size. */
const POINTS_AT_ONE_CHARACTER = 620;
const LARGEST_POINTS = 10;
const CHARACTERS_A_TITLE_COSTS = 20;

/** A ruleset on one page, from the same text that explains its rulings in play. */
export function CribScreen() {
  const app = useApp();
  const { ruleset, options } = useGame();
  const { title, credit, reference } = ruleset;
  const tables = ruleset.option_form
    .flatMap((part) => part.fields)
    .filter((field) => field.control === "rows" && field.default);
  const length = reference
    .flatMap((section) => section.rules)
    .reduce((sum, rule) => sum + (rule.text || rule.ours).length + CHARACTERS_A_TITLE_COSTS, 0);
  const points = Math.min(LARGEST_POINTS, POINTS_AT_ONE_CHARACTER / Math.sqrt(length));
  return (
    <Page title="Crib sheet" class="for-print">
      <RulesetSelect
        label="Ruleset"
        value={ruleset.id}
        onChange={(id) => app.go({ screen: "crib", ruleset: id })}
      />
      <button type="button" class="chip strong" onClick={() => print()}>
        Print
      </button>
      <article class="crib panel" style={{ "--points": `${points}pt` }}>
        <h2>{title}</h2>
        <p class="muted">
          After {credit.work} by {credit.author}, in Tussle's words. † marks what is Tussle's own.
        </p>
        <div class="columns">
          {reference.map((section) => (
            <section key={section.title}>
              <h3>
                {section.title} {section.source && `(after ${section.source})`}
              </h3>
              {section.rules.map(({ id, title, text, ours }) => (
                <p key={id}>
                  <b>
                    {title}
                    {text ? "." : " †"}
                  </b>{" "}
                  {text || ours} <small>{id}</small>
                </p>
              ))}
            </section>
          ))}
          {tables.map((field) => (
            <HouseTable
              key={field.name}
              field={field}
              rows={options[field.name] ?? field.default}
            />
          ))}
        </div>
        {credit.notice && <p class="muted">{credit.notice}</p>}
      </article>
    </Page>
  );
}

function HouseTable({ field: { label, fields = [] }, rows }: { field: FormField; rows: unknown }) {
  const shown = (column: FormField, value: unknown) =>
    column.choices?.find((choice) => choice.value === value)?.label ??
    (value === true ? "yes" : value === false ? "" : String(value ?? ""));
  return (
    <Figures
      caption={`${label} †`}
      headings={fields.map((column) => column.label)}
      rows={(rows as Values[]).map((row) =>
        fields.map((column) => shown(column, row[column.name])),
      )}
    />
  );
}
