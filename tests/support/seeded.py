"""A browser in which every die is seeded. The product has no switch for that, and needs none."""

from contextlib import suppress
from itertools import count

from playwright.sync_api import Error

# Mulberry32, seeded with the FNV-1a hash of a text. It returns numbers from 0 up to 1.
_STREAM = """(text) => {
  let state = 2166136261;
  for (const each of text) state = Math.imul(state ^ each.codePointAt(0), 16777619);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}"""

# Tussle's worker does nothing before its first message, so holding that back leaves time to seed
# it. The stand-in's dice use `seededRandom`, since ids in different tabs must not be alike.
_IN_EACH_PAGE = """(stream, seed) => {
  globalThis.seededRandom = stream(seed);
  globalThis.Worker = class extends Worker {
    #held = [];
    constructor(...given) {
      super(...given);
      this.addEventListener("message", (event) => {
        if (event.data !== "seeded") return;
        event.stopImmediatePropagation();
        for (const message of this.#held) super.postMessage(...message);
        this.#held = undefined;
      });
    }
    postMessage(...message) {
      if (this.#held) this.#held.push(message);
      else super.postMessage(...message);
    }
  };
}"""

# All of Python's randomness comes from this function. `SystemRandom` takes a few bytes for a die or
# a draw. A simulation takes many to seed its own generator; how many simulations start depends on
# timing, so they take nothing from the dice's stream.
_IN_EACH_WORKER = f"""(seed) => {{
  const stream = {_STREAM};
  const dice = stream(seed);
  let rolled = 0;
  crypto.getRandomValues = (view) => {{
    const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
    const isDie = bytes.length <= 8;
    const next = isDie ? dice : stream(`${{seed}} after ${{rolled}}`);
    if (isDie) rolled++;
    for (let at = 0; at < bytes.length; at++) bytes[at] = next() * 256;
    return view;
  }};
  postMessage("seeded");
}}"""


class SeededBrowser:
    """Each context, and each worker within it, gets its own seed in order of creation."""

    def __init__(self, browser, seed):
        self._browser, self._seed, self._contexts = browser, seed, count()

    def new_context(self, **settings):
        context, workers = self._browser.new_context(**settings), count()
        seed = f"{self._seed} context {next(self._contexts)}"

        def seed_worker(worker):
            # A worker whose script is missing, or whose tab has closed, rolls nothing.
            with suppress(Error):
                worker.evaluate(_IN_EACH_WORKER, f"{seed} worker {next(workers)}")

        context.add_init_script(f"({_IN_EACH_PAGE})({_STREAM}, {seed!r})")
        context.on("page", lambda page: page.on("worker", seed_worker))
        return context
