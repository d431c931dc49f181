import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTimeout } from "../kit";
import {
  applyMove,
  colorOf,
  geometryOf,
  keyOf,
  type Move,
  type Pieces,
  type Square,
  startOf,
  type Variant,
} from "../position";
import { type Entry, NO_ENTRY, routesAlong, type Situation, type Step, tap } from "./entry";
import { NO_MOVE_NOW, type Refusal, whyRefused } from "./refusal";
import { afterHops, type Scene } from "./scene";
import { enterText } from "./typing";

const REFUSAL_SHOWN_MS = 6000;
const EARLY_TAP_KEPT_MS = 1000;

export interface EntryProps {
  variant: Variant;
  pieces: Pieces;
  /** Its route is marked. Where `pieces` change by this move, it is animated and announced. */
  lastMove?: Move | null;
  /** Pieces that `lastMove` has jumped, where it is shown half made. */
  jumped?: readonly Square[];
  /** Without any, the board only shows. */
  legalMoves?: readonly Move[];
  /** The move stays on the board until a returned promise settles; then `pieces` rule again. */
  onMove?: (move: Move) => unknown;
}

/** The move that the player is entering, and the scene that results. */
export function useEntry(props: EntryProps) {
  const [sent, setSent] = useState<Scene | null>(null);
  const [state, setState] = useState<
    Step & { key: string; dropped?: boolean; refusal?: Refusal }
  >();
  const situation = sent ? null : situationOf(props);

  // What was begun in another position is forgotten.
  const key = `${keyOf(props.pieces)} ${situation?.turn}`;
  const current = state?.key === key ? state : undefined;
  const entry = current?.entry ?? NO_ENTRY;
  const refusal = current?.refusal;
  useLayoutEffect(() => setState((old) => (old?.key === key ? old : undefined)), [key]);
  const forgetRefusal = () => setState((old) => old && { ...old, refusal: undefined });
  useTimeout(forgetRefusal, refusal ? REFUSAL_SHOWN_MS : null, [refusal]);

  function take(step: Step, dropped = false) {
    const taken = { ...step, key, dropped };
    setState(taken);
    if (step.refused && situation) {
      void whyRefused(props.variant, situation, step.refused).then((refusal) =>
        setState((now) => (now === taken ? { ...now, refusal } : now)),
      );
    }
    if (!step.move) return;
    setSent({ pieces: applyMove(props.pieces, step.move), jumped: [], trail: step.move });
    void Promise.resolve(props.onMove?.(step.move)).finally(() => setSent(null));
  }

  const keepEarlyTap = useEarlyTaps(situation, take);
  const routes = situation && entry.path.length ? routesAlong(situation.moves, entry.path) : [];
  const scene = sent ?? sceneOf(props, entry, routes);
  return {
    situation,
    entry,
    refusal,
    /** The routes that the selected piece can still take. */
    routes,
    scene,
    /** Whether the piece was dragged to where it is, and so need not slide there. */
    dropped: Boolean(state?.dropped),
    tap: (square: Square) =>
      situation ? take(tap(situation, entry, square)) : keepEarlyTap(square, scene.pieces),
    drop: (square: Square) => situation && take(tap(situation, entry, square), true),
    type: (text: string) => {
      const step = situation && enterText(situation, text);
      if (step) take(step);
      else setState({ entry: NO_ENTRY, key, refusal: NO_MOVE_NOW });
      return Boolean(step && !step.refused);
    },
    pick: (move: Move) => take({ entry: NO_ENTRY, move }),
    cancel: () => setState(undefined),
  };
}

export type EntryState = ReturnType<typeof useEntry>;

/** A position is on show a moment before its legal moves arrive. Taps in that moment count. */
function useEarlyTaps(situation: Situation | null, take: (step: Step) => void) {
  const taps = useRef<{ square: Square; key: string; at: number }[]>([]);
  const recent = () => taps.current.filter(({ at }) => performance.now() - at < EARLY_TAP_KEPT_MS);
  useLayoutEffect(() => {
    if (!situation || !taps.current.length) return;
    let step: Step | undefined;
    for (const { square, key } of recent()) {
      if (key !== keyOf(situation.pieces) || step?.move) continue;
      step = tap(situation, step?.entry ?? NO_ENTRY, square);
    }
    taps.current = [];
    if (step && !step.refused) take(step);
  });
  return (square: Square, pieces: Pieces) => {
    taps.current = [...recent(), { square, key: keyOf(pieces), at: performance.now() }];
  };
}

function situationOf({ variant, pieces, legalMoves: moves, onMove }: EntryProps): Situation | null {
  const mover = moves?.[0] && pieces[startOf(moves[0])];
  if (!mover || !onMove) return null;
  const turn = colorOf(mover);
  return { geometry: geometryOf(variant), pieces, turn, moves };
}

function sceneOf(props: EntryProps, { path }: Entry, [route]: Move[]): Scene {
  if (route && path.length > 1) return afterHops(props.pieces, route, path.length - 1);
  return { pieces: props.pieces, jumped: props.jumped ?? [], trail: props.lastMove ?? null };
}
