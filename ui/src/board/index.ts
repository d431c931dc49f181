export { Board, type BoardProps } from "./Board";
export { Diagram } from "./Diagram";
export { LineControls } from "./LineControls";
export { PaperDiagram } from "./PaperDiagram";
export { PieceIcon } from "./PieceShape";
export { moveDuration } from "./scene";
export {
  BOARD_THEMES,
  boardTheme,
  PIECE_THEMES,
  pieceTheme,
  showNumbers,
  soundOn,
} from "./settings";
export { drawn } from "./shapes";
export { playSound } from "./sound";
export type { Arrow, Mark, Shape } from "./types";
export { type Line, useLine } from "./useLine";
