"""The memory snapshot that a browser keeps, as a test sees it."""

# It runs `work` on the store, and gives undefined while there is none.
_WITH_STORE = """async (work) => {
  const all = await indexedDB.databases();
  const found = all.find(({ name }) => name.startsWith("tussle_snapshot"));
  if (!found) return undefined;
  const settled = (request) => new Promise((done) => {
    request.onsuccess = () => done(request.result);
  });
  const opening = indexedDB.open(found.name);
  // It has been deleted since it was listed, and a test must not make it again.
  opening.onupgradeneeded = () => opening.transaction.abort();
  const database = await new Promise((done) => {
    opening.onsuccess = opening.onerror = () => done(opening.result);
  });
  if (!database) return undefined;
  try {
    const store = (name) => database.transaction(name, "readwrite").objectStore(name);
    return await work(store, settled);
  } finally {
    database.close();
  }
}"""
KEPT = f"({_WITH_STORE})((store, settled) => settled(store('about').getAllKeys()))"
_TRIES = 800


def kept(page):
    """Return the builds that a snapshot is stored for."""
    return page.evaluate(KEPT) or []


def wait_until_kept(page, other_than=None):
    for _ in range(_TRIES):
        if builds := set(kept(page)) - {other_than}:
            return builds.pop()
        page.wait_for_timeout(150)
    raise AssertionError("No snapshot was stored")


def tamper(page, change):
    """Store it again, after a script has changed its `build` or its `bytes`."""
    work = f"""async (store, settled) => {{
      let [build] = await settled(store("about").getAllKeys());
      const about = await settled(store("about").get(build));
      const bytes = new Uint8Array(await settled(store("memory").get(build)));
      {change};
      for (const [name, value] of [["about", about], ["memory", bytes.buffer]]) {{
        await settled(store(name).clear());
        await settled(store(name).put(value, build));
      }}
    }}"""
    page.evaluate(f"({_WITH_STORE})({work})")
