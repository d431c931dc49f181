import { BookPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, call, patientApi, type Schemas, useLoad } from "../../api";
import { common, currentLang, formatDate, localized } from "../../i18n";
import { Button, Empty, Loaded, Progress, toastError } from "../../kit";
import { navigate } from "../../router";
import { chosenSize, Frame } from "./Frame";
import { Sheets } from "./Sheets";
import { texts } from "./texts";

interface Props {
  id: number;
  /** Only this pupil's mistakes, or only those in this task. */
  pupil?: number;
  task?: number;
}

/** A worksheet of the positions in which the most pupils of a class went wrong. It names nobody. */
export function MistakesSheet({ id, pupil, task }: Props) {
  const t = localized(texts);
  const c = localized(common);
  const { perPage, pages } = chosenSize();
  const [progress, setProgress] = useState({ value: 0, max: 1 });
  const [isSaving, setSaving] = useState(false);
  const load = useLoad(
    async (signal) => {
      const params = { path: { class_id: id }, query: { pupil_id: pupil, task_id: task } };
      const all = await call(api.GET("/api/v1/classes/{class_id}/mistakes", { params, signal }));
      // Where a pupil had left the solution, it is not known what would have been right.
      const mistakes = all.filter(({ right }) => right).slice(0, perPage * pages);
      const exercises = [];
      for (const mistake of mistakes) {
        setProgress({ value: exercises.length, max: mistakes.length });
        exercises.push(await exerciseOf(mistake, signal));
      }
      return exercises;
    },
    [pupil, task, perPage * pages],
  );
  const ready = load.loading ? [] : (load.data ?? []);

  async function makeLesson() {
    setSaving(true);
    const title = t.lessonOfMistakes(formatDate(new Date().toISOString(), currentLang()));
    const body = { title, exercises: ready };
    try {
      navigate(`/lessons/${(await call(api.POST("/api/v1/lessons", { body }))).id}`);
    } catch (error) {
      toastError(error);
      setSaving(false);
    }
  }

  const actions = (
    <Button icon={BookPlus} disabled={!ready.length} busy={isSaving} onClick={makeLesson}>
      {t.makeLesson}
    </Button>
  );
  return (
    <Frame canPrint={ready.length > 0} hasPages actions={actions}>
      {load.loading ? (
        <Progress {...progress} label={t.solving} />
      ) : (
        <Loaded from={load}>
          {(exercises) =>
            exercises.length ? (
              <Sheets
                title={t.ourMistakes}
                subject={[...new Set(exercises.map(({ variant }) => c.variants[variant]))].join(
                  ", ",
                )}
                items={exercises.map((each) => ({
                  ...each,
                  note: t.wasPlayed(each.mistakes.join(", ")),
                }))}
                perPage={perPage}
              />
            ) : (
              <Empty title={t.noMistakes}>{t.whenMistakes}</Empty>
            )
          }
        </Loaded>
      )}
    </Frame>
  );
}

/** The engine carries the right move on to a whole solution. */
async function exerciseOf(mistake: Schemas["MistakePosition"], signal: AbortSignal) {
  const { variant, fen, right, wrong } = mistake;
  const body = { variant, fen, moves: right ? [right.text] : [] };
  const { aim, solution } = await call(
    patientApi.POST("/api/v1/exercises/proposal", { body, signal }),
  );
  return {
    variant,
    fen,
    aim,
    solution: solution.map(({ text }) => text),
    mistakes: wrong.map(({ move }) => move.text),
  };
}
