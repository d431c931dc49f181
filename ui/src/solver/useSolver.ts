import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Schemas } from "../api";
import { type Arrow, type Mark, type Move, startOf } from "../board";
import { toastError, useLatest } from "../kit";
import { usePlayback } from "./usePlayback";

type Answer = Schemas["AnswerView"];
type Clue = Schemas["ClueView"];
type Position = Schemas["PositionView"];

export const HINT_STEPS = 3;

interface Options<A extends Answer> {
  start: Position;
  /** Has the last of `moves` judged. */
  ask: (moves: string[]) => Promise<A>;
  clue: (moves: string[]) => Promise<Clue>;
  onAnswer?: (answer: A) => void;
}

interface State {
  /** The start that all of this belongs to. */
  fen: string;
  mistakes: number;
  hints: number;
  phase: "solving" | "wrong" | "solved" | "shown";
  /** The moves that stand, of both sides. */
  moves: Move[];
  /** A wrong move and its refutation, which are on the board until the next try. */
  detour: Move[];
  /** Where the solver moves next. */
  position: Position;
  answer: Answer | null;
  clue: Clue | null;
  /** How much of the clue has been given away. */
  hintStep: number;
}

/** Solving a position on the board. It starts afresh when the position changes. */
export function useSolver<A extends Answer>(options: Options<A>) {
  const { start } = options;
  const fresh = useMemo(() => stateAt(start), [start.fen]);
  const [kept, setState] = useState(fresh);
  const state = kept.fen === start.fen ? kept : fresh;
  useLayoutEffect(() => setState(fresh), [fresh]);
  const [busy, setBusy] = useState(false);
  const latest = useLatest(state);
  const { phase, moves, detour, position, mistakes, hints } = state;
  const played = moves.map((move) => move.text);
  const playback = usePlayback(start.pieces, [...moves, ...detour]);

  /** Applies the answer to a request, unless the solver has moved on in the meantime. */
  async function request<T>(pending: Promise<T>, apply: (value: T) => void) {
    setBusy(true);
    try {
      const value = await pending;
      if (latest.current.moves === moves && latest.current.phase === phase) apply(value);
    } catch (error) {
      toastError(error);
    } finally {
      setBusy(false);
    }
  }

  const onMove = (move: Move) =>
    request(options.ask([...played, move.text]), (answer) => {
      setState(answered(state, move, answer));
      options.onAnswer?.(answer);
    });

  const withClue = (apply: (clue: Clue) => void) =>
    request(state.clue ? Promise.resolve(state.clue) : options.clue(played), apply);

  const hint = () =>
    withClue((clue) => {
      const hintStep = Math.min(state.hintStep + 1, HINT_STEPS);
      setState({ ...retried(state), clue, hintStep, hints: hints + 1 });
    });

  const reveal = () =>
    withClue(({ line }) =>
      setState({ ...retried(state), ...NO_HINT, phase: "shown", moves: [...moves, ...line] }),
    );

  const takesMoves = phase === "solving" && playback.atEnd;
  return {
    phase,
    moves,
    position,
    answer: state.answer,
    hintText: state.clue?.steps[state.hintStep - 1],
    hintStep: state.hintStep,
    mistakes,
    hints,
    busy,
    /** The position that is on the board. */
    fen: playback.fen(start.turn),
    hint,
    reveal,
    retry: () => setState(retried(state)),
    restart: () => setState({ ...stateAt(start), mistakes, hints }),
    board: {
      ...playback.board,
      ...drawings(state, playback.next),
      orientation: start.turn,
      legalMoves: takesMoves ? position.legal_moves : [],
      onMove,
    },
  };
}

export type Solver = ReturnType<typeof useSolver>;

const NO_HINT = { clue: null, hintStep: 0 };

function stateAt(position: Position): State {
  const untouched = { moves: [], detour: [], answer: null, mistakes: 0, hints: 0 };
  return { ...NO_HINT, ...untouched, fen: position.fen, phase: "solving", position };
}

function answered(state: State, move: Move, answer: Answer): State {
  const { result, line, position } = answer;
  if (result === "aside") return { ...state, answer };
  if (result === "wrong") {
    const detour = [move, ...line];
    return { ...state, answer, phase: "wrong", detour, mistakes: state.mistakes + 1 };
  }
  const phase = result === "solved" ? "solved" : "solving";
  return { ...state, ...NO_HINT, answer, phase, position, moves: [...state.moves, move, ...line] };
}

const retried = (state: State): State => ({ ...state, phase: "solving", detour: [], answer: null });

function drawings({ phase, clue, hintStep }: State, next: Move | undefined) {
  const arrows: Arrow[] = [];
  const marks: Mark[] = [];
  if (phase === "wrong" && next) arrows.push({ ...next, tone: "bad", faint: true });
  if (phase === "solving" && clue) {
    if (hintStep >= 2) marks.push({ square: startOf(clue.move), tone: "info" });
    if (hintStep >= 3) arrows.push({ ...clue.move, tone: "info" });
  }
  return { arrows, marks };
}
