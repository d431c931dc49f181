import { piecesOf, sizeOf, squaresOf, type Variant } from "../position";
import { Diagram } from "./Diagram";
import type { Arrow, Mark } from "./types";

interface Props {
  variant: Variant;
  fen: string;
  arrows?: readonly Arrow[];
  marks?: readonly Mark[];
}

/** A diagram with its coordinates round it, as in books: those on the squares print too small. */
export function PaperDiagram({ variant, fen, ...shapes }: Props) {
  const size = sizeOf(variant);
  return (
    <div class="paper-diagram">
      <Diagram variant={variant} pieces={piecesOf(fen)} {...shapes} />
      <svg class="paper-margins" viewBox={`0 0 ${10 * size} ${10 * size}`} aria-hidden="true">
        {labelsOf(variant).map(({ text, row, col }) => (
          <text key={`${row} ${col}`} x={10 * col + 5} y={10 * row + 5} font-size={0.5 * size}>
            {text}
          </text>
        ))}
      </svg>
    </div>
  );
}

/** The number of each edge square beside it, or else the ranks at the left and the files below. */
function labelsOf(variant: Variant) {
  const size = sizeOf(variant);
  const outside = 0.5 + size / 25;
  const [left, beyond] = [-outside, size - 1 + outside];
  return squaresOf(variant).flatMap((name, index) => {
    const row = Math.floor((2 * index) / size);
    const col = ((2 * index) % size) + 1 - (row % 2);
    const [, file, text = ""] = /^([a-z]?)(\d+)$/.exec(name) ?? [];
    const isAtEdge = col === 0 || col === size - 1;
    const side = isAtEdge ? [{ text, row, col: file || !col ? left : beyond }] : [];
    return file && row >= size - 2 ? [...side, { text: file, row: beyond, col }] : side;
  });
}
