import { call, patientApi } from "../../api";
import { localized } from "../../i18n";
import { MoveLesson, useSolver } from "../../solver";
import type { ExerciseProps } from "./frame";
import { texts } from "./texts";

const ROUTE = "/api/v1/course/{variant}/steps/{step_id}/{number}";

export function MoveExercise({ frame, exercise, path, quiz, onNoted, onward }: ExerciseProps) {
  const t = localized(texts);
  const request = (moves: string[]) => ({ params: { path, query: { quiz } }, body: { moves } });
  const solver = useSolver({
    start: exercise.position,
    ask: (moves) => call(patientApi.POST(`${ROUTE}/answer`, request(moves))),
    async clue(moves) {
      const clue = await call(patientApi.POST(`${ROUTE}/hint`, request(moves)));
      onNoted(false);
      return clue;
    },
    onAnswer({ result }) {
      if (result === "solved" || result === "wrong") onNoted(result === "solved");
    },
  });
  const opening = exercise.after.map((move, n) => (n % 2 ? move : `${n / 2 + 1}. ${move}`));
  const text = opening.length ? `${t.after}: ${opening.join(" ")}\n\n${frame.text}` : frame.text;
  return (
    <MoveLesson frame={{ ...frame, text }} {...{ exercise, solver }}>
      {onward(solver.phase === "solved")}
    </MoveLesson>
  );
}
