import { useMemo, useState } from "preact/hooks";
import { useTimeout } from "../kit";
import { applyMove, keyOf, type Move, type Pieces, type Square } from "../position";
import { afterHops } from "./scene";

const BEFORE_FIRST_MS = 500;
const BETWEEN_HOPS_MS = 500;
const BETWEEN_MOVES_MS = 900;

interface Stop {
  /** The props that show this moment on a `Board`. */
  board: { pieces: Pieces; jumped: readonly Square[]; lastMove: Move | null };
  /** How many of the line's moves are complete. */
  moveIndex: number;
}

export interface Line extends Stop {
  playing: boolean;
  atStart: boolean;
  atEnd: boolean;
  /** Plays on from here, or from the start when at the end. */
  play(): void;
  pause(): void;
  forward(): void;
  back(): void;
}

/** Plays a line hop by hop. It starts afresh when the position or the moves change. */
export function useLine(pieces: Pieces, moves: readonly Move[], { autoplay = false } = {}): Line {
  const key = `${keyOf(pieces)} ${moves.map((move) => move.text)}`;
  const stops = useMemo(() => stopsOf(pieces, moves), [key]);
  const fresh = { stops, index: 0, playing: autoplay && moves.length > 0 };
  const [state, setState] = useState(fresh);
  const { index, playing } = state.stops === stops ? state : fresh;
  const last = stops.length - 1;
  const stop = stops[index] as Stop;
  const pause = stop.board.jumped.length ? BETWEEN_HOPS_MS : BETWEEN_MOVES_MS;
  const wait = index ? pause : BEFORE_FIRST_MS;
  useTimeout(() => goTo(index + 1, index + 1 < last), playing ? wait : null, [stops, index]);

  const goTo = (to: number, plays = false) =>
    setState({ stops, index: Math.max(0, Math.min(last, to)), playing: plays && last > 0 });
  return {
    ...stop,
    playing,
    atStart: index === 0,
    atEnd: index === last,
    play: () => goTo(index === last ? 0 : index, true),
    pause: () => goTo(index),
    forward: () => goTo(index + 1),
    back: () => goTo(index - 1),
  };
}

function stopsOf(start: Pieces, moves: readonly Move[]): Stop[] {
  const stops: Stop[] = [{ board: { pieces: start, jumped: [], lastMove: null }, moveIndex: 0 }];
  let before = start;
  for (const [moveIndex, move] of moves.entries()) {
    for (let hops = 1; hops < move.path.length - 1; hops++) {
      const { pieces, jumped, trail } = afterHops(before, move, hops);
      const lastMove = { ...move, ...trail, passes_crown: false };
      stops.push({ board: { pieces, jumped, lastMove }, moveIndex });
    }
    before = applyMove(before, move);
    stops.push({ board: { pieces: before, jumped: [], lastMove: move }, moveIndex: moveIndex + 1 });
  }
  return stops;
}
