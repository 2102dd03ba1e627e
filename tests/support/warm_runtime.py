"""One running copy of the shipped runtime, which answers the pages of many browser tests.

Starting Python is half the cost of a typical browser test. Here each worker that a page asks for is
a new `Session` in a Pyodide that is already running under Node. A test about the worker itself, or
about loading, is marked `own_worker` and gets the real one.
"""

import json
import subprocess
from contextlib import contextmanager
from pathlib import Path

# It speaks the messages of web/src/runtime/messages.ts.
_WORKER = """globalThis.Worker = class {
  #session = newPythonSession();
  #last = Promise.resolve();
  #post = (data) => this.onmessage?.({ data });
  postMessage({ kind, id, requests }) {
    this.#last = this.#last.then(async () => {
      const heartbeat = setInterval(this.#post, 500, { kind: "heard" });
      const session = await this.#session;
      const replies = kind === "ask" && (await askPython(session, JSON.stringify(requests)));
      clearInterval(heartbeat);
      this.#post(replies ? { kind: "replies", id, replies } : { kind: "ready" });
    });
  }
  terminate() {
    this.onmessage = null;
  }
}"""


class WarmRuntime:
    def __init__(self, node):
        self._node, self._thrown = node, []

    def serve(self, context, seeds):
        """Answer for each worker of a context's pages. Each takes the next of the seeds."""
        context.expose_function("newPythonSession", lambda: next(seeds))
        context.expose_function("askPython", lambda seed, texts: self.ask(seed, json.loads(texts)))
        context.add_init_script(_WORKER)

    def end_test(self):
        """Drop every session, and return what Python threw."""
        self._command("forget")
        thrown, self._thrown = self._thrown, []
        return thrown

    def ask(self, seed, requests):
        """Return the replies of the session that has this seed."""
        answer = self._command("ask", seed, requests)
        if "thrown" in answer:
            self._thrown.append(answer["thrown"])
            raise RuntimeError(answer["thrown"])
        return answer["result"]

    def _command(self, *words):
        print(json.dumps(words), file=self._node.stdin, flush=True)
        return json.loads(self._node.stdout.readline())


@contextmanager
def running(site):
    command = ("node", Path(__file__).with_suffix(".mjs"), site / "runtime")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, encoding="utf-8", **pipes) as node:
        try:
            yield WarmRuntime(node)
        finally:
            node.terminate()
