/** Joins the class names that are not switched off: `classes("a", on && "b")`. */
export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

export type Tone = "good" | "bad" | "warn" | "info";

export const toneClass = (tone: Tone | undefined) => tone && `tone-${tone}`;
