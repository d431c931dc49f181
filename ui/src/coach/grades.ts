import type { Schemas } from "../api";
import type { Tone } from "../kit";

export type Verdict = Schemas["VerdictView"];

/** How each grade is shown. The marks are those of annotated games, apart from the tick. */
export const GRADE_LOOKS: Record<Verdict["grade"], { tone?: Tone; mark?: string }> = {
  forced: {},
  best: { tone: "good", mark: "✓" },
  good: { tone: "good" },
  inaccuracy: { tone: "info", mark: "?!" },
  mistake: { tone: "warn", mark: "?" },
  blunder: { tone: "bad", mark: "??" },
};

export const isError = ({ grade }: Verdict) =>
  grade === "inaccuracy" || grade === "mistake" || grade === "blunder";

/** The look of what stands out: errors, and shots that were found. */
export function lookOf(verdict: Verdict): { tone?: Tone; mark?: string } {
  if (isError(verdict)) return GRADE_LOOKS[verdict.grade];
  return verdict.shot === "found" ? { tone: "good", mark: "!" } : {};
}
