import { useRef, useState } from "preact/hooks";
import { moveDuration } from "../board";
import { useTimeout } from "../kit";
import { applyMove, type Color, fenOf, type Move, opposite, type Pieces } from "../position";

const BEFORE_REPLY_MS = 250;
const BETWEEN_MOVES_MS = 650;

/**
 * Shows a line that grows and shrinks. The first new move appears at once, as it is the player's
 * own; the others follow slowly enough to be seen, until the user steps through them.
 */
export function usePlayback(start: Pieces, moves: readonly Move[]) {
  const shown = useRef({ texts: [] as string[], count: 0, isHeld: false });
  const [, redraw] = useState(0);
  const texts = moves.map((move) => move.text);
  const line = texts.join(" ");
  if (line !== shown.current.texts.join(" ")) {
    const before = shown.current.texts.slice(0, shown.current.count);
    const parting = before.findIndex((text, index) => text !== texts[index]);
    shown.current = {
      texts,
      isHeld: false,
      count: parting < 0 ? Math.min(before.length + 1, texts.length) : parting,
    };
  }
  const { count, isHeld } = shown.current;
  const lastMove = moves[count - 1] ?? null;

  function show(halfMoves: number, holds: boolean) {
    shown.current = { texts, count: halfMoves, isHeld: holds };
    redraw((times) => times + 1);
  }

  const left = moves.length - count;
  const isOnlyReply = left === 1 && count % 2 === 1;
  const pause = isOnlyReply ? BEFORE_REPLY_MS : BETWEEN_MOVES_MS;
  const wait = pause + (lastMove ? moveDuration(lastMove) : 0);
  useTimeout(() => show(count + 1, false), left && !isHeld ? wait : null, [line, count]);

  const pieces = moves.slice(0, count).reduce(applyMove, start);
  return {
    board: { pieces, lastMove },
    next: moves[count],
    /** How many of the line's half-moves are on the board. */
    count,
    atEnd: count === moves.length,
    stepTo: (halfMoves: number) => show(halfMoves, true),
    fen: (first: Color) => fenOf(pieces, count % 2 ? opposite(first) : first),
  };
}
