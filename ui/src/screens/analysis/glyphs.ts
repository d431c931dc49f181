import type { Tone } from "../../kit";
import type { Notes } from "./tree";

/** In the order of PDN's `$1` to `$6`, which say the same. */
export const MARKS = ["!", "?", "!!", "??", "!?", "?!"] as const;
export type Mark = (typeof MARKS)[number];

const TONES: Record<string, Tone> = {
  "!": "good",
  "!!": "good",
  "?!": "info",
  "?": "warn",
  "??": "bad",
};

/** The signs for who stands better, by their numbers in PDN. */
export const ASSESSMENTS = new Map([
  [18, "+−"],
  [16, "±"],
  [14, "+="],
  [10, "="],
  [13, "∞"],
  [15, "=+"],
  [17, "∓"],
  [19, "−+"],
] as const);

const markOfNag = (nag: number): Mark | undefined => MARKS[nag - 1];
const signs: ReadonlyMap<number, string> = ASSESSMENTS;

export function markOf({ mark, nags = [] }: Notes): string {
  return mark || (nags.map(markOfNag).find(Boolean) ?? "");
}

export const toneOf = (notes: Notes): Tone | undefined => TONES[markOf(notes)];

/** The glyphs that are not the move's mark. One without a sign is shown as it is written. */
export function signsOf({ nags = [] }: Notes): string {
  const others = nags.filter((nag) => !markOfNag(nag));
  return others.map((nag) => signs.get(nag) ?? `$${nag}`).join(" ");
}

/** The notes' change that sets a mark, or takes it off if it is there. */
export function toggleMark(notes: Notes, mark: Mark): Notes {
  const nags = notes.nags?.filter((nag) => !markOfNag(nag));
  return { mark: markOf(notes) === mark ? "" : mark, nags };
}

export function toggleAssessment({ nags = [] }: Notes, chosen: number): Notes {
  const others = nags.filter((nag) => !signs.has(nag));
  return { nags: nags.includes(chosen) ? others : [...others, chosen] };
}

/** A comment without the commands that programs put there, such as `[%clock 1:30]`. */
export function proseOf(comment = ""): string {
  return comment.replace(/\[%[^[\]]*\]/g, "").trim();
}
