import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Schemas } from "../api";
import type { Arrow } from "../board";
import { HINT_STEPS, hintDrawings } from "../coach";
import { toastError, useLatest } from "../kit";
import type { Move } from "../position";
import { usePlayback } from "./usePlayback";

type Answer = Schemas["AnswerView"];
type Clue = Schemas["ClueView"];
type Position = Schemas["PositionView"];

interface Options<A extends Answer> {
  start: Position;
  /** Has the last of `moves` judged. */
  ask: (moves: string[]) => Promise<A>;
  clue: (moves: string[]) => Promise<Clue>;
  onAnswer?: (answer: A) => void;
}

interface State<A> {
  /** The start that all of this belongs to. */
  fen: string;
  /** How many hints were asked for, over all tries. */
  hints: number;
  phase: "solving" | "wrong" | "solved" | "shown";
  /** The moves that stand, of both sides. */
  moves: Move[];
  /** A wrong move and its refutation, which are on the board until the next try. */
  refuted: Move[];
  /** Where the solver moves next. */
  position: Position;
  answer: A | null;
  clue: Clue | null;
  /** How much of the clue has been given away. */
  hintStep: number;
}

/** Solving a position on the board. It starts afresh when the position changes. */
export function useSolver<A extends Answer>(options: Options<A>) {
  const { start } = options;
  const fresh = useMemo(() => stateAt<A>(start), [start.fen]);
  const [kept, setState] = useState(fresh);
  const state = kept.fen === start.fen ? kept : fresh;
  useLayoutEffect(() => setState(fresh), [fresh]);
  const [busy, setBusy] = useState(false);
  const latest = useLatest(state);
  const { phase, moves, refuted, position, hints } = state;
  const played = moves.map((move) => move.text);
  const playback = usePlayback(start.pieces, [...moves, ...refuted]);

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
    hints,
    busy,
    /** The position that is on the board. */
    fen: playback.fen(start.turn),
    /** All that the board plays through, and how far it has got. */
    line: { length: moves.length + refuted.length, shown: playback.count, stepTo: playback.stepTo },
    hint,
    reveal,
    retry: () => setState(retried(state)),
    restart: () => setState({ ...stateAt<A>(start), hints }),
    board: {
      ...playback.board,
      ...drawings(state, playback.next),
      orientation: start.turn,
      legalMoves: takesMoves ? position.legal_moves : [],
      onMove,
    },
  };
}

export type Solver = ReturnType<typeof useSolver<Answer>>;

const NO_HINT = { clue: null, hintStep: 0 };

function stateAt<A>(position: Position): State<A> {
  const untouched = { moves: [], refuted: [], answer: null, hints: 0 };
  return { ...NO_HINT, ...untouched, fen: position.fen, phase: "solving", position };
}

function answered<A extends Answer>(state: State<A>, move: Move, answer: A): State<A> {
  const { result, line, position } = answer;
  if (result === "aside") return { ...state, answer };
  if (result === "wrong") return { ...state, answer, phase: "wrong", refuted: [move, ...line] };
  const phase = result === "solved" ? "solved" : "solving";
  return { ...state, ...NO_HINT, answer, phase, position, moves: [...state.moves, move, ...line] };
}

const retried = <A>(state: State<A>): State<A> => ({
  ...state,
  phase: "solving",
  refuted: [],
  answer: null,
});

function drawings({ phase, clue, hintStep }: State<unknown>, next: Move | undefined) {
  if (phase !== "wrong") return hintDrawings(clue?.move, hintStep);
  const arrows: Arrow[] = next ? [{ ...next, tone: "bad", faint: true }] : [];
  return { arrows };
}
