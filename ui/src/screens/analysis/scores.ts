import { type Color, opposite } from "../../position";
import type { Ending } from "./adviser";

const WIN = 10_000;
const PROVEN = 9000;

/** Who wins, and in how many of their moves. A draw has neither. */
export interface ProvenResult {
  winner: Color | null;
  moves: number;
}

export function provenResultOf({ result, half_moves }: Ending, turn: Color): ProvenResult {
  const winner = { win: turn, loss: opposite(turn), draw: null }[result];
  return { winner, moves: Math.ceil((half_moves ?? 0) / 2) };
}

/** The result that a score stands for, if it is proven. */
export function provenBy(score: number, turn: Color): ProvenResult | null {
  if (Math.abs(score) <= PROVEN) return null;
  return provenResultOf(
    { result: score > 0 ? "win" : "loss", half_moves: WIN - Math.abs(score) },
    turn,
  );
}

/** A score of the side to move as White sees it, in men: "+0.35", or "−#7" for Black's win in 7. */
export function scoreText(score: number, turn: Color): string {
  const sign = score === 0 ? "" : score > 0 === (turn === "white") ? "+" : "−";
  const proven = provenBy(score, turn);
  return sign + (proven ? `#${proven.moves}` : (Math.abs(score) / 100).toFixed(2));
}
