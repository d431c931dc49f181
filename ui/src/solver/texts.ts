import { defineTexts } from "../i18n";

export const texts = defineTexts({
  en: {
    right: "Right! Keep going.",
    solved: "Solved!",
    shown: "This is the solution",
    wrong: "Not quite",
    aside: "Almost!",
    tryAgain: "Try again",
  },
  ru: {
    right: "Верно! Продолжайте.",
    solved: "Решено!",
    shown: "Вот решение",
    wrong: "Не совсем так",
    aside: "Почти!",
    tryAgain: "Ещё раз",
  },
});
