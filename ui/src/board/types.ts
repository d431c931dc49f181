import type { Tone } from "../kit";
import type { Square } from "../position";

/** An arrow through every square of `path`, with its victims crossed out. */
export interface Arrow {
  path: readonly Square[];
  captured?: readonly Square[];
  tone?: Tone;
  faint?: boolean;
  /** A number or letter that tells arrows apart without their colour. */
  label?: string;
}

export interface Mark {
  square: Square;
  tone?: Tone;
}

/** What a person has drawn: an arrow, or a marked square if `from` is `to`. */
export interface Shape {
  from: Square;
  to: Square;
  tone: Tone;
}
