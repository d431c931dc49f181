import { ArrowRight, Check, List, Trophy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { common, currentLang, localized } from "../../i18n";
import { BoardLayout, Button, classes, Icon, IconButton, PanelSection } from "../../kit";
import type { Variant } from "../../position";
import { href } from "../../router";
import { type Exercise, type Step, stepAddress } from "../../training";
import { texts } from "./texts";

export interface ExerciseProps {
  step: Step;
  exercise: Exercise;
  /** As the server's routes name the exercise. */
  path: { variant: Variant; step_id: string; number: number };
  onSolved: () => void;
}

interface Props extends ExerciseProps {
  board: ComponentChildren;
  solved: boolean;
  /** Under the task: the answer to a move, or a hint. */
  status: ComponentChildren;
  actions: ComponentChildren;
}

/** What every exercise has round its board: the explanation, the task, and the way on. */
export function Lesson(props: Props) {
  const { step, exercise, path, solved } = props;
  const t = localized(texts);
  const lang = currentLang();
  return (
    <BoardLayout fixed title={step.title[lang]} board={props.board} class="learn-lesson">
      <PanelSection class="learn-head">
        <IconButton icon={List} label={t.allSteps} href={overview(path.variant)} />
        <h2>
          <span class="muted">{step.number}.</span> {step.title[lang]}
        </h2>
        <Discs {...props} />
      </PanelSection>
      <PanelSection grow class="learn-text">
        {step.text[lang].split(/\n\s*\n/).map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </PanelSection>
      <PanelSection shrink class="learn-task">
        <h3>{exercise.task[lang]}</h3>
        <div aria-live="polite">{props.status}</div>
      </PanelSection>
      <PanelSection actions>
        {solved && <Onward {...props} />}
        {props.actions}
      </PanelSection>
    </BoardLayout>
  );
}

const overview = (variant: Variant) => href("/learn", { variant });

const exerciseAddress = ({ variant, step_id }: ExerciseProps["path"], index: number) =>
  href(stepAddress(variant, step_id), { exercise: index + 1 });

function Discs({ step, path }: ExerciseProps) {
  const t = localized(texts);
  return (
    <nav class="discs" aria-label={t.exercises}>
      {step.solved.map((solved, index) => (
        <a
          key={index}
          class={classes("disc", solved && "disc-done")}
          href={exerciseAddress(path, index)}
          aria-label={t.exercise(index + 1, solved)}
          aria-current={index + 1 === path.number ? "step" : undefined}
        >
          {solved ? <Icon of={Check} /> : index + 1}
        </a>
      ))}
    </nav>
  );
}

/** To the next exercise, then to any that was skipped, and then to the next step. */
function Onward({ step, path }: ExerciseProps) {
  const t = localized(texts);
  const c = localized(common);
  const { number, variant } = path;
  const index = number < step.solved.length ? number : step.solved.indexOf(false);
  const to = (address: string, label: string, icon = ArrowRight) => (
    <Button kind="primary" icon={icon} href={address}>
      {label}
    </Button>
  );
  if (index >= 0) return to(exerciseAddress(path, index), c.next);
  if (step.following) return to(stepAddress(variant, step.following.id), t.nextStep);
  return to(overview(variant), t.finish, Trophy);
}
