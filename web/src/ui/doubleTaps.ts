const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 32;

/**
 * Drops the second half of every double tap under `root`, since it would land on whatever the first
 * had put under the finger. A control inside `data-repeats` is meant to be tapped quickly.
 */
export function dropSecondTaps(root: Node): void {
  let first: PointerEvent | undefined;
  let isSecondTouch = false;

  // Safari counts a mouse's clicks in `detail`, but not a finger's.
  function noteTouch(event: Event) {
    const touch = event as PointerEvent;
    isSecondTouch =
      touch.pointerType !== "mouse" &&
      first !== undefined &&
      touch.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(touch.clientX - first.clientX, touch.clientY - first.clientY) < DOUBLE_TAP_PX;
    if (!isSecondTouch) first = touch;
  }

  function drop(event: Event) {
    if ((event.target as Element).closest("[data-repeats]")) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function checkClick(event: Event) {
    // A click from the keyboard or a screen reader has a count of 0.
    const count = (event as MouseEvent).detail;
    if (count > 0 && (count % 2 === 0 || isSecondTouch)) drop(event);
  }

  function checkKey(event: Event) {
    const { key, repeat } = event as KeyboardEvent;
    if (key === "Enter" && repeat && !(event.target as Element).matches("textarea")) drop(event);
  }

  root.addEventListener("pointerup", noteTouch, true);
  root.addEventListener("click", checkClick, true);
  root.addEventListener("keydown", checkKey, true);
}
