import type { Schemas } from "../api";
import type { Variant } from "../position";

export type Level = NonNullable<Schemas["NewGame"]["level"]>;

/** The four rungs that a newcomer is offered, by their second names. */
const NEWCOMERS = {
  novice: "level-1",
  amateur: "level-5",
  strong: "level-9",
  master: "level-12",
} as const;
type SecondName = keyof typeof NEWCOMERS;
export type Character = Exclude<Level, SecondName>;

const MAIN = Object.keys(NEWCOMERS) as SecondName[];
export const LADDER = Array.from({ length: 12 }, (_, index) => `level-${index + 1}` as Level);
const FIXED_DEPTH: Level[] = ["easy", "medium", "hard"];

/** Each opponent once, under its second name if it has one. */
export const ALL_LEVELS: Level[] = [
  ...LADDER.map((level) => MAIN.find((name) => NEWCOMERS[name] === level) ?? level),
  ...FIXED_DEPTH,
];

export const isLevel = (text: unknown): text is Level =>
  [...LADDER, ...ALL_LEVELS].includes(text as Level);

/** The name under which the ladder lists a level. */
export const onLadder = (level: Level) => (NEWCOMERS[level as SecondName] ?? level) as Character;

/** From 1 to 12, or 0 for a level with a fixed depth. */
export const rungOf = (level: Level) => LADDER.indexOf(onLadder(level)) + 1;

/** Sites that play Russian draughts with majority capture call their levels Easy, Medium and Hard. */
const FIRST_OFFERED: Partial<Record<Variant, Level[]>> = { "russian-majority": FIXED_DEPTH };

/** The levels that are offered first with a rule set. */
export const levelsFor = (variant: Variant): Level[] => FIRST_OFFERED[variant] ?? MAIN;
