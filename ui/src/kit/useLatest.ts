import { useRef } from "preact/hooks";

/** A box with the value of the last render, for listeners and timers that outlive a render. */
export function useLatest<T>(value: T): { readonly current: T } {
  const box = useRef(value);
  box.current = value;
  return box;
}
