import type { ComponentChildren } from "preact";
import { localized } from "../../i18n";
import type { Variant } from "../../position";
import type { Frame } from "../../solver";
import type { Exercise } from "../../training";
import { overview, type QuizName } from "./addresses";
import { texts } from "./texts";

export const toAllSteps = (variant: Variant): Frame["back"] => ({
  href: overview(variant),
  label: localized(texts).allSteps,
});

export interface ExerciseProps {
  frame: Frame;
  exercise: Exercise;
  /** As the server's routes name the exercise. */
  path: { variant: Variant; step_id: string; number: number };
  quiz?: QuizName;
  /** The server has noted a solution, a wrong move or a hint. */
  onNoted: (solved: boolean) => void;
  /** The buttons that lead on. */
  onward: (solved: boolean) => ComponentChildren;
}
