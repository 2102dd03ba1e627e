import { useLayoutEffect, useRef } from "preact/hooks";

/** Returns a ref whose element takes the focus on appearing, if the pressed button has gone. */
export function useLostFocus<T extends HTMLElement>() {
  const ref = useRef<T>(null);
  useLayoutEffect(() => {
    const isLost = ref.current?.ownerDocument.activeElement?.tagName === "BODY";
    if (isLost && navigator.userActivation?.isActive) ref.current?.focus({ preventScroll: true });
  }, []);
  return ref;
}
