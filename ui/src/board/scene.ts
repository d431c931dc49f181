import {
  advance,
  colorOf,
  isKing,
  keyOf,
  type MoveRoute,
  type Piece,
  type Pieces,
  type Square,
  without,
} from "../position";

export const HOP_MS = 200;

/** What the board shows at one moment, which may be in the middle of a capture. */
export interface Scene {
  pieces: Pieces;
  /** Pieces that have been jumped, and stay until the move ends. */
  jumped: readonly Square[];
  /** The part of the last move that has been made. */
  trail: MoveRoute | null;
}

/** A scene, and how it differs from the one before. */
export interface Frame extends Scene {
  /** For each piece that has just arrived, where it came from. */
  arrivals: Record<Square, Square>;
  /** Pieces that have just left the board. */
  leaving: Pieces;
  crowning: Square | null;
}

export const stillFrame = (scene: Scene): Frame => ({
  ...scene,
  arrivals: {},
  leaving: {},
  crowning: null,
});

export const sceneKey = ({ pieces, jumped, trail }: Scene) =>
  `${keyOf(pieces)} ${jumped} ${trail?.path}`;

/** How long a move's animation takes, in milliseconds. */
export function moveDuration(move: MoveRoute): number {
  return HOP_MS * (move.path.length - (move.captured.length ? 0 : 1));
}

/** The scene after some hops of a route. `pieces` are those after `made` hops. */
export function afterHops(pieces: Pieces, route: MoveRoute, hops: number, made = 0): Scene {
  const jumped = route.captured.slice(0, hops);
  const trail = { ...route, path: route.path.slice(0, hops + 1), captured: jumped };
  return { pieces: advance(pieces, route, made, hops), jumped, trail };
}

/** The scenes by which the target's last move leads there from `from`; null if it does not. */
export function scenesOfMove(from: Scene, target: Scene): Scene[] | null {
  const move = target.trail;
  const made = from.jumped.length;
  if (!move || !from.pieces[move.path[made] ?? ""]) return null;
  if (!move.captured.every((square) => from.pieces[square])) return null;
  const hops = move.path
    .slice(made + 1)
    .map((_, index) => afterHops(from.pieces, move, made + 1 + index, made));
  const landed = hops.at(-1)?.pieces;
  const victimsLeave = move.captured.length > target.jumped.length;
  if (!landed) return null;
  if (keyOf(victimsLeave ? without(landed, move.captured) : landed) !== keyOf(target.pieces)) {
    return null;
  }
  return [...(victimsLeave ? hops : hops.slice(0, -1)), target];
}

/** Where a side has lost one square and gained one, the piece slides between them. */
export function frameAfter(before: Scene, scene: Scene): Frame {
  const frame = stillFrame(scene);
  for (const color of ["white", "black"]) {
    const mine = (piece: Piece | undefined) => piece && colorOf(piece) === color;
    const only = (a: Pieces, b: Pieces) =>
      Object.keys(a).filter((square) => mine(a[square]) && !mine(b[square]));
    const [from, ...otherFrom] = only(before.pieces, scene.pieces);
    const [to, ...otherTo] = only(scene.pieces, before.pieces);
    if (!from || !to || otherFrom.length || otherTo.length) continue;
    frame.arrivals[to] = from;
    const promoted = isKing(scene.pieces[to] as Piece) && !isKing(before.pieces[from] as Piece);
    if (promoted) frame.crowning = to;
  }
  for (const square of before.jumped) {
    if (!scene.pieces[square]) frame.leaving[square] = before.pieces[square] as Piece;
  }
  return frame;
}
