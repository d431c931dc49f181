import type { Schemas } from "../../api";
import { applyMove, type Color, fenOf, type Move, opposite, piecesOf } from "../../position";

export type Game = Schemas["GameView"] & {
  /** When this view arrived, by `performance.now()`: its clock is counted down from there. */
  receivedAt: number;
};

export const isMyTurn = (game: Game) =>
  game.status === "playing" && game.you.includes(game.position.turn);

/** The visitor's side; none for a watcher, or for two people at one device. */
export const mySide = (game: Game): Color | undefined =>
  game.you.length === 1 ? game.you[0] : undefined;

/** A running game between two people gets no help from the engine, not even for its watchers. */
export const allowsHelp = (game: Game) => game.opponent !== "friend" || game.outcome !== null;

export function canTakeBack(game: Game): boolean {
  if (game.opponent === "friend" && game.status !== "playing") return false;
  return game.moves.some((move) => game.you.includes(move.color));
}

/** The position after some of the game's half-moves. */
export function positionAfter(game: Game, halfMoves: number) {
  const lastMove = game.moves[halfMoves - 1] ?? null;
  const fen = lastMove?.fen ?? game.start.fen;
  return { fen, pieces: piecesOf(fen), lastMove };
}

/** The game as it will be once the server has stored a legal move. */
export function withMove(game: Game, move: Move): Game {
  const color = game.position.turn;
  const turn = opposite(color);
  const pieces = applyMove(game.position.pieces, move);
  const fen = fenOf(pieces, turn);
  return {
    ...game,
    moves: [...game.moves, { passes_crown: false, ...move, color, fen, grade: null }],
    position: { ...game.position, fen, turn, pieces, legal_moves: [] },
    status: game.opponent === "computer" ? "thinking" : "playing",
    coach: game.coach && { verdict: null, shown: false, unavailable: false },
    declined: null,
  };
}
