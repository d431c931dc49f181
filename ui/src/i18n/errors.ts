import { currentLang, type Lang } from "./lang";

export type Details = Record<string, unknown>;
type Sentence = string | ((details: Details) => string);

const sentences: Record<Lang, Map<string, Sentence>> = { en: new Map(), ru: new Map() };

/** Teaches `errorText` the sentences for some of the server's error codes. */
export function defineErrors<Code extends string>(texts: {
  en: Record<Code, Sentence>;
  ru: Record<NoInfer<Code>, Sentence>;
}): void {
  for (const lang of ["en", "ru"] as const) {
    for (const [code, sentence] of Object.entries<Sentence>(texts[lang])) {
      sentences[lang].set(code, sentence);
    }
  }
}

/** Says what went wrong, in the page's language; an unknown code keeps the server's words. */
export function errorText(error: unknown): string {
  const known = sentences[currentLang()];
  const { code, message, details } = Object(error);
  const sentence = known.get(code) ?? (typeof code === "string" ? message : undefined);
  const chosen: Sentence = sentence || known.get("unexpected");
  return typeof chosen === "string" ? chosen : chosen(details ?? {});
}
