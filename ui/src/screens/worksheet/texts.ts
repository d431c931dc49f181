import { countEn, countRu, defineTexts } from "../../i18n";

export const texts = defineTexts({
  en: {
    title: "Worksheet",
    lead: "Puzzles to print for a class. The answers come on a page of their own.",
    print: "Print",
    others: "Other puzzles",
    difficulty: "Difficulty",
    difficulties: { any: "Any", easy: "Easy", medium: "Medium", hard: "Hard" },
    perPage: "Diagrams a page",
    pages: "Pages",
    tooFew: (count: number) => `Only ${countEn(count, "puzzle")} of this theme and difficulty.`,
    none: "No such puzzles",
    chooseOther: "Choose another theme or difficulty.",
    task: "White to play and win",
    name: "Name",
    number: (number: number) => `No. ${number}`,
    answers: "Answers",
  },
  ru: {
    title: "Лист для печати",
    lead: "Задачи для занятия в кружке. Ответы печатаются на отдельной странице.",
    print: "Печать",
    others: "Другие задачи",
    difficulty: "Сложность",
    difficulties: { any: "Любая", easy: "Лёгкие", medium: "Средние", hard: "Трудные" },
    perPage: "Диаграмм на странице",
    pages: "Страниц",
    tooFew: (count: number) =>
      `На эту тему и такой сложности есть только ${countRu(count, "задача", "задачи", "задач")}.`,
    none: "Таких задач нет",
    chooseOther: "Выберите другую тему или сложность.",
    task: "Белые начинают и выигрывают",
    name: "Имя",
    number: (number: number) => `№ ${number}`,
    answers: "Ответы",
  },
});
