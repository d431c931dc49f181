import type { Color, Square } from "./types";
import { isNumbered, sizeOf, type Variant } from "./variants";

/** A place as the viewer sees it, counted from the top left. */
export interface Cell {
  row: number;
  col: number;
}

/** Where the squares of one board lie, seen from one side. */
export interface Geometry {
  size: number;
  /** Whether squares go by number (10x10) or by file and rank (8x8). */
  numbered: boolean;
  /** From the viewer's top left, row by row. */
  squares: Square[];
  has(square: Square): boolean;
  cell(square: Square): Cell;
  at(row: number, col: number): Square | undefined;
}

const geometries = new Map<string, Geometry>();

export function geometryOf(variant: Variant, orientation: Color = "white"): Geometry {
  const key = `${variant} ${orientation}`;
  const geometry = geometries.get(key) ?? layOut(variant, orientation);
  geometries.set(key, geometry);
  return geometry;
}

/** The dark squares, from Black's side to White's. */
export const squaresOf = (variant: Variant): Square[] => geometryOf(variant).squares;

function layOut(variant: Variant, orientation: Color): Geometry {
  const size = sizeOf(variant);
  const numbered = isNumbered(variant);
  const half = size / 2;
  const places = Array.from({ length: size * half }, (_, index) => {
    const row = Math.floor(index / half);
    return { row, col: 2 * (index % half) + ((row + 1) % 2) };
  });
  const squares = places.map(({ row, col }, index) =>
    numbered ? String(index + 1) : `${"abcdefgh"[col]}${size - row}`,
  );
  if (orientation === "black") squares.reverse();
  const cells = new Map(squares.map((square, index) => [square, places[index]]));
  return {
    size,
    numbered,
    squares,
    has: (square) => cells.has(square),
    // Just after a change of rule set, a square of the old board may be asked for. It is hidden.
    cell: (square) => cells.get(square) ?? { row: -2, col: -2 },
    at(row, col) {
      const dark = (row + col) % 2 === 1 && col >= 0 && col < size;
      return dark ? squares[row * half + (col >> 1)] : undefined;
    },
  };
}

/** The squares strictly between two on one diagonal; null where they share none. */
export function between(geometry: Geometry, from: Square, to: Square): Square[] | null {
  const [a, b] = [geometry.cell(from), geometry.cell(to)];
  const distance = Math.abs(b.row - a.row);
  if (!distance || distance !== Math.abs(b.col - a.col)) return null;
  const [down, right] = [Math.sign(b.row - a.row), Math.sign(b.col - a.col)];
  return Array.from(
    { length: distance - 1 },
    (_, step) => geometry.at(a.row + down * (step + 1), a.col + right * (step + 1)) as Square,
  );
}

/** The side of a square in the drawing's units. */
export const UNIT = 100;

export interface Point {
  x: number;
  y: number;
}

export function centre(geometry: Geometry, square: Square): Point {
  const { row, col } = geometry.cell(square);
  return { x: (col + 0.5) * UNIT, y: (row + 0.5) * UNIT };
}

/** For a `transform` attribute. */
export const translate = ({ x, y }: Point) => `translate(${x} ${y})`;
/** For a `points` attribute. */
export const pointList = (points: Point[]) => points.map(({ x, y }) => `${x},${y}`).join(" ");
