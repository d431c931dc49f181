import { useLayoutEffect } from "preact/hooks";
import { useLatest } from "./useLatest";

const TAKES_KEYS = "input:not([type=checkbox]), textarea, select, dialog, [contenteditable]";

/** Whether a key press is meant for the page as a whole, and not for a field or the browser. */
export function isHotkey(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return false;
  return !(event.target instanceof Element && event.target.closest(TAKES_KEYS));
}

type Keys = Record<string, (() => void) | false | undefined>;

const bindings: { readonly current: Keys }[] = [];

document.addEventListener("keydown", (event) => {
  const run = bindings.map((keys) => keys.current[event.key]).findLast(Boolean);
  if (!run || !isHotkey(event)) return;
  event.preventDefault();
  run();
});

/**
 * Binds keys by `event.key`; of two components, the later to appear wins. Digits and the letters
 * a-h begin a typed move, unless they are bound here.
 */
export function useHotkeys(keys: Keys): void {
  const latest = useLatest(keys);
  useLayoutEffect(() => {
    bindings.push(latest);
    return () => void bindings.splice(bindings.indexOf(latest), 1);
  }, [latest]);
}
