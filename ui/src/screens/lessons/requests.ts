import { ApiError, api, call, type Schemas, useLoad } from "../../api";
import { stored } from "../../storage";

export type OwnLesson = Schemas["LessonView"];
export type OwnExercise = Schemas["OwnExerciseView"];
export type Draft = Schemas["ExerciseDraft"];
export type Aim = Draft["aim"];

export const LESSON = "/api/v1/lessons/{lesson_id}";
export const EXERCISE = `${LESSON}/exercises/{exercise_id}`;

/** The lesson that was last worked on, which a new exercise is offered to. */
export const lastLesson = stored("lessons.last", 0);

export const fetchLessons = (signal: AbortSignal) => call(api.GET("/api/v1/lessons", { signal }));

/** `id` is as it stands in the address. */
export async function fetchLesson(id: string | undefined, signal: AbortSignal) {
  if (!/^[1-9]\d{0,14}$/.test(id ?? "")) throw new ApiError(404, "not_found");
  return call(api.GET(LESSON, { params: { path: { lesson_id: Number(id) } }, signal }));
}

export const useLesson = (id: string | undefined) =>
  useLoad((signal) => fetchLesson(id, signal), [id]);
