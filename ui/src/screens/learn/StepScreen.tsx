import { useRef } from "preact/hooks";
import { api, call, useLoad } from "../../api";
import { localized } from "../../i18n";
import { Button, ErrorState, Loading } from "../../kit";
import type { Variant } from "../../position";
import { currentQuery, type ScreenProps } from "../../router";
import { MoveExercise } from "./MoveExercise";
import { SquaresExercise } from "./SquaresExercise";
import { texts } from "./texts";
import "./learn.css";

export default function StepScreen({ params }: ScreenProps) {
  const t = localized(texts);
  const path = { variant: params.variant as Variant, step_id: params.step as string };
  const load = useLoad(
    (signal) =>
      call(api.GET("/api/v1/course/{variant}/steps/{step_id}", { params: { path }, signal })),
    [],
  );
  const asked = Number(currentQuery().get("exercise"));
  // Kept from the first load, so that solving an exercise does not turn the page.
  const opening = useRef<number | null>(null);
  const step = load.data;
  if (load.error) {
    return (
      <ErrorState error={load.error} onRetry={load.reload}>
        <Button href="/learn">{t.allSteps}</Button>
      </ErrorState>
    );
  }
  if (!step) return <Loading />;

  opening.current ??= Math.max(step.solved.indexOf(false), 0) + 1;
  const number = step.exercises[asked - 1] ? asked : opening.current;
  const exercise = step.exercises[number - 1];
  if (!exercise) return null;
  const onSolved = () =>
    load.set({ ...step, solved: step.solved.map((was, index) => was || index === number - 1) });
  const Exercise = exercise.aim === "squares" ? SquaresExercise : MoveExercise;
  return <Exercise key={number} {...{ step, exercise, onSolved }} path={{ ...path, number }} />;
}
