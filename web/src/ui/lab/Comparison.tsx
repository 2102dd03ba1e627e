import type { Slicer } from "../../runtime/oddsRequests";
import { Figures } from "../Figures";
import { OddsProgress, useOdds } from "../odds/useOdds";

/** Draws the ready comparison that the lab opens with. */
export function Comparison({ slice }: { slice: Slicer }) {
  const job = useOdds(slice, { op: "odds-comparison" });
  const { title, text, tables = [] } = job.found ?? {};
  return (
    <section class="stack findings" aria-label="A ready comparison">
      <OddsProgress job={job} />
      {title && <h2>{title}</h2>}
      <p>{text}</p>
      <div class="corners">
        {tables.map(({ title, text, headings, rows }) => (
          <div key={title} class="panel">
            <Figures
              caption={
                <>
                  <b>{title}.</b> <small>{text}</small>
                </>
              }
              headings={headings}
              rows={rows}
            />
          </div>
        ))}
      </div>
    </section>
  );
}
