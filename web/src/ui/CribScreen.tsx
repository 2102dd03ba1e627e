import type { FormField, TableRulesView, Values } from "../runtime/protocol";
import { useApp, useGame } from "./context";
import { Figures } from "./Figures";
import { ProblemText } from "./forms/useAttempt";
import { Page } from "./Page";
import { RulesetSelect } from "./RulesetSelect";
import { referenceInUse, TABLE_RULE } from "./table/reworded";
import { useTableRules } from "./table/useTableRules";

/** A page holds characters in inverse proportion to the square of their size. */
const POINTS_AT_ONE_CHARACTER = 620;
const LARGEST_POINTS = 10;
const CHARACTERS_A_TITLE_COSTS = 20;

/** A ruleset on one page, from the same text that explains its rulings in play. */
export function CribScreen() {
  const app = useApp();
  const { ruleset } = useGame();
  // The sheet waits for the table's rules, or it would state numbers that they have changed.
  const own = useTableRules(app.tableRules, ruleset);
  return (
    <Page title="Crib sheet" class="for-print">
      <RulesetSelect
        label="Ruleset"
        value={ruleset.id}
        onChange={(id) => app.go({ screen: "crib", ruleset: id })}
      />
      {!own && <p role="status">Reading your table's rules…</p>}
      {own && (own.error ? <ProblemText problem={own.error} /> : <Sheet own={own.result} />)}
    </Page>
  );
}

function Sheet({ own }: { own: TableRulesView | undefined }) {
  const { ruleset, options } = useGame();
  const { title, credit } = ruleset;
  const reference = referenceInUse(ruleset, own);
  const tables = ruleset.option_form
    .flatMap((part) => part.fields)
    .filter((field) => field.control === "rows" && field.default);
  const ownLength = (own?.statements ?? []).reduce(
    (sum, { text }) => sum + text.length + 2 * CHARACTERS_A_TITLE_COSTS,
    0,
  );
  const length = reference
    .flatMap((section) => section.rules)
    .reduce(
      (sum, rule) => sum + (rule.text || rule.ours).length + CHARACTERS_A_TITLE_COSTS,
      ownLength,
    );
  const points = Math.min(LARGEST_POINTS, POINTS_AT_ONE_CHARACTER / Math.sqrt(length));
  return (
    <>
      <button type="button" class="chip strong" onClick={() => print()}>
        Print
      </button>
      <article class="crib panel" style={{ "--points": `${points}pt` }}>
        <h2>{title}</h2>
        <p class="muted">
          After {credit.work} by {credit.author}, in Tussle's words. † marks what is Tussle's own.
          {own && " ‡ marks what is your table's own."}
        </p>
        <div class="columns">
          {own && (
            <section>
              <h3>Your table's own rules: {own.name} ‡</h3>
              {own.statements.map(({ text, rule }, index) => (
                <p key={index}>
                  {text} {rule !== TABLE_RULE && <small>{rule}</small>}
                </p>
              ))}
            </section>
          )}
          {reference.map((section) => (
            <section key={section.title}>
              <h3>
                {section.title} {section.source && `(after ${section.source})`}
              </h3>
              {section.rules.map(({ id, title, text, ours, isReworded }) => (
                <p key={id}>
                  <b>
                    {title}
                    {text ? "." : " †"}
                    {isReworded && " ‡"}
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
    </>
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
