/** Entering a move square by square, as a pure function of the legal moves. */

import {
  type Color,
  colorOf,
  endOf,
  type Geometry,
  type Move,
  type Pieces,
  type Square,
  startOf,
} from "../position";

/** The position in which a move is entered. */
export interface Situation {
  /** From White's side. */
  geometry: Geometry;
  pieces: Pieces;
  turn: Color;
  moves: readonly Move[];
}

/** A move that has been begun. */
export interface Entry {
  /** The selected piece's square, and the landings so far. */
  path: Square[];
  /** The moves among which the player has been asked to pick. */
  choices: Move[];
}

export const NO_ENTRY: Entry = { path: [], choices: [] };

export interface Step {
  entry: Entry;
  /** The finished move, along the route that was entered. */
  move?: Move;
  /** The squares that were tried, where they begin no legal move. */
  refused?: string[];
}

/** Each legal move once for each of its routes that begins with `path`. */
export function routesAlong(moves: readonly Move[], path: readonly Square[]): Move[] {
  return moves
    .flatMap((move) => move.routes.map((route) => ({ ...move, ...route })))
    .filter((route) => path.every((square, index) => route.path[index] === square));
}

/** Plays the one move that these routes amount to, or asks which of several is meant. */
export function pickAmong(routes: Move[], path: Square[]): Step {
  const choices = routes.filter(
    (route, index) => routes.findIndex(({ text }) => text === route.text) === index,
  );
  return choices.length > 1 ? { entry: { path, choices } } : { entry: NO_ENTRY, move: choices[0] };
}

/** What a tap on a square does. A square that could be a next hop or a last square is a hop. */
export function tap(situation: Situation, entry: Entry, square: Square): Step {
  const { path } = entry;
  const open = path.length ? routesAlong(situation.moves, path) : [];

  const hopping = open.filter((route) => route.path[path.length] === square);
  if (hopping.length) {
    const move = hopping.find((route) => route.path.length === path.length + 1);
    return move ? { entry: NO_ENTRY, move } : { entry: { path: [...path, square], choices: [] } };
  }

  const [picked, ...others] = entry.choices.filter((choice) =>
    [...choice.path, ...choice.captured].includes(square),
  );
  if (picked) return others.length ? { entry } : { entry: NO_ENTRY, move: picked };

  const ending = open.filter((route) => endOf(route) === square);
  if (ending.length) return pickAmong(ending, path);

  return square === path.at(-1) ? { entry } : tapElsewhere(situation, path, square);
}

function tapElsewhere(situation: Situation, path: Square[], square: Square): Step {
  const piece = situation.pieces[square];
  if (piece && colorOf(piece) === situation.turn) {
    const movable = situation.moves.some((move) => startOf(move) === square);
    return { entry: { path: [square], choices: [] }, refused: movable ? undefined : [square] };
  }
  if (!path.length) return { entry: NO_ENTRY, refused: piece && [square] };
  return { entry: path.length > 1 ? { path, choices: [] } : NO_ENTRY, refused: [...path, square] };
}
