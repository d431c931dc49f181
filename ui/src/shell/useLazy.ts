import { type Load, useLoad } from "../api";

const loaded = new Map<unknown, unknown>();

/** A lazily loaded module: there in the first render, where it was loaded before. */
export function useLazy<T>(load: () => Promise<T>): Load<T> {
  const module = useLoad(async () => {
    if (!loaded.has(load)) loaded.set(load, await load());
    return loaded.get(load) as T;
  }, [load]);
  return { ...module, data: loaded.get(load) as T | undefined };
}
