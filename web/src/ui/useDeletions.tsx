import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Deletions that can each be undone, for as long as the screen is up. */
export function useDeletions<T>(
  words: (gone: T) => string,
  putBack: (gone: T) => Promise<unknown>,
) {
  const [stack, setStack] = useState<T[]>([]);
  const latest = stack.at(-1);

  async function undo(gone: T) {
    const problem = await putBack(gone);
    if (!problem) setStack((all) => all.filter((each) => each !== gone));
  }

  return {
    onClick: (remove: () => Promise<T | undefined>) => async () => {
      const gone = await remove();
      if (gone) setStack((all) => [...all, gone]);
    },
    banner: latest && (
      <Banner key={stack.length} text={words(latest)} onUndo={() => undo(latest)} />
    ),
  };
}

/** Offers an undo. It takes the focus, since the deleted row's button has gone. */
function Banner({ text, onUndo }: { text: string; onUndo: () => void }) {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus({ preventScroll: true }), []);
  return (
    <div class="notice kept banner pinned">
      <p role="status">{text}</p>
      <button ref={button} type="button" class="chip" onClick={onUndo}>
        Undo
      </button>
    </div>
  );
}
