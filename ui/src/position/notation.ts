import type { Color } from "./types";

/** A line from move 1: "1. 32-28 23x32", "2. 38x27x16". */
export function numberedPairs(first: Color, line: readonly string[]): string[] {
  const moves = first === "white" ? line : ["…", ...line];
  const firsts = moves.filter((_, index) => index % 2 === 0);
  return firsts.map((move, turn) => `${turn + 1}. ${move} ${moves[2 * turn + 1] ?? ""}`.trim());
}
