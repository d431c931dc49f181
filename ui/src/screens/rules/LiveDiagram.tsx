import { Play, RotateCcw } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { askRules, useLoad } from "../../api";
import { Board, moveDuration } from "../../board";
import { common, localized } from "../../i18n";
import { Button, IconButton, toastError } from "../../kit";
import { type Move, piecesOf, startPieces, type Variant } from "../../position";
import type { Example } from "./pages";
import { texts } from "./texts";

const BETWEEN_MOVES_MS = 600;

/** A small board on which the reader moves for both sides, or has the example played. */
export function LiveDiagram({ variant, example }: { variant: Variant; example: Example }) {
  const t = localized(texts);
  const c = localized(common);
  const { fen } = example;
  const after = (moves: string[], signal?: AbortSignal) =>
    askRules({ variant, fen, moves }, signal);
  const { data: position, set, reload } = useLoad((signal) => after([], signal), []);
  const played = position?.moves.map((move) => move.text) ?? [];
  const lastMove = position?.moves.at(-1);
  const [showing, setShowing] = useState(false);

  useEffect(() => {
    if (!showing) return;
    const controller = new AbortController();
    const step = async () => {
      const moves = example.moves.slice(0, played.length + 1);
      set(await after(moves, controller.signal));
      if (moves.length === example.moves.length) setShowing(false);
    };
    const wait = lastMove ? moveDuration(lastMove) + BETWEEN_MOVES_MS : BETWEEN_MOVES_MS / 2;
    const timer = setTimeout(() => step().catch(toastError), wait);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [showing, position]);

  async function show() {
    set(await after([]));
    setShowing(true);
  }

  function reset() {
    setShowing(false);
    reload();
  }

  function caption() {
    const outcome = position?.outcome;
    if (outcome) return outcome.winner ? c.wins[outcome.winner] : c.draw;
    return position && c.toMove[position.turn];
  }

  return (
    <figure class="rules-diagram">
      <Board
        secondary
        numbers
        variant={variant}
        pieces={position?.pieces ?? (fen ? piecesOf(fen) : startPieces(variant))}
        lastMove={lastMove}
        legalMoves={showing ? [] : position?.legal_moves}
        onMove={(move: Move) => after([...played, move.text]).then(set, toastError)}
      />
      <figcaption class="no-print">
        <span class="muted small">
          {lastMove && <span class="notation">{lastMove.text} · </span>}
          {caption()}
        </span>
        <IconButton small icon={RotateCcw} label={t.reset} disabled={!lastMove} onClick={reset} />
        <Button small icon={Play} onClick={() => show().catch(toastError)}>
          {t.show}
        </Button>
      </figcaption>
    </figure>
  );
}
