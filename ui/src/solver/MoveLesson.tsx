import { SkipBack } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Schemas } from "../api";
import { type Arrow, Board } from "../board";
import { EngineNote } from "../coach";
import { common, currentLang, localized } from "../i18n";
import { Badge, Button, IconButton } from "../kit";
import { type Frame, Lesson } from "./Lesson";
import { SolverActions, SolverStatus } from "./Panel";
import { texts } from "./texts";
import type { Solver } from "./useSolver";

type Exercise = Schemas["ExerciseView"];

interface Props {
  frame: Frame;
  exercise: { aim: string; task: Exercise["task"]; plans?: Exercise["plans"] };
  solver: Solver;
  /** The buttons that lead on. */
  children: ComponentChildren;
}

/** An exercise that is solved by moves, in its lesson. */
export function MoveLesson({ frame, exercise, solver, children }: Props) {
  const t = localized(texts);
  const lang = currentLang();
  const { drawIn } = localized(common);
  const { draw_countdown: count, outcome } = solver.position;
  const isEnding = exercise.aim === "win" || exercise.aim === "draw";
  const countdown = isEnding && count && !outcome && (
    <Badge tone="warn">{drawIn(Math.ceil(count.half_moves / 2))}</Badge>
  );
  const plans = solver.board.legalMoves.length ? (exercise.plans ?? []) : [];
  const planArrows = plans.map(
    ({ move }, index): Arrow => ({ ...move, tone: "info", label: t.planLetters[index] }),
  );
  const board = (
    <Board
      variant={frame.variant}
      {...solver.board}
      arrows={solver.board.arrows?.length ? solver.board.arrows : planArrows}
      below={countdown}
    />
  );
  const status = (
    <>
      {(solver.answer || solver.hintText) && <SolverStatus solver={solver} />}
      {plans.length > 0 && (
        <div class="learn-plans">
          {plans.map(({ move, text }, index) => (
            <Button
              key={move.text}
              disabled={solver.busy}
              onClick={() => solver.board.onMove(move)}
            >
              <strong>{t.planLetters[index]}</strong> {text[lang]}
            </Button>
          ))}
        </div>
      )}
      {solver.busy && <EngineNote variant={frame.variant} />}
    </>
  );
  const actions = (
    <>
      {children}
      <SolverActions solver={solver} />
      {solver.moves.length > 0 && (
        <IconButton icon={SkipBack} label={t.startAgain} onClick={solver.restart} />
      )}
    </>
  );
  return <Lesson task={exercise.task[lang]} {...{ frame, board, status, actions }} />;
}
