import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";

export const PAGE = 50;

interface Props<T> {
  class: string;
  items: T[];
  draw: (item: T, index: number) => ComponentChild;
}

/** A list that draws only as much as has been asked for. */
export function Paged<T>({ class: kind, items, draw }: Props<T>) {
  const [most, setMost] = useState(PAGE);
  if (items.length === 0) return null;
  return (
    <>
      <ul class={kind}>{items.slice(0, most).map(draw)}</ul>
      <More left={items.length - most} onClick={() => setMost(most * 2)} />
    </>
  );
}

export function More({ left, onClick }: { left: number; onClick: () => void }) {
  if (left <= 0) return null;
  return (
    <button type="button" class="chip" onClick={onClick}>
      Show more ({left.toLocaleString("en")} left)
    </button>
  );
}
