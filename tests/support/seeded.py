"""A browser in which every die is seeded. The product has no switch for that, and needs none."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from playwright.sync_api import Error

_SEEDED = Path(__file__).with_name("seeded.js").read_text("utf-8")

# The worker does nothing before its first message, so holding that back leaves time to seed it.
_HOLD_BACK_MESSAGES = """globalThis.Worker = class extends Worker {
  #held = [];
  constructor(...given) {
    super(...given);
    this.addEventListener("message", (event) => {
      // This word would have the page make a snapshot, which takes a second start of Python.
      if (event.data.kind === "installed" && !keepsSnapshot) event.stopImmediatePropagation();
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
}"""
_SEED_A_WORKER = f"""(seed) => {{
  crypto.getRandomValues = ({_SEEDED}).filler(seed);
  postMessage("seeded");
}}"""


class SeededBrowser:
    """Each context, and each worker within it, gets its own seed in order of creation.

    Given a `WarmRuntime`, its pages use that instead of starting Python in a worker.
    """

    def __init__(self, browser, seed, runtime=None, keeps_snapshot=False):
        self._browser, self._seed, self._runtime, self._contexts = browser, seed, runtime, count()
        self._keeps_snapshot = keeps_snapshot

    def new_context(self, **settings):
        context = self._browser.new_context(**settings)
        seed = f"{self._seed} context {next(self._contexts)}"
        seeds = (f"{seed} worker {number}" for number in count())
        # This is for the stand-in's dice. `Math.random` is left alone, since tabs take ids from it.
        context.add_init_script(f"globalThis.seededRandom = ({_SEEDED}).numbers({seed!r})")
        if self._runtime:
            self._runtime.serve(context, seeds)
        else:
            context.add_init_script(f"globalThis.keepsSnapshot = {int(self._keeps_snapshot)}")
            _seed_workers(context, seeds)
        return context


def _seed_workers(context, seeds):
    def seed(worker):
        # A worker whose script is missing, or whose tab has closed, rolls nothing.
        with suppress(Error):
            worker.evaluate(_SEED_A_WORKER, next(seeds))

    context.add_init_script(_HOLD_BACK_MESSAGES)
    context.on("page", lambda page: page.on("worker", seed))
