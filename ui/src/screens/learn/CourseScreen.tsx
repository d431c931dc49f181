import { Check, Play, Puzzle, RotateCcw, Trophy } from "lucide-preact";
import { api, call } from "../../api";
import { common, currentLang, localized } from "../../i18n";
import {
  askedVariant,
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
  preferVariant,
  Segmented,
  toastError,
} from "../../kit";
import type { Variant } from "../../position";
import { href, navigate } from "../../router";
import {
  type Course,
  courseFor,
  isBegun,
  isFinished,
  nextStep,
  stepAddress,
  useCourses,
} from "../../training";
import { texts } from "./texts";
import "./learn.css";

export default function CourseScreen() {
  const t = localized(texts);
  const c = localized(common);
  const courses = useCourses();
  const course = courseFor(courses.data ?? [], askedVariant());

  function choose(variant: Variant) {
    preferVariant(variant);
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
    <Page title={t.title} lead={c.aboutCourse} actions={choice} class="learn-course">
      <Loaded from={courses}>
        {() =>
          course ? <Steps course={course} onReset={courses.reload} /> : <Empty title={t.noCourse} />
        }
      </Loaded>
    </Page>
  );
}

function Steps({ course, onReset }: { course: Course; onReset: () => void }) {
  const t = localized(texts);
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
  const t = localized(texts);
  const lang = currentLang();
  const { steps, variant } = course;
  const next = nextStep(course);
  const label = t.finishedOf(steps.filter(isFinished).length, steps.length);
  const solved = steps.flatMap((step) => step.solved);
  return (
    <section class="card learn-standing">
      <div class="learn-standing-text">
        <h2>
          {!next && <Icon of={Trophy} />}{" "}
          {next
            ? `${t.step(next.number)}. ${next.step.title[lang]}`
            : localized(common).courseFinished}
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
  const t = localized(texts);
  const lang = currentLang();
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
        <span class={classes("disc", finished && "disc-done")}>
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
