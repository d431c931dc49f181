import type { Schemas } from "../api";
import type { Variant } from "../position";

export type Level = NonNullable<Schemas["NewGame"]["level"]>;

const MAIN: Level[] = ["novice", "amateur", "strong", "master"];
const FIXED_DEPTH: Level[] = ["easy", "medium", "hard"];

export const isLevel = (text: unknown): text is Level =>
  [...MAIN, ...FIXED_DEPTH].includes(text as Level);

/** Sites that play Russian draughts with majority capture call their levels Easy, Medium and Hard. */
const FIRST_OFFERED: Partial<Record<Variant, Level[]>> = { "russian-majority": FIXED_DEPTH };

/** The levels that are offered first with a rule set, and the rest. */
export function levelsFor(variant: Variant): [Level[], Level[]] {
  const first = FIRST_OFFERED[variant] ?? MAIN;
  return [first, first === MAIN ? FIXED_DEPTH : MAIN];
}
