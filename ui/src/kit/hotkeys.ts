import { useLayoutEffect } from "preact/hooks";
import { useLatest } from "../state/latest";

const TAKES_KEYS = "input:not([type=checkbox]), textarea, select, dialog, [contenteditable]";

/** Whether a key press is meant for the page as a whole, and not for a field or the browser. */
export function isHotkey(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return false;
  return !(event.target instanceof Element && event.target.closest(TAKES_KEYS));
}

/** Binds keys by `event.key`. Digits and the letters a-h are taken: they begin a typed move. */
export function useHotkeys(keys: Record<string, (() => void) | false | undefined>): void {
  const latest = useLatest(keys);
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const run = latest.current[event.key];
      if (!run || !isHotkey(event)) return;
      event.preventDefault();
      run();
    }
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, [latest]);
}
