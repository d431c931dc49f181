import { BookPlus, NotebookPen } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, call, useLoad } from "../../api";
import { Diagram } from "../../board";
import { localized } from "../../i18n";
import { Button, Empty, LinkCard, Loaded, Page } from "../../kit";
import { navigate } from "../../router";
import { lessonAddress } from "./addresses";
import { fetchLessons } from "./requests";
import { texts } from "./texts";
import { type Words, WordsDialog } from "./WordsDialog";
import "./lessons.css";

export default function LessonsScreen() {
  const t = localized(texts);
  const load = useLoad(fetchLessons, []);
  const [isAsking, setAsking] = useState(false);
  async function create(words: Words) {
    const lesson = await call(api.POST("/api/v1/lessons", { body: words }));
    navigate(lessonAddress(lesson.id));
  }
  const actions = (
    <Button kind="primary" icon={BookPlus} onClick={() => setAsking(true)}>
      {t.newLesson}
    </Button>
  );
  return (
    <Page title={t.title} lead={t.lead} actions={actions} width="narrow" class="lessons">
      <Loaded from={load}>
        {(lessons) =>
          lessons.length ? (
            <div class="stack">
              {lessons.map(({ id, title, exercises, picture }) => (
                <LinkCard
                  key={id}
                  href={lessonAddress(id)}
                  title={title}
                  icon={NotebookPen}
                  picture={
                    picture && (
                      <div class="lessons-thumb">
                        <Diagram variant={picture.variant} pieces={picture.pieces} label="" />
                      </div>
                    )
                  }
                >
                  {t.exerciseCount(exercises)}
                </LinkCard>
              ))}
            </div>
          ) : (
            <Empty icon={NotebookPen} title={t.noLessons}>
              {t.howToAdd}
            </Empty>
          )
        }
      </Loaded>
      {isAsking && (
        <WordsDialog title={t.newLesson} onSave={create} onClose={() => setAsking(false)} />
      )}
    </Page>
  );
}
