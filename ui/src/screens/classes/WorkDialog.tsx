import { api, call, type Schemas, useLoad } from "../../api";
import { HomeworkDiscs, homeworkTexts, isOfGames, MarkBadges, type Task } from "../../homework";
import { currentLang, localized } from "../../i18n";
import { Dialog, Loaded } from "../../kit";
import { Mistakes } from "./Mistakes";
import { pupilAddress, within } from "./requests";
import { texts } from "./texts";

interface Props {
  classId: number;
  task: Task;
  row: Schemas["GridRow"];
  onClose: () => void;
}

/** One cell of the grid: each exercise or game, and the wrong moves on their boards. */
export function WorkDialog({ classId, task, row: { pupil_id, name }, onClose }: Props) {
  const t = localized(texts);
  const h = localized(homeworkTexts);
  const load = useLoad(
    (signal) =>
      call(
        api.GET("/api/v1/classes/{class_id}/pupils/{pupil_id}/homework/{task_id}", {
          ...within(classId, { pupil_id, task_id: task.id }),
          signal,
        }),
      ),
    [],
  );
  return (
    <Dialog title={name} onClose={onClose}>
      <Loaded from={load}>
        {(homework) => (
          <>
            <p class="row">
              {task.title[currentLang()]} <MarkBadges {...homework} />
            </p>
            {isOfGames(task) ? (
              <ol>
                {homework.items.map(({ key, state }) => (
                  <li key={key}>
                    <a href={`/analysis/review/${key}`}>
                      {state === "begun" ? t.notCounted : state === "done" ? t.withHelp : t.counted}
                    </a>
                  </li>
                ))}
              </ol>
            ) : (
              <HomeworkDiscs homework={homework} />
            )}
            {homework.mark.state === "new" && <p class="muted">{h.states.new}</p>}
            {homework.mark.wrong_moves > 0 && (
              <Mistakes classId={classId} pupilId={pupil_id} taskId={task.id} />
            )}
          </>
        )}
      </Loaded>
      <a href={pupilAddress(classId, pupil_id)}>{t.toPupil}</a>
    </Dialog>
  );
}
