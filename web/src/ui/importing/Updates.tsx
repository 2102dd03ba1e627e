import { useEffect, useState } from "preact/hooks";
import type { FileContents, Outcome, Update } from "../../runtime/protocol";
import { useApp, useChanges } from "../context";
import { Paged } from "../Paged";

type Readings = Outcome<FileContents>[] | undefined;

/** Returns the roster's fighters that these files could update, or undefined until it is known. */
export function useUpdates(readings: Readings): Update[] | undefined {
  const { roster } = useApp();
  const changes = useChanges(roster);
  const [last, setLast] = useState<{ readings: Readings; updates: Update[] }>();
  useEffect(() => {
    if (!readings?.length) return;
    const results = readings.flatMap(({ result }) => result ?? []);
    const fighters = results.flatMap((each) => each.preview?.fighters ?? []);
    const rosters = results.flatMap((each) => each.items).filter(({ kind }) => kind === "roster");
    roster
      .updatesFrom({
        fighters: fighters.map(({ sheet }) => sheet),
        texts: rosters.map(({ text }) => text),
      })
      .then((updates) => setLast({ readings, updates }));
  }, [roster, readings, changes]);
  return last?.readings === readings ? last?.updates : undefined;
}

export function Updates({ updates }: { updates: Update[] }) {
  if (updates.length === 0) return null;
  return (
    <section class="stack" aria-label="Already in the roster">
      <p class="notice kept">Already in the roster, with other numbers:</p>
      <Paged
        class="listing"
        items={updates}
        draw={({ old, changes }, index) => (
          <li key={index}>
            <p class="words">
              <span class="name">{String(old.name)}</span> <small>{changes}</small>
            </p>
          </li>
        )}
      />
    </section>
  );
}
