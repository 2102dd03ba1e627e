import { useState } from "preact/hooks";
import type { Fact, FileContents, PreviewedFighter, Values } from "../../runtime/protocol";
import { listed } from "../format";
import { Paged } from "../Paged";

const TWINS = "Some are alike in name and every number. The roster keeps one of each.";

type Use = ((sheet: Values) => void) | undefined;

export function Preview({ read: { items, preview }, onUse }: { read: FileContents; onUse: Use }) {
  const fighters = preview?.fighters ?? [];
  const hasTwins =
    new Set(fighters.map(({ sheet }) => JSON.stringify(sheet))).size < fighters.length;
  const doubts = (each: PreviewedFighter) => Math.sign(each.differences.length + each.notes.length);
  // In a long roster, those that need a look must not be pages down.
  const ordered = fighters.toSorted((a, b) => doubts(b) - doubts(a));
  return (
    <>
      <Paged
        class="listing"
        items={items}
        draw={({ title, detail }, index) => (
          <li key={index}>
            <p class="words">
              <span class="name">{title}</span> <small>{detail}</small>
            </p>
          </li>
        )}
      />
      {[...(preview?.notes ?? []), ...(hasTwins ? [TWINS] : [])].map((note) => (
        <p key={note} class="notice kept">
          {note}
        </p>
      ))}
      <Paged
        class="previews"
        items={ordered}
        draw={(fighter, index) => (
          <Fighter key={index} fighter={fighter} isAlone={fighters.length === 1} onUse={onUse} />
        )}
      />
    </>
  );
}

function Fighter({
  fighter,
  isAlone,
  onUse,
}: {
  fighter: PreviewedFighter;
  isAlone: boolean;
  onUse: Use;
}) {
  const { name, source, sheet, read, estimated, missing, differences, notes } = fighter;
  const [isOpen, setOpen] = useState(isAlone);
  return (
    <li class="stack">
      <div class="picked">
        <p>
          <span class="name">{name}</span> <small>{source}</small>
        </p>
        {onUse && (
          <button
            type="button"
            class="chip"
            aria-label={`Use ${name}`}
            onClick={() => onUse(sheet)}
          >
            Use
          </button>
        )}
      </div>
      {[...differences, ...notes].map((note) => (
        <p key={note} class="notice kept">
          {note}
        </p>
      ))}
      <details class="fold" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          {read.length} read, {estimated.length} estimated, {missing.length} missing
        </summary>
        {isOpen && (
          <div class="stack">
            <Facts title="Read" facts={read} />
            <Facts title="Estimated" facts={estimated} />
            {missing.length > 0 && (
              <p class="muted">
                <b>Missing:</b> {listed(missing)}.
              </p>
            )}
          </div>
        )}
      </details>
    </li>
  );
}

function Facts({ title, facts }: { title: string; facts: Fact[] }) {
  if (facts.length === 0) return null;
  return (
    <table class="figures facts">
      <caption>{title}</caption>
      <tbody>
        {facts.map(({ label, text, why }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>
              <b>{text}</b> <small>{why}</small>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
