import { useLayoutEffect } from "preact/hooks";
import { useLatest } from "./useLatest";

/** Listens to the window for as long as the component is on the page. */
export function useWindowEvent<K extends keyof WindowEventMap>(
  type: K,
  listener: (event: WindowEventMap[K]) => void,
): void {
  const latest = useLatest(listener);
  useLayoutEffect(() => {
    const listening = new AbortController();
    addEventListener(type, (event) => latest.current(event), { signal: listening.signal });
    return () => listening.abort();
  }, [type, latest]);
}
