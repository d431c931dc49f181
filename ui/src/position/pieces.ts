import { squaresOf } from "./geometry";
import type { Color, MoveRoute, Piece, Pieces, Square } from "./types";
import { sizeOf, type Variant } from "./variants";

export const opposite = (color: Color): Color => (color === "white" ? "black" : "white");
export const colorOf = (piece: Piece): Color => (piece.toLowerCase() === "w" ? "white" : "black");
export const isKing = (piece: Piece): boolean => piece === "W" || piece === "B";
export const manOf = (color: Color): Piece => (color === "white" ? "w" : "b");
export const crowned = (piece: Piece) => piece.toUpperCase() as Piece;

export const startOf = (route: MoveRoute) => route.path[0] as Square;
export const endOf = (route: MoveRoute) => route.path.at(-1) as Square;

export function startPieces(variant: Variant): Pieces {
  const squares = squaresOf(variant);
  const men = (squares.length - sizeOf(variant)) / 2;
  return Object.fromEntries([
    ...squares.slice(0, men).map((square) => [square, "b"]),
    ...squares.slice(-men).map((square) => [square, "w"]),
  ]);
}

/** The pieces of a FEN as the server writes it: checked, and without ranges. */
export function piecesOf(fen: string): Pieces {
  const pieces: Pieces = {};
  for (const side of fen.split(":").slice(1)) {
    const man = side.startsWith("W") ? "w" : "b";
    for (const item of side.slice(1).split(",").filter(Boolean)) {
      pieces[item.replace("K", "")] = item.startsWith("K") ? crowned(man) : man;
    }
  }
  return pieces;
}

export const turnOf = (fen: string): Color => (fen.startsWith("B") ? "black" : "white");

export function fenOf(pieces: Pieces, turn: Color): string {
  const side = (color: Color) =>
    Object.entries(pieces)
      .filter(([, piece]) => colorOf(piece) === color)
      .map(([square, piece]) => (isKing(piece) ? `K${square}` : square));
  return `${turn === "white" ? "W" : "B"}:W${side("white")}:B${side("black")}`;
}

/** A FEN with its squares in the order in which the server writes them. */
export function orderedFen(variant: Variant, pieces: Pieces, turn: Color): string {
  const occupied = squaresOf(variant).filter((square) => pieces[square]);
  const ordered = Object.fromEntries(occupied.map((square) => [square, pieces[square]]));
  return fenOf(ordered as Pieces, turn);
}

export const countOf = (pieces: Pieces, color: Color): number =>
  Object.values(pieces).filter((piece) => colorOf(piece) === color).length;

/** Equal for equal positions. */
export const keyOf = (pieces: Pieces): string => Object.entries(pieces).sort().join();

export function without(pieces: Pieces, squares: readonly Square[]): Pieces {
  return Object.fromEntries(Object.entries(pieces).filter(([square]) => !squares.includes(square)));
}

/** Carries the mover from one index of its path to another. Its victims stay. */
export function advance(pieces: Pieces, route: MoveRoute, from: number, to: number): Pieces {
  const [here, there] = [route.path[from], route.path[to]] as [Square, Square];
  const piece = pieces[here];
  if (!piece) return pieces;
  const crowns = route.crowned_at !== null && route.crowned_at <= to;
  return { ...without(pieces, [here]), [there]: crowns ? crowned(piece) : piece };
}

/** The pieces after a move that is known to be legal. */
export function applyMove(pieces: Pieces, move: MoveRoute): Pieces {
  return without(advance(pieces, move, 0, move.path.length - 1), move.captured);
}
