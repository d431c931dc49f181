import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ApiError } from "../../api";
import { useWindowEvent } from "../../kit";
import { navigate } from "../../router";
import { draftAddress } from "./address";
import type { Drafts } from "./drafts";
import { fenAt, unflatten } from "./game";
import { type Reading, read } from "./requests";
import { Study } from "./study";
import { endOfLine } from "./tree";

/** A text or a file on its way to the board. */
export interface Attempt {
  source: Blob;
  /** The game that was picked from several. */
  number?: number;
  /** The one that the user chose in place of the guess. */
  encoding?: string;
  /** The ids of the corrections that the user has chosen so far. */
  corrections?: string[];
  reading?: Reading;
  error?: unknown;
}

export const hasDoubts = ({ faults, warnings }: Reading) => faults.length + warnings.length > 0;

/** Reads what is pasted or dropped. What needs no choice and leaves no doubt opens at once. */
export function useOpenGame(study: Study, drafts: Drafts, onOpened: () => void) {
  const [attempt, setAttempt] = useState<Attempt | null>(null);
  const running = useRef<AbortController>();
  useLayoutEffect(() => () => running.current?.abort(), []);

  function reset() {
    running.current?.abort();
    setAttempt(null);
  }

  function show({ game, continues }: Reading) {
    if (!game) return;
    reset();
    onOpened();
    const opened = new Study(unflatten(game), { gameId: null, unsaved: game.moves.length > 0 });
    if (continues) return study.graft(opened.game.root);
    // A game opens at its end, but a set-up position at its start, as it may be a problem to solve.
    if (!game.tags.FEN) opened.go(endOfLine(opened.game.root));
    drafts.keep(opened);
    navigate(draftAddress(opened.id));
  }

  async function take(source: Blob, number?: number, encoding?: string, corrections?: string[]) {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    const listed = number || encoding ? attempt?.reading : undefined;
    // The corrections on offer stay until the next ones are there.
    if (!corrections)
      setAttempt({
        source,
        encoding,
        reading: listed && { ...listed, faults: [], warnings: [], corrections: [] },
      });
    try {
      const board = { variant: study.game.variant, fen: fenAt(study.game, study.current) };
      const reading = await read(source, { ...board, number, encoding, corrections }, signal);
      const isChosen = number !== undefined || reading.games.length === 1;
      // Whoever picked a game from the list has seen how its names read.
      const isSure = !hasDoubts(reading) && (number !== undefined || !reading.encoding);
      if (isChosen && isSure) show(reading);
      else setAttempt({ source, number, encoding, corrections, reading });
    } catch (error) {
      const known = error instanceof ApiError ? error : new ApiError(0, "unreadable_file");
      if (!signal.aborted) setAttempt({ source, encoding, reading: listed, error: known });
    }
  }

  function takeText(text: string) {
    // A link to an analysis opens as it is, whichever Damka it was copied from.
    const query = text.trim().match(/^https?:\/\/\S+\/analysis(\?\S+)$/)?.[1];
    if (!query) return void take(new Blob([text]));
    onOpened();
    navigate(`/analysis${query}`);
  }

  return { attempt, take, takeText, show, reset };
}

/** Reports a text or a file that is pasted anywhere but in a field. */
export function usePaste(onPaste: (pasted: string | File) => void): void {
  useWindowEvent("paste", ({ target, clipboardData }) => {
    if (target instanceof Element && target.closest("input:not([type=checkbox]), textarea")) return;
    const pasted = clipboardData?.files[0] ?? clipboardData?.getData("text/plain").trim();
    if (pasted) onPaste(pasted);
  });
}
