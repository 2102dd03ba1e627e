"""Looks at, and writes to, what a page has stored."""

FILL = """async ({ name, version, stores, local }) => {
  Object.assign(localStorage, local);
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    for (const [storeName, values] of Object.entries(stores)) {
      const store = request.result.createObjectStore(storeName);
      for (const [key, value] of Object.entries(values)) store.put(value, key);
    }
  };
  await new Promise((resolve) => (request.onsuccess = resolve));
  request.result.close();
}"""
_WITH_DATABASE = """async ([id, text, kind, title, start = "tussle:"]) => {
  const { name } = (await indexedDB.databases()).find((each) => each.name.startsWith(start));
  const done = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open(name));
  const both = database.transaction(["labels", "texts"], "readwrite");
  const texts = both.objectStore("texts");
  if (id) {
    const label = { id, kind, title, detail: "", revision: "1", savedAt: Date.now() };
    both.objectStore("labels").put(label, id);
    texts.put(text, id);
  }
  const [ids, all] = await Promise.all([done(texts.getAllKeys()), done(texts.getAll())]);
  await new Promise((resolve) => (both.oncomplete = resolve));
  database.close();
  return Object.fromEntries(ids.map((each, index) => [each, all[index]]));
}"""


def stored(page):
    """Each saved text, by its id."""
    return page.evaluate(_WITH_DATABASE, [])


def plant(page, name, text, kind, title="Planted", database="tussle:"):
    """Store a text as another tab or version might have, without a word to this one."""
    page.evaluate(_WITH_DATABASE, [name, text, kind, title, database])
