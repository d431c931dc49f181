export type { Tone } from "../kit";
export { Board, type BoardProps } from "./Board";
export { Diagram } from "./Diagram";
export { squaresOf } from "./geometry";
export { LineControls } from "./LineControls";
export { PieceIcon } from "./PieceShape";
export {
  applyMove,
  colorOf,
  countOf,
  endOf,
  fenOf,
  isKing,
  manOf,
  opposite,
  orderedFen,
  piecesOf,
  startOf,
  startPieces,
  turnOf,
} from "./pieces";
export type { Refusal } from "./refusal";
export { moveDuration } from "./scene";
export { showNumbers, soundOn } from "./settings";
export { playSound } from "./sound";
export type { Arrow, Color, Mark, Move, Piece, Pieces, Square } from "./types";
export { type Line, useLine } from "./useLine";
export { isVariant, sizeOf, VARIANTS, type Variant, variantOf } from "./variants";
