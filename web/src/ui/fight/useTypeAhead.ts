import { useLayoutEffect, useRef } from "preact/hooks";

const PAUSE_MS = 1000;

/** Returns a ref for a question's buttons. Typing the start of one's name gives it the focus. */
export function useTypeAhead() {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    let [typed, typedAt] = ["", 0];

    function find(event: KeyboardEvent) {
      const { key, ctrlKey, metaKey, altKey, timeStamp } = event;
      const isElsewhere = (event.target as Element).closest("input, select, textarea, dialog");
      if (!/^\p{L}$/u.test(key) || ctrlKey || metaKey || altKey || isElsewhere) return;
      typed = (timeStamp - typedAt < PAUSE_MS ? typed : "") + key.toLowerCase();
      typedAt = timeStamp;
      [...(list.current?.querySelectorAll("button") ?? [])]
        .find((button) => button.textContent.toLowerCase().startsWith(typed))
        ?.focus();
    }

    const question = list.current?.closest<HTMLElement>("[data-question]");
    question?.addEventListener("keydown", find);
    return () => question?.removeEventListener("keydown", find);
  }, []);
  return list;
}
