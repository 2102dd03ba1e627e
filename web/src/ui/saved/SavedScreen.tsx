import { download } from "../../storage/files";
import { type Label, newId, type StoredItem } from "../../storage/items";
import { useApp } from "../context";
import { ImportButton } from "../importing/ImportDialog";
import { Page } from "../Page";
import { Paged } from "../Paged";
import { useDeletions } from "../useDeletions";
import { ExportAll } from "./ExportAll";
import { isPlayable, useLabels } from "./useLabels";

const when = (time: number) =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

export function SavedScreen() {
  const { store, roster } = useApp();
  const labels = useLabels();
  const deletions = useDeletions(({ title }: StoredItem) => `Deleted ${title}.`, putBack);
  const playable = labels?.filter(isPlayable) ?? [];
  const others = labels?.filter((each) => !isPlayable(each)) ?? [];

  async function remove({ id }: Label) {
    const stored = await store.get(id);
    await store.remove(id);
    return stored;
  }

  async function putBack(stored: StoredItem) {
    if (await store.put(stored.id, stored, null, stored)) return null;
    // Another tab has saved it again since.
    if (stored.kind === "roster") return roster.merge(stored.text);
    await store.put(newId(), stored, undefined, stored);
    return null;
  }

  const row = (label: Label) => (
    <Row key={label.id} label={label} onRemove={deletions.onClick(() => remove(label))} />
  );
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
      {deletions.banner}
      {labels && !store.isUnavailable && playable.length === 0 && (
        <p class="panel muted centred">No bouts yet.</p>
      )}
      <Paged class="listing" items={playable} draw={row} />
      {others.length > 0 && (
        <details class="fold">
          <summary>Roster, set-ups and table rules</summary>
          <Paged class="listing" items={others} draw={row} />
        </details>
      )}
    </Page>
  );
}

function Row({ label, onRemove }: { label: Label; onRemove: () => void }) {
  const app = useApp();
  const { id, title, detail, savedAt, isUndated } = label;
  const words = (
    <>
      <span class="name">{title}</span>{" "}
      <small>
        {detail} {isUndated && "Imported "}
        {when(savedAt)}
      </small>
    </>
  );
  const save = async () => download(title, "json", (await app.store.get(id))?.text ?? "");
  return (
    <li>
      {isPlayable(label) ? (
        <button type="button" class="words" onClick={() => app.go({ screen: label.kind, id })}>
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
