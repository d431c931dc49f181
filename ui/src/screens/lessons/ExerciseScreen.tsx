import { ListEnd, PencilRuler, Save, Scissors, Sparkles } from "lucide-preact";
import { useState } from "preact/hooks";
import { ApiError, api, askRules, call, useLoad } from "../../api";
import { Board } from "../../board";
import { common, localized } from "../../i18n";
import {
  askedVariant,
  BoardLayout,
  Button,
  Empty,
  Field,
  Loaded,
  MoveList,
  Page,
  PanelSection,
  Select,
  StepButtons,
  Switch,
  toast,
  toastError,
} from "../../kit";
import { type Move, turnOf } from "../../position";
import { currentQuery, navigate } from "../../router";
import { lessonAddress } from "./addresses";
import { Findings } from "./Findings";
import {
  type Draft,
  EXERCISE,
  fetchLesson,
  fetchLessons,
  LESSON,
  lastLesson,
  type OwnExercise,
} from "./requests";
import { texts } from "./texts";
import { useInterruptedWork, useKeptWork } from "./unsaved";
import { type Start, useSolution } from "./useSolution";
import { LONGEST_TITLE } from "./WordsDialog";
import "./lessons.css";

const AIMS = ["gain", "sound", "defend", "save", "win", "draw"] as const;
const WORDS = ["task", "hint", "done"] as const;
const LONGEST_WORDS = 200;
const NEW_LESSON = 0;

interface Subject {
  start: Start;
  /** How the game went on from there. */
  sequel?: Move[];
  /** The mistakes that were made there. */
  mistakes?: Move[];
  /** The exercise that is changed or copied. */
  old?: OwnExercise;
  /** Where the exercise is stored, unless it is a new one. */
  path?: { lesson_id: number; exercise_id: number };
}

/** Making an exercise from the position in the address, or changing one. */
export default function ExerciseScreen() {
  const t = localized(texts);
  const query = currentQuery();
  const variant = askedVariant();
  const load = useLoad(
    async (signal) => {
      const [subject, lessons] = await Promise.all([
        subjectOf(query, variant, signal),
        fetchLessons(signal),
      ]);
      return { subject, lessons };
    },
    [query],
  );
  return (
    <Loaded from={load}>
      {({ subject, lessons }) =>
        subject ? (
          <Composer key={subject} {...subject} lessons={lessons} />
        ) : (
          <Page title={t.newExercise} width="narrow">
            <Empty
              title={t.noPosition}
              action={
                <Button kind="primary" icon={PencilRuler} href="/editor">
                  {t.setUp}
                </Button>
              }
            >
              {t.howToAdd}
            </Empty>
          </Page>
        )
      }
    </Loaded>
  );
}

async function subjectOf(
  query: URLSearchParams,
  variant: Start["variant"],
  signal: AbortSignal,
): Promise<Subject | undefined> {
  const { lesson, exercise, copy, fen, moves, played } = Object.fromEntries(query);
  if (exercise) {
    const { id, own, exercises } = await fetchLesson(lesson, signal);
    const old = exercises.find((each) => String(each.id) === exercise);
    if (!own || !old) throw new ApiError(404, "not_found");
    const path = copy ? undefined : { lesson_id: id, exercise_id: old.id };
    return { start: { variant: old.position.variant, fen: old.position.fen }, old, path };
  }
  if (!fen) return undefined;
  const lineOf = (texts: string[]) => askRules({ variant, fen, moves: texts }, signal);
  const line = await lineOf(moves?.split(" ") ?? []);
  const tries = await Promise.all((played?.split(" ") ?? []).map((move) => lineOf([move])));
  const start = { variant, fen: line.start.fen };
  return { start, sequel: line.moves, mistakes: tries.flatMap((each) => each.moves) };
}

function Composer(props: Subject & { lessons: { id: number; title: string }[] }) {
  const t = localized(texts);
  const c = localized(common);
  const { start, sequel, old, path, lessons } = props;
  const authors = old?.authors;
  const mistakes = authors?.mistakes ?? props.mistakes ?? [];
  const wrong = mistakes.map(({ text }) => text);
  const interrupted = useInterruptedWork();
  const saved = old && { aim: old.aim, moves: authors?.solution ?? [] };
  const solution = useSolution(start, interrupted ?? saved);
  const { aim, moves, shown } = solution;
  const [exact, setExact] = useState((interrupted ?? authors)?.exact ?? false);
  const [words, setWords] = useState(
    interrupted?.words ?? {
      task: authors?.task ?? (wrong.length ? t.findBetter(wrong.join(", ")) : ""),
      hint: authors?.hint ?? "",
      done: authors?.done ?? "",
    },
  );
  useKeptWork({ aim, moves, exact, words });
  const usual = lessons.find(({ id }) => id === lastLesson.peek()) ?? lessons[0];
  const [lessonId, setLessonId] = useState(usual?.id ?? NEW_LESSON);
  const [title, setTitle] = useState("");
  const [isSaving, setSaving] = useState(false);
  const draft: Draft = {
    ...start,
    ...words,
    aim,
    exact,
    mistakes: wrong,
    solution: moves.map(({ text }) => text),
  };

  function send() {
    if (path) return call(api.PUT(EXERCISE, { params: { path }, body: draft }));
    if (lessonId === NEW_LESSON) {
      const body = { title: title.trim() || t.untitled, exercises: [draft] };
      return call(api.POST("/api/v1/lessons", { body }));
    }
    const params = { path: { lesson_id: lessonId } };
    return call(api.POST(`${LESSON}/exercises`, { params, body: draft }));
  }

  async function save() {
    setSaving(true);
    try {
      const { id } = await send();
      toast(t.saved);
      // Back then leads to the game or the editor, where the next exercise may be found.
      navigate(lessonAddress(id), { replace: true });
    } catch (error) {
      toastError(error);
      setSaving(false);
    }
  }

  const turn = turnOf(start.fen);
  const board = (
    <Board
      variant={start.variant}
      orientation={turn}
      {...solution.board}
      arrows={shown ? [] : mistakes.map((move) => ({ ...move, tone: "bad", faint: true }))}
      below={<StepButtons current={shown} last={moves.length} onSelect={solution.show} />}
    />
  );
  return (
    <BoardLayout
      title={path ? t.editExercise : t.newExercise}
      board={board}
      class="lessons-composer"
    >
      <PanelSection>
        <h2>
          {t.solution} <span class="muted small">{c.toMove[turn]}</span>
        </h2>
        {moves.length > 0 && (
          <MoveList
            moves={moves}
            current={shown}
            onSelect={solution.show}
            blackFirst={turn === "black"}
          />
        )}
        <Findings {...{ draft, solution }} />
        <div class="row">
          <Button small icon={Sparkles} busy={solution.isProposing} onClick={solution.propose}>
            {shown ? t.finishLine : t.proposeLine}
          </Button>
          {shown > 0 && shown < moves.length && (
            <Button
              small
              icon={Scissors}
              onClick={() => solution.replace(moves.slice(0, shown), shown)}
            >
              {t.endHere}
            </Button>
          )}
          {sequel?.length ? (
            <Button small icon={ListEnd} onClick={() => solution.replace(sequel)}>
              {t.asInGame}
            </Button>
          ) : null}
        </div>
        <p class="muted small">{t.howToChange}</p>
      </PanelSection>
      <PanelSection>
        <Select
          label={t.aim}
          value={aim}
          options={AIMS.map((value) => ({ value, label: t.aims[value] }))}
          onChange={solution.setAim}
        />
        <p class="muted small">{t.aboutAims[aim]}</p>
        {aim !== "win" && aim !== "draw" && (
          <Switch label={t.exact} checked={exact} onChange={setExact} />
        )}
        {WORDS.map((name) => (
          <Field key={name} label={t.words[name]}>
            <input
              value={words[name]}
              maxLength={LONGEST_WORDS}
              placeholder={t.optional}
              onInput={(event) => setWords({ ...words, [name]: event.currentTarget.value })}
            />
          </Field>
        ))}
      </PanelSection>
      <PanelSection class="lessons-saving">
        {!path && lessons.length > 0 && (
          <Select
            label={t.lesson}
            value={lessonId}
            options={[
              ...lessons.map(({ id, title }) => ({ value: id, label: title })),
              { value: NEW_LESSON, label: `${t.newLesson}…` },
            ]}
            onChange={setLessonId}
          />
        )}
        {!path && lessonId === NEW_LESSON && (
          <Field label={t.lessonTitle}>
            <input
              value={title}
              maxLength={LONGEST_TITLE}
              placeholder={t.untitled}
              onInput={(event) => setTitle(event.currentTarget.value)}
            />
          </Field>
        )}
        <Button kind="primary" icon={Save} busy={isSaving} disabled={!moves.length} onClick={save}>
          {c.save}
        </Button>
      </PanelSection>
    </BoardLayout>
  );
}
