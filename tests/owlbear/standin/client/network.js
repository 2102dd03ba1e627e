// The line to the stand-in's server. Requests, answers and events all keep their order.
export function connect(user, onEvent) {
  const waiting = new Map();
  const unsent = [];
  let [connection, number, sending] = [undefined, 0, Promise.resolve()];

  function flush() {
    if (unsent.length === 0) return undefined;
    const body = JSON.stringify({ connection, requests: unsent.splice(0) });
    return fetch("requests", { method: "POST", body }).catch(() => {});
  }

  function ask(id, data, onAnswer) {
    waiting.set(++number, onAnswer);
    unsent.push({ id, data, number });
    sending = sending.then(flush);
  }

  return new Promise((resolve) => {
    new EventSource(`events?user=${user}`).onmessage = ({ data: text }) => {
      const { welcome, event, data, reply, ...answer } = JSON.parse(text);
      if (welcome) {
        connection = welcome.connectionId;
        resolve({ player: welcome, ask });
      } else if (event) onEvent(event, data);
      else waiting.get(reply)?.(answer);
    };
  });
}
