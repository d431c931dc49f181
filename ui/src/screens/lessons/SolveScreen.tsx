import { ArrowRight, Check, Trophy } from "lucide-preact";
import { useState } from "preact/hooks";
import { call, patientApi } from "../../api";
import { ALL_HOMEWORK, homeworkTexts } from "../../homework";
import { common, currentLang, localized } from "../../i18n";
import { Button, classes, Empty, Icon, Loaded, Page } from "../../kit";
import { currentPath, currentQuery, href, type ScreenProps } from "../../router";
import { MoveLesson, useSolver } from "../../solver";
import { lessonAddress } from "./addresses";
import { EXERCISE, type OwnExercise, type OwnLesson, useLesson } from "./requests";
import { texts } from "./texts";

/** A longer lesson shows only this many discs, round the current one. */
const MOST_DISCS = 5;

export default function SolveScreen({ params }: ScreenProps) {
  const load = useLesson(params.lesson);
  return <Loaded from={load}>{(lesson) => <Solving lesson={lesson} />}</Loaded>;
}

const addressOf = (index: number) => href(currentPath(), { exercise: index + 1 });

/** A lesson as a pupil goes through it. */
export function Solving({ lesson }: { lesson: OwnLesson }) {
  const t = localized(texts);
  const { exercises } = lesson;
  const [solved, setSolved] = useState(exercises.map((each) => each.solved));
  const [opening] = useState(Math.max(solved.indexOf(false), 0));
  const asked = Number(currentQuery().get("exercise")) - 1;
  const index = exercises[asked] ? asked : opening;
  const exercise = exercises[index];
  if (!exercise) {
    return (
      <Page title={lesson.title} width="narrow">
        <Empty title={t.noExercises} />
      </Page>
    );
  }
  const onSolved = () => setSolved((all) => all.with(index, true));
  return <OneExercise key={exercise.id} {...{ lesson, exercise, index, solved, onSolved }} />;
}

interface Props {
  lesson: OwnLesson;
  exercise: OwnExercise;
  index: number;
  solved: boolean[];
  onSolved: () => void;
}

function OneExercise({ lesson, exercise, index, solved, onSolved }: Props) {
  const t = localized(texts);
  const c = localized(common);
  const params = { path: { lesson_id: lesson.id, exercise_id: exercise.id } };
  const solver = useSolver({
    start: exercise.position,
    ask: (moves) => call(patientApi.POST(`${EXERCISE}/answer`, { params, body: { moves } })),
    clue: (moves) => call(patientApi.POST(`${EXERCISE}/hint`, { params, body: { moves } })),
    onAnswer: ({ result }) => result === "solved" && onSolved(),
  });
  const back = lesson.own
    ? { href: lessonAddress(lesson.id), label: t.toLesson }
    : { href: ALL_HOMEWORK, label: localized(homeworkTexts).toHomework };
  const { variant, turn } = exercise.position;
  const discs = <Discs {...{ index, solved }} />;
  const frame = { variant, title: lesson.title, text: lesson.text, back, discs };
  const lang = currentLang();
  const task = { ...exercise.task, [lang]: `${c.toMove[turn]}. ${exercise.task[lang]}` };
  const next = [solved.indexOf(false, index + 1), solved.indexOf(false)].find((at) => at >= 0);
  return (
    <MoveLesson {...{ frame, solver }} exercise={{ ...exercise, task }}>
      {solver.phase === "solved" &&
        (next === undefined ? (
          <Button kind="primary" icon={Trophy} href={back.href}>
            {t.allSolved}
          </Button>
        ) : (
          <Button kind="primary" icon={ArrowRight} href={addressOf(next)}>
            {c.next}
          </Button>
        ))}
    </MoveLesson>
  );
}

function Discs({ index, solved }: Pick<Props, "index" | "solved">) {
  const t = localized(texts);
  const from = Math.max(0, Math.min(index - (MOST_DISCS >> 1), solved.length - MOST_DISCS));
  return (
    <nav class="discs" aria-label={t.exercises}>
      {[...solved.entries()].slice(from, from + MOST_DISCS).map(([at, isSolved]) => (
        <a
          key={at}
          class={classes("disc", isSolved && "disc-done")}
          aria-label={t.exercise(at + 1, isSolved)}
          href={addressOf(at)}
          aria-current={at === index ? "step" : undefined}
        >
          {isSolved ? <Icon of={Check} /> : at + 1}
        </a>
      ))}
      {solved.length > MOST_DISCS && <span class="muted small">{t.outOf(solved.length)}</span>}
    </nav>
  );
}
