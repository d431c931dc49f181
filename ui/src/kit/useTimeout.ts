import { useLayoutEffect } from "preact/hooks";
import { useLatest } from "./useLatest";

/** Calls `run` once after `ms`, or never while that is null. A change of `deps` starts it again. */
export function useTimeout(run: () => void, ms: number | null, deps: readonly unknown[]): void {
  const latest = useLatest(run);
  useLayoutEffect(() => {
    if (ms === null) return;
    const timer = setTimeout(() => latest.current(), ms);
    return () => clearTimeout(timer);
  }, [ms, ...deps]);
}
