import { useState } from "preact/hooks";
import { download } from "../../keeping/files";
import type { Kept, Label } from "../../keeping/items";
import { useDesk } from "../context";
import { ImportButton } from "../importing/ImportDialog";
import { Page } from "../Page";
import { Paged } from "../Paged";
import { Undoable } from "../Undoable";
import { ExportAll } from "./ExportAll";
import { isPlayable, useLabels } from "./useLabels";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function SavedScreen() {
  const { shelf } = useDesk();
  const labels = useLabels();
  const [deleted, setDeleted] = useState<Kept>();
  const playable = labels?.filter(isPlayable) ?? [];
  const others = labels?.filter((each) => !isPlayable(each)) ?? [];

  async function remove({ id }: Label) {
    const kept = await shelf.get(id);
    await shelf.remove(id);
    setDeleted(kept);
  }

  async function putBack(kept: Kept) {
    await shelf.put(kept.id, kept);
    setDeleted(undefined);
  }

  const row = (label: Label) => <Row key={label.id} label={label} onRemove={() => remove(label)} />;
  return (
    <Page title="Saved">
      <p class="muted">
        Every step is saved in this browser as it is made. Export a backup to keep it elsewhere, or
        to move it to another device.
      </p>
      <div class="chips">
        <ExportAll />
        <ImportButton label="Import" />
      </div>
      {deleted && (
        <Undoable
          key={deleted.id}
          text={`Deleted ${deleted.title}.`}
          onUndo={() => putBack(deleted)}
        />
      )}
      {labels && playable.length === 0 && <p class="panel muted centred">No bouts yet.</p>}
      <Paged class="listing" items={playable} draw={row} />
      {others.length > 0 && (
        <details class="fold">
          <summary>Roster, set-ups and house tables</summary>
          <Paged class="listing" items={others} draw={row} />
        </details>
      )}
    </Page>
  );
}

function Row({ label, onRemove }: { label: Label; onRemove: () => void }) {
  const desk = useDesk();
  const { id, title, detail, savedAt } = label;
  const words = (
    <>
      <span class="name">{title}</span>{" "}
      <small>
        {detail} {WHEN.format(savedAt)}
      </small>
    </>
  );
  const save = async () => download(title, "json", (await desk.shelf.get(id))?.text ?? "");
  return (
    <li>
      {isPlayable(label) ? (
        <button type="button" class="words" onClick={() => desk.go({ screen: label.kind, id })}>
          {words}
        </button>
      ) : (
        <p class="words">{words}</p>
      )}
      <button type="button" class="quiet" aria-label={`Export ${title}`} onClick={save}>
        Export
      </button>
      <button type="button" class="quiet icon" aria-label={`Delete ${title}`} onClick={onRemove}>
        ×
      </button>
    </li>
  );
}
