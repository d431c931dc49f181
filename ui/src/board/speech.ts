/** What a screen reader says of the board. */

import { type Color, colorOf, endOf, isKing, type Pieces, startOf } from "../position";
import type { Scene } from "./scene";
import type { texts } from "./texts";

type Texts = (typeof texts)["en"];

export function describePosition(t: Texts, pieces: Pieces): string {
  const side = (color: Color) => {
    const squares = Object.entries(pieces)
      .filter(([, piece]) => colorOf(piece) === color)
      .map(([square, piece]) => (isKing(piece) ? `${t.king} ${square}` : square));
    return `${t.sides[color]}: ${squares.join(", ")}.`;
  };
  return `${side("white")} ${side("black")}`;
}

export function describeLastMove(t: Texts, { pieces, trail, jumped }: Scene): string {
  const mover = trail && pieces[endOf(trail)];
  if (!mover) return "";
  return [
    `${t.sides[colorOf(mover)]}: ${t.moved(startOf(trail), endOf(trail))}`,
    trail.captured.length && t.took(trail.captured.join(", ")),
    trail.crowned_at !== null && isKing(mover) && t.crowned,
    jumped.length && t.goesOn,
  ]
    .filter(Boolean)
    .join(", ");
}
