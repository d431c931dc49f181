import type { Arrow, Mark, Shape } from "./types";

/** Shapes as the board and a diagram take them. */
export function drawn(shapes: readonly Shape[]): { arrows: Arrow[]; marks: Mark[] } {
  return {
    arrows: shapes.flatMap(({ from, to, tone }) => (from === to ? [] : { path: [from, to], tone })),
    marks: shapes.flatMap(({ from, to, tone }) => (from === to ? { square: from, tone } : [])),
  };
}
