import { effect } from "@preact/signals";
import { stored } from "../storage";

export type Lang = "en" | "ru";

const isLang = (text: unknown): text is Lang => text === "en" || text === "ru";
const chosen = stored<string | null>("lang", null);

const asked = new URLSearchParams(location.search).get("lang");
if (isLang(asked)) chosen.value = asked;
const browserLangs = navigator.languages.map((tag) => tag.slice(0, 2));

/** The page's language. A component that asks is drawn again when it changes. */
export const currentLang = (): Lang => [chosen.value, ...browserLangs].find(isLang) ?? "en";

effect(() => {
  document.documentElement.lang = currentLang();
});

/** Switches the language, and remembers the choice. */
export function setLang(value: Lang): void {
  chosen.value = value;
  // Left in the address, the old language would come back with a reload.
  const url = new URL(location.href);
  if (url.searchParams.has("lang")) {
    url.searchParams.delete("lang");
    history.replaceState(history.state, "", url);
  }
}
