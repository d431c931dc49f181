import type { Schemas } from "../../api";
import { askedHomework } from "../../homework";
import type { Variant } from "../../position";
import { href } from "../../router";
import { stepAddress } from "../../training";

export type QuizName = Schemas["QuizView"]["name"];

export const overview = (variant: Variant) => href("/learn", { variant });

/** Number 0 is the step's example. */
export const exerciseAddress = (variant: Variant, step: string, number: number) =>
  href(stepAddress(variant, step), { exercise: number, homework: askedHomework() });

/** It starts the quiz, or goes on with the one under way. */
export const quizAddress = (variant: Variant, name: QuizName) =>
  href(`/learn/${variant}/quiz/${name}`, { start: 1 });
