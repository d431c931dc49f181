/**
 * Wording why an attempt is not among the legal moves. Nothing here decides what is legal: it
 * only guesses what the player meant. The codes and details are the server's.
 */
import { between, type Geometry } from "./geometry";
import { advance, colorOf, isKing, startOf } from "./pieces";
import type { Color, Move, Piece, Pieces, Square } from "./types";

/** The position in which a move is entered. */
export interface Situation {
  /** From White's side. */
  geometry: Geometry;
  majority: boolean;
  pieces: Pieces;
  turn: Color;
  moves: readonly Move[];
}

/** `errorText` puts it into words. */
export interface Refusal {
  code: string;
  /** `squares` are the pieces that must capture. */
  details: { squares?: Square[]; count?: number; square?: Square; example?: string };
}

const mustCapture = ({ moves }: Situation) => Boolean(moves[0]?.captured.length);

function captureRefusal({ moves }: Situation, code: string): Refusal {
  const squares = [...new Set(moves.map(startOf))];
  return { code, details: { squares, count: moves[0]?.captured.length } };
}

/** Why a piece that has no legal move has none. */
export function explainSelection(situation: Situation, square: Square): Refusal {
  if (!mustCapture(situation)) return { code: "blocked", details: {} };
  const canJump = situation.geometry.squares.some((to) => victimOf(situation, square, to));
  return captureRefusal(situation, canJump ? "longer-capture" : "capture-compulsory");
}

/** Why the piece that has come along `path`, which is legal so far, may not go on to `to`. */
export function explainAttempt(situation: Situation, path: Square[], to: Square): Refusal {
  const from = path.at(-1) as Square;
  if (!mustCapture(situation)) return explainStep(situation, from, to);

  const hops = path.length - 1;
  const routes = situation.moves
    .flatMap((move) => move.routes)
    .filter((route) => path.every((square, index) => route.path[index] === square));
  const [made] = routes;
  const pieces = made ? advance(situation.pieces, made, 0, hops) : situation.pieces;
  const victim = victimOf({ ...situation, pieces }, from, to);

  if (!victim) {
    if (hops) return { code: "capture-continues", details: { squares: [from] } };
    return captureRefusal(situation, "capture-compulsory");
  }
  if (made?.captured.slice(0, hops).includes(victim)) return { code: "jumped-twice", details: {} };
  if (situation.majority) return captureRefusal(situation, "longer-capture");
  return { code: "wrong-landing", details: { squares: [from] } };
}

function explainStep({ geometry, pieces, turn }: Situation, from: Square, to: Square): Refusal {
  if (pieces[to]) return { code: "occupied", details: { square: to } };
  if (isKing(pieces[from] as Piece)) return { code: "king-path", details: {} };
  const rowsUp = geometry.cell(from).row - geometry.cell(to).row;
  const backward = turn === "white" ? rowsUp < 0 : rowsUp > 0;
  return { code: backward ? "man-backward" : "man-step", details: {} };
}

/** The piece that a hop would take, where it looks like a jump. */
function victimOf({ geometry, pieces, turn }: Situation, from: Square, to: Square): Square | null {
  const passed = between(geometry, from, to);
  if (!passed || pieces[to] || (passed.length > 1 && !isKing(pieces[from] as Piece))) return null;
  const [victim, ...others] = passed.filter((square) => pieces[square]);
  return victim && !others.length && colorOf(pieces[victim] as Piece) !== turn ? victim : null;
}
