import { useLayoutEffect, useState } from "preact/hooks";
import { askRules, call, patientApi, useLoad } from "../../api";
import { toastError, useLatest } from "../../kit";
import { applyMove, type Move, piecesOf, type Variant } from "../../position";
import type { Aim } from "./requests";

export interface Start {
  variant: Variant;
  fen: string;
}

const textsOf = (moves: readonly Move[]) => moves.map((move) => move.text);

/** An exercise's aim and line while they are worked on. Without a line, the engine proposes one. */
export function useSolution(start: Start, given?: { aim: Aim; moves: Move[] }) {
  const [state, setState] = useState({
    aim: given?.aim ?? "gain",
    moves: given?.moves ?? [],
    shown: 0,
  });
  const [isProposing, setProposing] = useState(!given);
  const { aim, moves, shown } = state;
  const latest = useLatest(state);
  const played = moves.slice(0, shown);
  const here = String(textsOf(played));
  const rules = useLoad(
    async (signal) => ({ ...(await askRules({ ...start, moves: textsOf(played) }, signal)), here }),
    [here],
  );

  /** The engine's line takes the place of all after the move on the board. */
  async function propose(wanted: Aim | null) {
    setProposing(true);
    try {
      const body = { ...start, moves: textsOf(played), aim: wanted };
      const found = await call(patientApi.POST("/api/v1/exercises/proposal", { body }));
      // What the coach has played or chosen meanwhile stays.
      if (latest.current.moves === moves && latest.current.aim === aim)
        setState({ aim: found.aim, moves: found.solution, shown });
    } catch (error) {
      toastError(error);
    } finally {
      setProposing(false);
    }
  }
  useLayoutEffect(() => void (given || propose(null)), []);

  function play(move: Move) {
    const line = move.text === moves[shown]?.text ? moves : [...played, move];
    setState({ aim, moves: line, shown: shown + 1 });
  }

  return {
    ...state,
    isProposing,
    propose: () => propose(aim),
    setAim: (chosen: Aim) => setState({ ...state, aim: chosen }),
    replace: (line: Move[], count = 0) => setState({ aim, moves: line, shown: count }),
    show: (count: number) => setState({ ...state, shown: count }),
    board: {
      pieces: played.reduce(applyMove, piecesOf(start.fen)),
      lastMove: played.at(-1),
      legalMoves: rules.data?.here === here && !rules.data.outcome ? rules.data.legal_moves : [],
      onMove: play,
    },
  };
}

export type Solution = ReturnType<typeof useSolution>;
