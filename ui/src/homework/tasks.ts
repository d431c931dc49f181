import { api, call, type Schemas, useLoad } from "../api";
import { currentQuery, href } from "../router";
import { stepAddress } from "../training";

export type Homework = Schemas["HomeworkView"];
export type Task = Schemas["TaskView"];
export type TaskMark = Schemas["TaskMark"];
export type Membership = Schemas["Membership"];
type Item = Schemas["ItemView"];

export const ALL_HOMEWORK = "/homework";

export const isDone = ({ state }: Item | TaskMark) => state === "done" || state === "first_try";
export const isOfGames = ({ kind }: Task) => kind === "games" || kind === "wins";

/** A task that was due before the pupil joined is not asked of them. */
export const isToDo = ({ task, mark }: Homework) =>
  task.total > 0 && !isDone(mark) && (mark.late || !task.past_due);

/** The classes in which the visitor is a pupil. */
export const useMemberships = () =>
  useLoad((signal) => call(api.GET("/api/v1/memberships", { signal })), []);

/** The id of the task that the screen was opened for. Its own links pass it on. */
export const askedHomework = () => Number(currentQuery().get("homework")) || undefined;

/** That task; null if there is none, or it is no longer set, and undefined while it loads. */
export function useHomework() {
  const task_id = askedHomework();
  const { data, error, reload } = useLoad(
    async (signal) =>
      task_id
        ? call(api.GET("/api/v1/homework/{task_id}", { params: { path: { task_id } }, signal }))
        : null,
    [task_id],
  );
  return { homework: task_id && !error ? data : null, reload };
}

export const puzzleAddress = ({ id, variant }: Task, puzzle: string) =>
  href("/puzzles", { variant, id: puzzle, homework: id });

/** Straight to the work: to what is left of it, or else to its start. */
export function workAddress({ task, items }: Homework): string {
  const { id: homework, variant, subject } = task;
  if (isOfGames(task)) return href("/play", { variant, level: subject, color: "random" });
  if (task.kind === "step") return href(stepAddress(variant, subject ?? ""), { homework });
  if (task.kind === "lesson") return `/lessons/${task.lesson_id}/solve`;
  return puzzleAddress(task, (items.find((item) => !isDone(item)) ?? items[0])?.key ?? "");
}
