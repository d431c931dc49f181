/** A dark square's name: "32" or "c3". */
export type Square = string;
/** A white or black man; a capital is a king. */
export type Piece = "w" | "W" | "b" | "B";
export type Pieces = Record<Square, Piece>;
export type Color = "white" | "black";

/** One way to play a move. */
export interface MoveRoute {
  /** The start square and each landing. */
  path: Square[];
  /** The piece that each hop jumps. */
  captured: Square[];
  /** The index in `path` at which a man is crowned. */
  crowned_at: number | null;
}

export interface Move extends MoveRoute {
  text: string;
  routes: MoveRoute[];
  /** A man crosses the last row and stays a man. */
  passes_crown?: boolean;
}
