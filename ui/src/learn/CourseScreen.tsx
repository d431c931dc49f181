import { Check, Play, Puzzle, RotateCcw, Trophy } from "lucide-preact";
import { api, call } from "../api";
import { isVariant, type Variant } from "../board";
import { common, useLang, useTexts } from "../i18n";
import {
  Button,
  Callout,
  Card,
  classes,
  confirm,
  Empty,
  Icon,
  Loaded,
  Page,
  Progress,
  Segmented,
  toastError,
  usePreferredVariant,
} from "../kit";
import { href, navigate, useQuery } from "../router";
import {
  type Course,
  courseFor,
  isBegun,
  isFinished,
  nextStep,
  stepAddress,
  useCourses,
} from "./course";
import { texts } from "./texts";
import "./learn.css";

export default function CourseScreen() {
  const t = useTexts(texts);
  const c = useTexts(common);
  const courses = useCourses();
  const [preferred, prefer] = usePreferredVariant();
  const asked = useQuery().get("variant");
  const course = courseFor(courses.data ?? [], isVariant(asked) ? asked : preferred);

  function choose(variant: Variant) {
    prefer(variant);
    navigate(href("/learn", { variant }), { replace: true });
  }

  const options = courses.data?.map(({ variant }) => ({
    value: variant,
    label: c.variants[variant],
  }));
  const choice = course && options && (
    <Segmented
      label={c.ruleSet}
      hideLabel
      value={course.variant}
      {...{ options }}
      onChange={choose}
    />
  );
  return (
    <Page title={t.title} lead={t.about} actions={choice} class="learn-course">
      <Loaded from={courses}>
        {() =>
          course ? <Steps course={course} onReset={courses.reload} /> : <Empty title={t.noCourse} />
        }
      </Loaded>
    </Page>
  );
}

function Steps({ course, onReset }: { course: Course; onReset: () => void }) {
  const t = useTexts(texts);
  const chapters = [...new Set(course.steps.map((step) => step.chapter))];

  async function reset() {
    const question = { title: t.resetTitle, text: t.resetText, action: t.reset, danger: true };
    if (!(await confirm(question))) return;
    const params = { path: { variant: course.variant } };
    await call(api.DELETE("/api/v1/course/{variant}/progress", { params })).then(
      onReset,
      toastError,
    );
  }

  return (
    <>
      {course.faults.map((fault) => (
        <Callout key={fault} tone="warn" title={t.fileLeftOut}>
          <span lang="en">{fault}</span>
        </Callout>
      ))}
      <Standing course={course} />
      <div class="learn-chapters">
        {chapters.map((chapter) => (
          <Card key={chapter} title={t.chapters[chapter]}>
            <ol class="learn-steps">
              {course.steps.map(
                (step, index) =>
                  step.chapter === chapter && <StepRow key={step.id} {...{ course, index }} />,
              )}
            </ol>
          </Card>
        ))}
      </div>
      {isBegun(course) && (
        <div>
          <Button kind="quiet" small icon={RotateCcw} onClick={reset}>
            {t.reset}
          </Button>
        </div>
      )}
    </>
  );
}

/** How far the learner has come, and the way on. */
function Standing({ course }: { course: Course }) {
  const t = useTexts(texts);
  const lang = useLang();
  const { steps, variant } = course;
  const next = nextStep(course);
  const label = t.finishedOf(steps.filter(isFinished).length, steps.length);
  const solved = steps.flatMap((step) => step.solved);
  return (
    <section class="card learn-standing">
      <div class="learn-standing-text">
        <h2>
          {!next && <Icon of={Trophy} />}{" "}
          {next ? `${t.step(next.number)}. ${next.step.title[lang]}` : t.courseFinished}
        </h2>
        <Progress value={solved.filter(Boolean).length} max={solved.length} label={label} />
        <p class="muted small">{label}</p>
      </div>
      {next ? (
        <Button kind="primary" icon={Play} href={stepAddress(variant, next.step.id)}>
          {isBegun(course) ? t.goOn : t.begin}
        </Button>
      ) : (
        <Button kind="primary" icon={Puzzle} href={href("/puzzles", { variant })}>
          {t.toPuzzles}
        </Button>
      )}
    </section>
  );
}

function StepRow({ course, index }: { course: Course; index: number }) {
  const t = useTexts(texts);
  const lang = useLang();
  const step = course.steps[index];
  if (!step) return null;
  const finished = isFinished(step);
  const [solved, all] = [step.solved.filter(Boolean).length, step.solved.length];
  return (
    <li>
      <a
        href={stepAddress(course.variant, step.id)}
        aria-current={step.id === course.next ? "step" : undefined}
      >
        <span class={classes("learn-disc", finished && "learn-disc-done")}>
          {finished ? <Icon of={Check} /> : index + 1}
        </span>
        <span class="learn-step-title">{step.title[lang]}</span>
        <span class="muted small" aria-hidden="true">
          {solved}/{all}
        </span>
        <span class="sr-only">{t.solvedOf(solved, all)}</span>
      </a>
    </li>
  );
}
