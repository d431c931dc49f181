import { type Signal, signal } from "@preact/signals";
import { readStored } from "./keys";

const signals = new Map<string, Signal>();

/** A signal that is kept in the browser and shared between tabs. One name gives one signal. */
export function stored<T>(name: string, initial: T): Signal<T> {
  if (!signals.has(name)) signals.set(name, open(`damka.${name}`, initial));
  return signals.get(name) as Signal<T>;
}

function open<T>(key: string, initial: T): Signal<T> {
  function read(): T {
    const value = readStored<T>(key) ?? initial;
    return initial === null || typeof value === typeof initial ? value : initial;
  }
  const kept = signal(read());
  kept.subscribe((value) => JSON.stringify(value) === JSON.stringify(read()) || write(key, value));
  addEventListener("storage", (event) => {
    if (event.key === key) kept.value = read();
  });
  return kept;
}

function write(key: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Storage is full or forbidden: the value then lasts as long as the page.
  }
}
