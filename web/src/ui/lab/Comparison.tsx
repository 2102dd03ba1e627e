import type { Slicer } from "../../runtime/studies";
import { Figures } from "../Figures";
import { useStudy, Working } from "../odds/useStudy";

/** The one that the lab opens with. */
export function Comparison({ slice }: { slice: Slicer }) {
  const study = useStudy(slice, { op: "odds-comparison" });
  const { title, text, tables = [] } = study.found ?? {};
  return (
    <section class="stack findings" aria-label="A ready comparison">
      <Working study={study} />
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
