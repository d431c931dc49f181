import { useState } from "preact/hooks";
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

/** Solving a position on the board. Give the component a `key` that changes with the position. */
export function useSolver<A extends Answer>(options: Options<A>) {
  const { start } = options;
  const fresh: State = { ...NO_HINT, ...AT_START, position: start };
  const [state, setState] = useState(fresh);
  const [mistakes, setMistakes] = useState(0);
  const [hints, setHints] = useState(0);
  const [busy, setBusy] = useState(false);
  const latest = useLatest(state);
  const { phase, moves, detour, position } = state;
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
      if (answer.result === "wrong") setMistakes((count) => count + 1);
      options.onAnswer?.(answer);
    });

  const withClue = (apply: (clue: Clue) => void) =>
    request(state.clue ? Promise.resolve(state.clue) : options.clue(played), apply);

  const hint = () =>
    withClue((clue) => {
      const hintStep = Math.min(state.hintStep + 1, HINT_STEPS);
      setState({ ...retried(state), clue, hintStep });
      setHints((count) => count + 1);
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
    restart: () => setState({ ...fresh, moves: [] }),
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
const AT_START: Pick<State, "phase" | "moves" | "detour" | "answer"> = {
  phase: "solving",
  moves: [],
  detour: [],
  answer: null,
};

function answered(state: State, move: Move, answer: Answer): State {
  const { result, line, position } = answer;
  if (result === "aside") return { ...state, answer };
  if (result === "wrong") return { ...state, answer, phase: "wrong", detour: [move, ...line] };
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
