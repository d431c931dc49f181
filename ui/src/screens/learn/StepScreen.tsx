import { ArrowRight, Check, Eye, Puzzle, Trophy } from "lucide-preact";
import { useRef } from "preact/hooks";
import { api, call, useLoad } from "../../api";
import {
  ALL_HOMEWORK,
  askedHomework,
  type Homework,
  homeworkTexts,
  isDone,
  useHomework,
} from "../../homework";
import { common, currentLang, localized } from "../../i18n";
import { Button, classes, ErrorState, Icon, IconButton, Loading } from "../../kit";
import type { Variant } from "../../position";
import { currentQuery, href, type ScreenProps } from "../../router";
import type { Frame } from "../../solver";
import {
  isFinished,
  type PuzzleVariant,
  puzzleVariantFor,
  Stars,
  type Step,
  stepAddress,
} from "../../training";
import { exerciseAddress, overview, quizAddress } from "./addresses";
import { Example } from "./Example";
import { toAllSteps } from "./frame";
import { MoveExercise } from "./MoveExercise";
import { SquaresExercise } from "./SquaresExercise";
import { texts } from "./texts";
import "./learn.css";

interface Place {
  variant: Variant;
  step: Step;
  /** Of the exercise, or 0 for the example. */
  number: number;
}

export default function StepScreen({ params }: ScreenProps) {
  const t = localized(texts);
  const lang = currentLang();
  const variant = params.variant as Variant;
  const path = { variant, step_id: params.step as string };
  const fetchStep = (signal?: AbortSignal) =>
    call(api.GET("/api/v1/course/{variant}/steps/{step_id}", { params: { path }, signal }));
  const load = useLoad(fetchStep, []);
  // Kept from the first load, so that solving an exercise does not turn the page.
  const opening = useRef<number | null>(null);
  const { homework, reload: reloadHomework } = useHomework();
  const step = load.data && homework ? asHomework(load.data, homework) : load.data;
  if (load.error) {
    return (
      <ErrorState error={load.error} onRetry={load.reload}>
        <Button href="/learn">{t.allSteps}</Button>
      </ErrorState>
    );
  }
  if (!step || homework === undefined) return <Loading />;

  const [scene, ...scenes] = step.example;
  const unsolved = Math.max(step.solved.indexOf(false), 0) + 1;
  const isUnderWay = step.solved.includes(true) && !isFinished(step);
  opening.current ??= scene && !isUnderWay ? 0 : unsolved;
  const asked = Number(currentQuery().get("exercise") ?? opening.current);
  const number = step.exercises[asked - 1] || (asked === 0 && scene) ? asked : opening.current;
  const place = { variant, step, number };
  const frame: Frame = {
    variant,
    title: step.title[lang],
    number: step.number,
    back: homework
      ? { href: ALL_HOMEWORK, label: localized(homeworkTexts).toHomework }
      : toAllSteps(variant),
    discs: <Discs {...place} />,
    text: step.text[lang],
  };
  const exercise = step.exercises[number - 1];
  if (!exercise) {
    const onward = exerciseAddress(variant, step.id, unsolved);
    return scene ? <Example {...{ frame, onward }} scenes={[scene, ...scenes]} /> : null;
  }

  function onNoted(solved: boolean) {
    if (!solved || !step) return;
    reloadHomework();
    load.set({ ...step, solved: step.solved.map((was, index) => was || index === number - 1) });
    // The stars are the server's to give. If it cannot be reached, they show at the next load.
    fetchStep().then(load.set, () => {});
  }

  const Exercise = exercise.aim === "squares" ? SquaresExercise : MoveExercise;
  return (
    <Exercise
      key={number}
      {...{ frame, exercise, onNoted }}
      path={{ ...path, number }}
      onward={(solved) => solved && <Onward {...place} />}
    />
  );
}

/** What was solved before the step was set does not count as homework. */
function asHomework(step: Step, { items }: Homework): Step {
  const clean = items.map(({ state }) => state === "first_try");
  return { ...step, solved: items.map(isDone), clean };
}

function Discs({ variant, step, number }: Place) {
  const t = localized(texts);
  const address = (to: number) => exerciseAddress(variant, step.id, to);
  const current = (to: number) => (to === number ? "step" : undefined);
  return (
    <nav class="discs" aria-label={t.exercises}>
      {step.example.length > 0 && (
        <a class="disc" aria-label={t.example} href={address(0)} aria-current={current(0)}>
          <Icon of={Eye} />
        </a>
      )}
      {step.solved.map((solved, index) => (
        <a
          key={index}
          class={classes("disc", solved && "disc-done", !step.clean[index] && "learn-helped")}
          aria-label={t.exercise(index + 1, solved)}
          href={address(index + 1)}
          aria-current={current(index + 1)}
        >
          {solved ? <Icon of={Check} /> : index + 1}
        </a>
      ))}
    </nav>
  );
}

/** To the next exercise, then to any that was skipped, and then to the test or the next step. */
function Onward({ variant, step, number }: Place) {
  const t = localized(texts);
  const skipped = step.solved.findIndex((solved, at) => !solved && at !== number - 1);
  const index = number < step.solved.length ? number : skipped;
  const to = (address: string, label: string, icon = ArrowRight) => (
    <Button kind="primary" icon={icon} href={address}>
      {label}
    </Button>
  );
  if (index >= 0) return to(exerciseAddress(variant, step.id, index + 1), localized(common).next);
  if (askedHomework()) return to(ALL_HOMEWORK, localized(homeworkTexts).toHomework, Check);
  return (
    <>
      {step.stars > 0 && <Stars count={step.stars} />}
      {step.ends_chapter
        ? to(quizAddress(variant, step.chapter), t.toTest, Trophy)
        : step.following
          ? to(stepAddress(variant, step.following.id), t.nextStep)
          : to(overview(variant), t.finish, Trophy)}
      <PuzzlesLink variant={puzzleVariantFor(variant)} themes={step.themes} />
    </>
  );
}

/** To the puzzles on the first of the step's themes that has any. */
function PuzzlesLink({ variant, themes }: { variant: PuzzleVariant; themes: string[] }) {
  const { data } = useLoad(
    (signal) => call(api.GET("/api/v1/puzzles", { params: { query: { variant } }, signal })),
    [],
  );
  const theme = themes.find((id) => data?.themes.some((each) => each.id === id && each.count));
  if (!theme) return null;
  const label = localized(texts).puzzlesOn;
  return <IconButton icon={Puzzle} label={label} href={href("/puzzles", { variant, theme })} />;
}
