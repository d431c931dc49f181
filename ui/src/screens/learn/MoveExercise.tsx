import { SkipBack } from "lucide-preact";
import { call, patientApi } from "../../api";
import { Board } from "../../board";
import { EngineNote } from "../../coach";
import { common, localized } from "../../i18n";
import { Badge, IconButton } from "../../kit";
import { SolverActions, SolverStatus, useSolver } from "../../solver";
import { type ExerciseProps, Lesson } from "./Lesson";
import { texts } from "./texts";

const ROUTE = "/api/v1/course/{variant}/steps/{step_id}/{number}";

export function MoveExercise(props: ExerciseProps) {
  const { exercise, path } = props;
  const t = localized(texts);
  const { drawIn } = localized(common);
  const request = (moves: string[]) => ({ params: { path }, body: { moves } });
  const solver = useSolver({
    start: exercise.position,
    ask: (moves) => call(patientApi.POST(`${ROUTE}/answer`, request(moves))),
    clue: (moves) => call(patientApi.POST(`${ROUTE}/hint`, request(moves))),
    onAnswer: ({ result }) => result === "solved" && props.onSolved(),
  });
  const { draw_countdown: count, outcome } = solver.position;
  const isEnding = exercise.aim === "win" || exercise.aim === "draw";
  const countdown = isEnding && count && !outcome && (
    <Badge tone="warn">{drawIn(Math.ceil(count.half_moves / 2))}</Badge>
  );
  const status = (
    <>
      {(solver.answer || solver.hintText) && <SolverStatus solver={solver} />}
      {solver.busy && <EngineNote variant={path.variant} />}
    </>
  );
  const actions = (
    <>
      <SolverActions solver={solver} />
      {solver.moves.length > 0 && (
        <IconButton icon={SkipBack} label={t.startAgain} onClick={solver.restart} />
      )}
    </>
  );
  return (
    <Lesson
      {...props}
      {...{ status, actions }}
      board={<Board variant={path.variant} {...solver.board} below={countdown} />}
      solved={solver.phase === "solved"}
    />
  );
}
