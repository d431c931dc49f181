import {
  ArrowDown,
  ArrowUp,
  Copy,
  Pencil,
  Play,
  Plus,
  Printer,
  TextCursorInput,
  Trash2,
} from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { api, call } from "../../api";
import { Diagram } from "../../board";
import { common, currentLang, localized } from "../../i18n";
import {
  Badge,
  Button,
  confirm,
  Empty,
  IconButton,
  Loaded,
  Menu,
  MenuItem,
  Page,
  Sentence,
  toastError,
} from "../../kit";
import { numberedPairs } from "../../position";
import { href, navigate, type ScreenProps } from "../../router";
import { Paragraphs } from "../../solver";
import { solvingAddress } from "./addresses";
import {
  EXERCISE,
  LESSON,
  lastLesson,
  type OwnExercise,
  type OwnLesson,
  useLesson,
} from "./requests";
import { Solving } from "./SolveScreen";
import { texts } from "./texts";
import { type Words, WordsDialog } from "./WordsDialog";
import "./lessons.css";

/** Its author is shown what a lesson consists of, and a pupil starts solving at once. */
export default function LessonScreen({ params }: ScreenProps) {
  const load = useLesson(params.lesson);
  return (
    <Loaded from={load}>
      {(lesson) =>
        lesson.own ? <Contents lesson={lesson} onChange={load.set} /> : <Solving lesson={lesson} />
      }
    </Loaded>
  );
}

interface Props {
  lesson: OwnLesson;
  onChange: (lesson: OwnLesson) => void;
}

function Contents({ lesson, onChange }: Props) {
  const t = localized(texts);
  const { id, title, text, exercises } = lesson;
  const [isRewording, setRewording] = useState(false);
  const params = { path: { lesson_id: id } };
  useEffect(() => {
    lastLesson.value = id;
  }, [id]);

  const reword = (body: Words) => call(api.PUT(LESSON, { params, body })).then(onChange);
  async function remove() {
    const question = { title: t.deleteLessonTitle(title), text: t.deleteLessonText };
    if (!(await confirm({ ...question, action: t.delete, danger: true }))) return;
    await call(api.DELETE(LESSON, { params }));
    navigate("/lessons", { replace: true });
  }

  const isEmpty = !exercises.length;
  const actions = (
    <>
      <Button
        kind="primary"
        icon={Plus}
        href={href("/editor", { variant: exercises.at(-1)?.position.variant })}
      >
        {t.addExercise}
      </Button>
      <Button icon={Play} disabled={isEmpty} href={solvingAddress(id)}>
        {t.tryIt}
      </Button>
      <Button icon={Printer} disabled={isEmpty} href={href("/worksheet", { lesson: id })}>
        {t.print}
      </Button>
      <Menu label={localized(common).more}>
        <MenuItem icon={TextCursorInput} onClick={() => setRewording(true)}>
          {t.reword}
        </MenuItem>
        <MenuItem icon={Trash2} onClick={() => remove().catch(toastError)}>
          {t.deleteLesson}
        </MenuItem>
      </Menu>
    </>
  );
  return (
    <Page
      title={title}
      lead={<a href="/lessons">{t.allLessons}</a>}
      actions={actions}
      class="lessons"
    >
      {text && (
        <div class="card stack">
          <Paragraphs text={text} />
        </div>
      )}
      {isEmpty && <Empty title={t.noExercises}>{t.howToAdd}</Empty>}
      <ol class="lessons-exercises">
        {exercises.map((exercise, index) => (
          <ExerciseCard key={exercise.id} {...{ lesson, onChange, exercise }} number={index + 1} />
        ))}
      </ol>
      {isRewording && (
        <WordsDialog
          title={t.reword}
          words={lesson}
          onSave={reword}
          onClose={() => setRewording(false)}
        />
      )}
    </Page>
  );
}

function ExerciseCard(props: Props & { exercise: OwnExercise; number: number }) {
  const t = localized(texts);
  const { lesson, onChange, exercise, number } = props;
  const { position, authors } = exercise;
  const params = { path: { lesson_id: lesson.id, exercise_id: exercise.id } };
  const place = (to: number) =>
    call(api.PUT(`${EXERCISE}/place`, { params, body: { number: to } })).then(onChange, toastError);
  async function remove() {
    if (await confirm({ title: t.deleteExerciseTitle(number), action: t.delete, danger: true }))
      onChange(await call(api.DELETE(EXERCISE, { params })));
  }
  const own = { lesson: lesson.id, exercise: exercise.id };
  const solution = authors?.solution.map((move) => move.text) ?? [];
  return (
    <li class="card lessons-exercise">
      <Diagram variant={position.variant} pieces={position.pieces} />
      <div class="lessons-about">
        <h2>
          {number}. {exercise.task[currentLang()]}
        </h2>
        <p class="muted small">{localized(common).toMove[position.turn]}</p>
        <p class="notation small">
          <Sentence>{numberedPairs(position.turn, solution).join(" ")}</Sentence>
        </p>
        {authors?.exact && <Badge>{t.exact}</Badge>}
        <div class="lessons-buttons">
          <IconButton icon={Pencil} label={t.edit(number)} href={href("/exercise", own)} />
          <IconButton
            icon={ArrowUp}
            label={t.earlier(number)}
            disabled={number === 1}
            onClick={() => place(number - 1)}
          />
          <IconButton
            icon={ArrowDown}
            label={t.later(number)}
            disabled={number === lesson.exercises.length}
            onClick={() => place(number + 1)}
          />
          <Menu label={t.moreOn(number)}>
            <MenuItem icon={Play} href={solvingAddress(lesson.id, number)}>
              {t.tryIt}
            </MenuItem>
            <MenuItem icon={Copy} href={href("/exercise", { ...own, copy: 1 })}>
              {t.copy}
            </MenuItem>
            <MenuItem icon={Trash2} onClick={() => remove().catch(toastError)}>
              {t.delete}
            </MenuItem>
          </Menu>
        </div>
      </div>
    </li>
  );
}
