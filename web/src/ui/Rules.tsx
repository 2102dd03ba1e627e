import { useState } from "preact/hooks";
import { assetUrl } from "../runtime/assets";
import { useAppIfAny, useGame } from "./context";
import { Dialog } from "./Dialog";
import { Fields } from "./forms/Fields";
import { type RuleInUse, referenceInUse, TABLE_RULE } from "./table/reworded";
import { Statements } from "./table/Statements";

/** A rule in full, with the source's part and ours kept apart. */
export function RuleText({ id }: { id: string }) {
  const { ruleset, tableRules } = useGame();
  if (id === TABLE_RULE) return <OwnRules />;
  const section = referenceInUse(ruleset, tableRules).find((each) =>
    each.rules.some((rule) => rule.id === id),
  );
  const rule = section?.rules.find((each) => each.id === id);
  return rule ? <Stated rule={rule} source={section?.source || ruleset.credit.author} /> : null;
}

function OwnRules() {
  const { tableRules } = useGame();
  if (!tableRules) return null;
  return (
    <div class="rule">
      <p class="rule-title">Your table's own rules: {tableRules.name}</p>
      <Statements rules={tableRules} />
    </div>
  );
}

function Stated({ rule, source }: { rule: RuleInUse; source: string }) {
  const changed = rule.isReworded && ", as your table has changed it";
  return (
    <div class="rule">
      <p class="rule-title">
        <span class="rule-id">{rule.id}</span> {rule.title}
      </p>
      {rule.text && (
        <p>
          <span class="whose">
            After {source}
            {changed}
          </span>{" "}
          {rule.text}
        </p>
      )}
      {rule.ours && (
        <p>
          <span class="whose ours">Tussle's ruling{!rule.text && changed}</span> {rule.ours}
        </p>
      )}
    </div>
  );
}

export function RuleLink({ id }: { id: string }) {
  const [isOpen, setOpen] = useState(false);
  if (!id) return null;
  return (
    <>
      <button type="button" class="rule-id" aria-label={`Rule ${id}`} onClick={() => setOpen(true)}>
        {id}
      </button>
      {isOpen && (
        <Dialog
          title={id === TABLE_RULE ? "Table rules" : `Rule ${id}`}
          onClose={() => setOpen(false)}
        >
          <div class="dialog-body">
            <RuleText id={id} />
          </div>
        </Dialog>
      )}
    </>
  );
}

/** The options that a bout began with, its tables included. */
function OptionsInUse() {
  const { ruleset, options } = useGame();
  const fields = ruleset.option_form.flatMap((part) => part.fields);
  if (fields.length === 0 || !fields.every(({ name }) => name in options)) return null;
  return (
    <details class="fold">
      <summary>The options and tables in use</summary>
      <fieldset disabled class="read-only">
        <Fields fields={fields} values={options} onChange={() => {}} />
      </fieldset>
    </details>
  );
}

export function Credits() {
  const { ruleset, tableRules } = useGame();
  const [isOpen, setOpen] = useState(false);
  const { author, work, url, notice } = ruleset.credit;
  const app = useAppIfAny();
  const licences = assetUrl("licenses.txt");
  const screenLink = (screen: "crib" | "lab", label: string) => (
    <button
      type="button"
      class="link"
      onClick={() =>
        app?.go({ screen, ...(ruleset.id !== app.place.ruleset && { ruleset: ruleset.id }) })
      }
    >
      {label}
    </button>
  );
  return (
    <footer class="credits">
      <p>
        After{" "}
        {url ? (
          <a href={url} target="_blank" rel="noreferrer">
            {work}
          </a>
        ) : (
          work
        )}{" "}
        by {author}.{tableRules && ` With your table's own rules, “${tableRules.name}”.`}
      </p>
      <button type="button" class="link" onClick={() => setOpen(true)}>
        Rules and our rulings
      </button>
      {app && (
        <>
          {screenLink("crib", "Crib sheet")}
          {screenLink("lab", "Odds lab")}
        </>
      )}
      <a
        href={licences}
        download={licences.startsWith("data:") ? "licenses.txt" : undefined}
        target="_blank"
        rel="noreferrer"
      >
        Licences
      </a>
      {isOpen && (
        <Dialog title={ruleset.title} onClose={() => setOpen(false)}>
          <div class="dialog-body">
            <OwnRules />
            <OptionsInUse />
            {referenceInUse(ruleset, tableRules).map((section) => (
              <section key={section.title} class="stack">
                <h3>{section.title}</h3>
                {section.rules.map((rule) => (
                  <Stated key={rule.id} rule={rule} source={section.source || author} />
                ))}
              </section>
            ))}
            {notice && <small>{notice}</small>}
          </div>
        </Dialog>
      )}
    </footer>
  );
}
