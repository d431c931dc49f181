import { api, call, patientApi, refusedAsRepeat, type Schemas } from "../../api";
import { common, localized } from "../../i18n";
import { toast, toastError } from "../../kit";
import { noteChange } from "../../library";
import type { Filters } from "./search";
import { texts } from "./texts";

export function deleteGame(id: string): Promise<void> {
  const params = { path: { game_id: id } };
  return offerUndo(call(api.DELETE("/api/v1/library/games/{game_id}", { params })), 1);
}

export function deleteFound(filters: Filters, count: number): Promise<void> {
  const params = { query: { ...filters, count } };
  return offerUndo(call(api.DELETE("/api/v1/library/games", { params })), count);
}

async function offerUndo(deleting: Promise<Schemas["Deletion"]>, count: number): Promise<void> {
  const t = localized(texts);
  const c = localized(common);
  try {
    const body = await deleting;
    const run = () =>
      call(patientApi.POST("/api/v1/library/restore", { body })).then(noteChange, toastError);
    toast(t.deleted(count), { action: { label: c.undo, run } });
  } catch (error) {
    // A try whose answer was lost has deleted them, and the way to undo it was in that answer.
    const isGone =
      refusedAsRepeat(error, "not_found", "count_differs") && !Object(error).details.count;
    if (isGone) toast(t.deleted(count));
    else toastError(error);
  }
  noteChange();
}
