import { useState } from "preact/hooks";
import { api, call, type Schemas, useLoad } from "../../api";
import { common, currentLang, localized } from "../../i18n";
import { Dialog, Field, Form, Loaded, Segmented, Select, VariantSelect } from "../../kit";
import { LADDER } from "../../opponents";
import {
  courseFor,
  courseTexts,
  PUZZLE_VARIANTS,
  type PuzzleVariant,
  puzzleVariantFor,
  type Theme,
  ThemeSelect,
  useCourses,
} from "../../training";
import { type Class, within } from "./requests";
import { readTerms, TermsFields } from "./TermsFields";
import { texts } from "./texts";

type NewTask = Schemas["NewTask"];

const KINDS = ["step", "puzzles", "lesson", "games"] as const;
const DIFFICULTIES = ["easy", "medium", "hard", "any"] as const;
const MOST_PUZZLES = 30;
const MOST_GAMES = 10;

interface Props {
  own: Class;
  onSet: () => void;
  onClose: () => void;
}

export function NewTaskDialog({ own, onSet, onClose }: Props) {
  const t = localized(texts);
  const [kind, setKind] = useState<(typeof KINDS)[number]>("step");
  const [variant, setVariant] = useState(puzzleVariantFor(own.variant));
  const [theme, setTheme] = useState<Theme>();
  const [difficulty, setDifficulty] = useState<(typeof DIFFICULTIES)[number]>("easy");
  const [aim, setAim] = useState<"games" | "wins">("games");

  async function set(field: (name: string) => string) {
    const count = Number(field("count"));
    const details: Record<typeof kind, Omit<NewTask, "due_on">> = {
      step: { kind: "step", step: field("step") },
      puzzles: {
        kind: "puzzles",
        theme,
        difficulty: difficulty === "any" ? null : difficulty,
        count,
      },
      lesson: { kind: "lesson", lesson_id: Number(field("lesson")) || null },
      games: { kind: aim, level: field("level"), count },
    };
    const body = { ...details[kind], ...readTerms(field), variant };
    await call(api.POST("/api/v1/classes/{class_id}/homework", { ...within(own.id), body }));
    onSet();
  }

  return (
    <Dialog title={t.setHomework} onClose={onClose}>
      <Segmented
        hideLabel
        class="class-kinds"
        label={t.kind}
        value={kind}
        options={KINDS.map((value) => ({ value, label: t.kinds[value] }))}
        onChange={setKind}
      />
      <Form action={t.set} onSubmit={set}>
        {kind !== "lesson" && (
          <VariantSelect
            value={variant}
            variants={PUZZLE_VARIANTS}
            onChange={(chosen) => {
              setVariant(chosen);
              setTheme(undefined);
            }}
          />
        )}
        {kind === "step" && <StepField variant={variant} />}
        {kind === "lesson" && <LessonField />}
        {kind === "puzzles" && (
          <>
            <ThemeField {...{ variant, theme, setTheme }} />
            <div class="class-pair">
              <Select
                label={t.difficulty}
                value={difficulty}
                options={DIFFICULTIES.map((value) => ({ value, label: t.difficulties[value] }))}
                onChange={setDifficulty}
              />
              <CountField usual={5} most={MOST_PUZZLES} />
            </div>
          </>
        )}
        {kind === "games" && (
          <>
            <div class="class-pair">
              <LevelField />
              <CountField usual={2} most={MOST_GAMES} />
            </div>
            <Segmented
              label={t.aim}
              value={aim}
              options={(["games", "wins"] as const).map((value) => ({
                value,
                label: t.aims[value],
              }))}
              onChange={setAim}
            />
            <p class="muted small">{t.aboutAims[aim]}</p>
          </>
        )}
        <TermsFields />
      </Form>
    </Dialog>
  );
}

function StepField({ variant }: { variant: PuzzleVariant }) {
  const t = localized(texts);
  const { chapters } = localized(courseTexts);
  const lang = currentLang();
  const course = courseFor(useCourses().data ?? [], variant);
  return (
    <Field label={t.step}>
      <select name="step" required>
        {course?.chapters.map((chapter) => (
          <optgroup key={chapter.id} label={chapters[chapter.id]}>
            {course.steps.map(
              (step, index) =>
                step.chapter === chapter.id && (
                  <option key={step.id} value={step.id}>
                    {index + 1}. {step.title[lang]}
                  </option>
                ),
            )}
          </optgroup>
        ))}
      </select>
    </Field>
  );
}

function LessonField() {
  const t = localized(texts);
  const load = useLoad((signal) => call(api.GET("/api/v1/lessons", { signal })), []);
  const hint = load.data?.length === 0 && (
    <>
      {t.noLessons} <a href="/lessons">{t.toLessons}</a>
    </>
  );
  return (
    <Loaded from={load}>
      {(lessons) => (
        <Field label={t.lesson} hint={hint}>
          <select name="lesson" required>
            {lessons.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </select>
        </Field>
      )}
    </Loaded>
  );
}

interface ThemeProps {
  variant: PuzzleVariant;
  theme: Theme | undefined;
  setTheme: (theme: Theme | undefined) => void;
}

function ThemeField({ variant, theme, setTheme }: ThemeProps) {
  const { data } = useLoad(
    (signal) => call(api.GET("/api/v1/puzzles", { params: { query: { variant } }, signal })),
    [variant],
  );
  return <ThemeSelect themes={data?.themes ?? []} value={theme} onChange={setTheme} />;
}

function LevelField() {
  const { levels } = localized(common);
  return (
    <Field label={localized(texts).level}>
      <select name="level">
        {LADDER.map((level, index) => (
          <option key={level} value={level}>
            {index + 1}. {levels[level]}
          </option>
        ))}
      </select>
    </Field>
  );
}

function CountField({ usual, most }: { usual: number; most: number }) {
  return (
    <Field label={localized(texts).count}>
      <input name="count" type="number" required min={1} max={most} defaultValue={String(usual)} />
    </Field>
  );
}
