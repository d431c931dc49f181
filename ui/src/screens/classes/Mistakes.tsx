import { Microscope, NotebookPen, Printer } from "lucide-preact";
import { api, call, type Schemas, useLoad } from "../../api";
import { type Arrow, Diagram } from "../../board";
import { IdeaLinks, useIdeas } from "../../coach";
import { common, currentLang, localized } from "../../i18n";
import { Button, Card, Loaded } from "../../kit";
import type { Variant } from "../../position";
import { href } from "../../router";
import { texts } from "./texts";

/** More arrows than this on one board could not be told apart. */
const DRAWN = 3;

interface Scope {
  classId: number;
  pupilId?: number;
  taskId?: number;
}

/** The positions where a class went wrong, or one pupil of it, in one task or anywhere. */
export function Mistakes({ classId, pupilId, taskId }: Scope) {
  const t = localized(texts);
  const params = { path: { class_id: classId }, query: { pupil_id: pupilId, task_id: taskId } };
  const load = useLoad(
    (signal) => call(api.GET("/api/v1/classes/{class_id}/mistakes", { params, signal })),
    [classId, pupilId, taskId],
  );
  return (
    <Loaded from={load}>
      {(positions) =>
        positions.length ? (
          <div class="stack">
            <div class="row no-print">
              <Button
                small
                icon={Printer}
                href={href("/worksheet", { class: classId, pupil: pupilId, task: taskId })}
              >
                {t.toWorksheet}
              </Button>
            </div>
            <ul class="class-mistakes">
              {positions.map((each) => (
                <Mistake key={each.variant + each.fen} position={each} named={!pupilId} />
              ))}
            </ul>
          </div>
        ) : (
          <p class="muted">{taskId ? t.noWrongMoves : t.noMistakes}</p>
        )
      }
    </Loaded>
  );
}

function Mistake({ position, named }: { position: Schemas["MistakePosition"]; named: boolean }) {
  const t = localized(texts);
  const c = localized(common);
  const { variant, fen, pieces, turn, wrong, right } = position;
  const arrows = wrong.slice(0, DRAWN).map(({ move }): Arrow => ({ ...move, tone: "bad" }));
  if (right) arrows.push({ ...right, tone: "good" });
  return (
    <li class="card class-mistake">
      <Diagram {...{ variant, pieces, arrows }} orientation={turn} numbers />
      <div class="class-mistake-text">
        {named && <strong>{t.wentWrong(position.pupils)}</strong>}
        <p class="muted small">
          {t.sources[position.source]} · {c.toMove[turn]}
        </p>
        {wrong.map(({ move, pupils }) => (
          <p key={move.text}>
            <strong class="class-wrong notation">{move.text}?</strong>{" "}
            <span class="small">{named ? pupils.join(", ") : t.wrongMove}</span>
          </p>
        ))}
        {right && (
          <p>
            <strong class="class-right notation">{right.text}</strong>{" "}
            <span class="small">{t.rightMove}</span>
          </p>
        )}
        <div class="row no-print">
          <Button small icon={Microscope} href={href("/analysis", { variant, fen, color: turn })}>
            {t.analyse}
          </Button>
          <Button
            small
            icon={NotebookPen}
            href={href("/exercise", {
              variant,
              fen,
              played: wrong.map(({ move }) => move.text).join(" "),
            })}
          >
            {c.makeExercise}
          </Button>
        </div>
      </div>
    </li>
  );
}

/** Why errors were made in games, with the lesson and the puzzles for each cause. */
export function Causes({ classId, pupilId, variant }: Scope & { variant: Variant }) {
  const t = localized(texts);
  const lang = currentLang();
  const ideas = useIdeas(variant);
  const params = { path: { class_id: classId }, query: { pupil_id: pupilId } };
  const { data = [] } = useLoad(
    (signal) => call(api.GET("/api/v1/classes/{class_id}/causes", { params, signal })),
    [classId, pupilId],
  );
  const rows = data.flatMap((row) => ideas([row.theme]).map((idea) => ({ ...row, idea })));
  if (!rows.length) return null;
  return (
    <Card title={t.causes}>
      <ul class="grid">
        {rows.map(({ idea, pupils, errors }) => (
          <li key={idea.id}>
            <p>
              <strong>{idea.name[lang]}</strong>{" "}
              <span class="muted small">
                {pupilId
                  ? t.errorCount(errors)
                  : `${t.pupilCount(pupils)}, ${t.errorCount(errors)}`}
              </span>
            </p>
            <IdeaLinks ideas={[idea]} />
          </li>
        ))}
      </ul>
    </Card>
  );
}
