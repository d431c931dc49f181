import type { Schemas } from "../../api";
import type { Tournament } from "../../tournaments";

export type Result = NonNullable<Schemas["LegView"]["result"]>;

export const PLAYED = ["white", "draw", "black"] as const;
export const DEFAULTS = ["black-absent", "white-absent", "both-absent"] as const;

const BY_DEFAULT = { "black-absent": "+ : −", "white-absent": "− : +", "both-absent": "− : −" };
const RESULTS: Record<Tournament["scoring"], Record<Result, string>> = {
  "2-1-0": { white: "2 : 0", draw: "1 : 1", black: "0 : 2", ...BY_DEFAULT },
  "1-0.5-0": { white: "1 : 0", draw: "½ : ½", black: "0 : 1", ...BY_DEFAULT },
};

export const resultText = ({ scoring }: Tournament, result: Result) => RESULTS[scoring][result];

/** "3½", "−¼". */
export function pointsText(points: number): string {
  const size = Math.abs(points);
  const part = ["", "¼", "½", "¾"][(size % 1) * 4];
  return `${points < 0 ? "−" : ""}${Math.floor(size) || (part ? "" : 0)}${part}`;
}

/** How many of the latest round's games have no result. */
export const unfinished = ({ pairings }: Tournament): number =>
  (pairings.at(-1)?.boards ?? []).flatMap(({ games }) => games).filter(({ result }) => !result)
    .length;
