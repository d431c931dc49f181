import type { Tone } from "./classes";

export type Grade = "forced" | "best" | "good" | "inaccuracy" | "mistake" | "blunder";

/** How each grade is shown. The marks are those of annotated games, apart from the tick. */
export const GRADE_LOOKS: Record<Grade, { tone?: Tone; mark?: string }> = {
  forced: {},
  best: { tone: "good", mark: "✓" },
  good: { tone: "good" },
  inaccuracy: { tone: "info", mark: "?!" },
  mistake: { tone: "warn", mark: "?" },
  blunder: { tone: "bad", mark: "??" },
};
