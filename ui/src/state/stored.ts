import { createStore, type Store, useStore } from "./store";

const stores = new Map<string, unknown>();

/** A store that is kept in the browser and shared between tabs. One key gives one store. */
export function stored<T>(name: string, initial: T): Store<T> {
  if (!stores.has(name)) stores.set(name, open(`damka.${name}`, initial));
  return stores.get(name) as Store<T>;
}

/** Like `useState`, but the value survives a reload. */
export function useStored<T>(name: string, initial: T): [T, (value: T) => void] {
  const store = stored(name, initial);
  return [useStore(store), store.set];
}

function open<T>(key: string, initial: T): Store<T> {
  const store = createStore(read(key, initial));
  addEventListener("storage", (event) => {
    if (event.key === key) store.set(read(key, initial));
  });
  return {
    ...store,
    set(value) {
      write(key, value);
      store.set(value);
    },
  };
}

function read<T>(key: string, initial: T): T {
  try {
    const value = JSON.parse(localStorage.getItem(key) ?? "null");
    const fits = value !== null && (initial === null || typeof value === typeof initial);
    return fits ? value : initial;
  } catch {
    return initial;
  }
}

function write(key: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Storage is full or forbidden: the value then lasts as long as the page.
  }
}
