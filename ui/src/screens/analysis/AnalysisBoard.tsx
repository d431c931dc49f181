import { type Arrow, Board, drawn } from "../../board";
import type { Tone } from "../../kit";
import { type Color, type Move, opposite } from "../../position";
import type { Advice } from "./adviser";
import { EvalBar } from "./EvalBar";
import { piecesAt, turnAt } from "./game";
import { Steps } from "./Stepping";
import { arrowsShown } from "./settings";
import { toggled } from "./shapes";
import type { Study } from "./study";
import type { Engine, Threat } from "./useAdvice";
import type { Position } from "./usePosition";

/** A move that gives up more of the winning chances than this gets no arrow. */
const PLAYABLE = 0.1;
const THREAT_ARROWS = 3;

interface Props {
  study: Study;
  position: Position | undefined;
  engine: Engine;
  threat: Threat;
  /** The engine's line that the pointer is on. */
  pointed: number | null;
  /** The colour in which taps and keys draw, while they do. */
  pen?: Tone;
}

export function AnalysisBoard({ study, position, engine, threat, pointed, pen }: Props) {
  const { game, current, orientation } = study;
  const chances = whiteChances(position, engine.advice, turnAt(game, current));
  const { arrows, marks } = drawn(study.shapes);
  // The engine's arrows would be taken for drawn ones.
  const advises = pointed !== null || (arrowsShown.value && !pen && !arrows.length);
  const advised = advises ? adviceArrows(engine.advice, pointed) : [];
  return (
    <Board
      variant={game.variant}
      pieces={piecesAt(current)}
      lastMove={current.move}
      legalMoves={pen ? [] : position?.legal_moves}
      onMove={(move) => study.play([asTaken(move)])}
      orientation={orientation}
      onFlip={() => study.turnBoard(opposite(orientation))}
      arrows={[...arrows, ...(threat.isShown ? threatArrows(threat.found) : advised)]}
      marks={marks}
      pen={pen}
      onDraw={(shape) => study.setShapes(study.current, toggled(study.shapes, shape))}
      beside={engine.isOn ? <EvalBar chances={chances} orientation={orientation} /> : undefined}
      below={<Steps study={study} />}
    />
  );
}

/** The move, written by the route that the player took. */
function asTaken(move: Move): Move {
  return { ...move, text: move.path.join(move.text.match(/[-x:]/)?.[0]) };
}

function whiteChances(position: Position | undefined, advice: Advice | undefined, turn: Color) {
  const chances = advice?.lines[0]?.chances;
  if (chances !== undefined) return turn === "white" ? chances : 1 - chances;
  if (!position?.outcome) return undefined;
  return { white: 1, black: 0, draw: 0.5 }[position.outcome.winner ?? "draw"];
}

function adviceArrows(advice: Advice | undefined, pointed: number | null): Arrow[] {
  const lines = advice?.lines ?? [];
  const chosen = pointed === null ? undefined : lines[pointed];
  const least = (lines[0]?.chances ?? 0) - PLAYABLE;
  const shown = chosen ? [chosen] : lines.filter((line) => line.chances >= least);
  const arrows = shown.map(
    ({ moves }, index): Arrow => ({ ...(moves[0] as Move), tone: "info", faint: index > 0 }),
  );
  return arrows.reverse();
}

/** The threat's first moves, numbered: its point is often the capture after a sacrifice. */
function threatArrows(found: Threat["found"]): Arrow[] {
  const moves = found?.line.slice(0, THREAT_ARROWS) ?? [];
  return moves.map((move, index) => ({
    ...move,
    tone: index % 2 || !found?.text ? "warn" : "bad",
    faint: index % 2 === 1,
    label: moves.length > 1 ? String(index + 1) : undefined,
  }));
}
