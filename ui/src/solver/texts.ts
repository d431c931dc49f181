import { defineTexts } from "../i18n";

export const texts = defineTexts({
  en: {
    right: "Right! Keep going.",
    slow: "There was a quicker way",
    solved: "Solved!",
    shown: "This is the solution",
    wrong: "Not quite",
    aside: "Almost!",
    tryAgain: "Try again",
    startAgain: "Start this position again",
    planLetters: "ABCD",
  },
  ru: {
    right: "Верно! Продолжайте.",
    slow: "Можно было быстрее",
    solved: "Решено!",
    shown: "Вот решение",
    wrong: "Не совсем так",
    aside: "Почти!",
    tryAgain: "Ещё раз",
    startAgain: "Начать позицию сначала",
    planLetters: "АБВГ",
  },
});
