import { ApiError, api, call, useLoad } from "../../api";
import { common, localized } from "../../i18n";
import { Empty, Loaded, Switch } from "../../kit";
import { currentQuery } from "../../router";
import { Paragraphs } from "../../solver";
import { change, chosenSize, Frame } from "./Frame";
import { type Item, Sheets } from "./Sheets";
import { texts } from "./texts";

/** A worksheet of one of the coach's own lessons. */
export function LessonSheet({ id }: { id: number }) {
  const t = localized(texts);
  const c = localized(common);
  const load = useLoad(async (signal) => {
    const params = { path: { lesson_id: id } };
    const lesson = await call(api.GET("/api/v1/lessons/{lesson_id}", { params, signal }));
    if (!lesson.own) throw new ApiError(404, "not_found");
    return lesson;
  }, []);
  const withText = currentQuery().has("text");
  const choices = load.data?.text && (
    <Switch
      label={t.withText}
      checked={withText}
      onChange={(on) => change({ text: on ? 1 : undefined })}
    />
  );
  return (
    <Frame canPrint={Boolean(load.data?.exercises.length)} choices={choices}>
      <Loaded from={load}>
        {({ title, text, exercises }) => {
          if (!exercises.length) return <Empty title={t.emptyLesson} />;
          const items = exercises.map(
            ({ position: { variant, fen }, aim, authors }): Item => ({
              variant,
              fen,
              aim,
              task: authors?.task,
              solution: authors?.solution.map((move) => move.text) ?? [],
              note: authors?.done,
            }),
          );
          const subject = [...new Set(items.map(({ variant }) => c.variants[variant]))].join(", ");
          return (
            <>
              {withText && text && (
                <section class="card worksheet-page worksheet-text">
                  <h2>{title}</h2>
                  <Paragraphs text={text} />
                </section>
              )}
              <Sheets {...{ title, subject, items }} perPage={chosenSize().perPage} />
            </>
          );
        }}
      </Loaded>
    </Frame>
  );
}
