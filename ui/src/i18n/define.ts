import { currentLang, type Lang } from "./lang";

export type Texts<T> = Record<Lang, T>;

/** A screen's texts. The compiler holds the Russian to the keys and signatures of the English. */
export function defineTexts<T>(texts: { en: T; ru: NoInfer<T> }): Texts<T> {
  return texts;
}

/** The texts in the page's language. */
export function localized<T>(texts: Texts<T>): T {
  return texts[currentLang()];
}
