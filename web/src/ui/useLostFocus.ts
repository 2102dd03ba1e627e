import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Returns a ref whose element takes the focus if the pressed button has gone. It looks on
 * appearing, and whenever one of `changes` does.
 */
export function useLostFocus<T extends HTMLElement>(changes: unknown[] = []) {
  const ref = useRef<T>(null);
  useLayoutEffect(() => {
    const isLost = ref.current?.ownerDocument.activeElement?.tagName === "BODY";
    if (isLost && navigator.userActivation?.isActive) ref.current?.focus({ preventScroll: true });
  }, changes);
  return ref;
}
