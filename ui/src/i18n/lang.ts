import { createStore, useStore } from "../state/store";
import { stored } from "../state/stored";

export type Lang = "en" | "ru";

const isLang = (text: unknown): text is Lang => text === "en" || text === "ru";
const chosen = stored<string | null>("lang", null);

function firstLang(): Lang {
  const asked = new URLSearchParams(location.search).get("lang");
  if (isLang(asked)) chosen.set(asked);
  const browser = navigator.languages.map((tag) => tag.slice(0, 2));
  return [chosen.get(), ...browser].find(isLang) ?? "en";
}

const lang = createStore(firstLang());
document.documentElement.lang = lang.get();
lang.subscribe((value) => {
  document.documentElement.lang = value;
});
chosen.subscribe((value) => isLang(value) && lang.set(value));

export const currentLang = lang.get;
export const useLang = (): Lang => useStore(lang);

/** Switches the language, and remembers the choice. */
export function setLang(value: Lang): void {
  chosen.set(value);
  // Left in the address, the old language would come back with a reload.
  const url = new URL(location.href);
  if (url.searchParams.has("lang")) {
    url.searchParams.delete("lang");
    history.replaceState(history.state, "", url);
  }
}
