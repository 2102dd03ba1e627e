"""A browser as slow as a busy machine's, to expose whatever does not wait for a result."""

# Python, storage and the stand-in's server each answer late by a random time, but in order.
_SCRIPT = """(most) => {
  const lagging = () => {
    let last = Promise.resolve();
    return (work) => {
      const due = new Promise((resolve) => setTimeout(resolve, Math.random() * most));
      last = last.then(() => due);
      return last.then(work);
    };
  };
  const [toPython, fromStorage, toServer] = [lagging(), lagging(), lagging()];
  const [{ postMessage }, { addEventListener }] = [Worker.prototype, IDBTransaction.prototype];
  const { fetch } = window;
  Worker.prototype.postMessage = function (...given) {
    const send = () => postMessage.apply(this, given);
    // A long odds job has hundreds of slices, so only its start is late.
    if (given[0].requests?.[0]?.includes('"odds-continue"')) send();
    else toPython(send);
  };
  IDBTransaction.prototype.addEventListener = function (type, listener) {
    const late = (event) => fromStorage(() => listener(event));
    addEventListener.call(this, type, type === "complete" ? late : listener);
  };
  window.fetch = (url, options) =>
    options?.method === "POST" ? toServer(() => fetch(url, options)) : fetch(url, options);
}"""


class LaggingBrowser:
    def __init__(self, browser, most_ms):
        self._browser, self._most_ms = browser, most_ms

    def new_context(self, **settings):
        context = self._browser.new_context(**settings)
        context.add_init_script(f"({_SCRIPT})({self._most_ms})")
        return context
