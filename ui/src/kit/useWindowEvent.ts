import { useLayoutEffect } from "preact/hooks";
import { useLatest } from "./useLatest";

type Events = WindowEventMap & DocumentEventMap;

/** Listens to the window for as long as the component is on the page. */
export function useWindowEvent<K extends keyof Events>(
  type: K,
  listener: (event: Events[K]) => void,
): void {
  const latest = useLatest(listener);
  useLayoutEffect(() => {
    const listening = new AbortController();
    addEventListener(type, (event) => latest.current(event as Events[K]), {
      signal: listening.signal,
    });
    return () => listening.abort();
  }, [type, latest]);
}
