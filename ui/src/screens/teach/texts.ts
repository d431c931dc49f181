import { defineTexts } from "../../i18n";

export const texts = defineTexts({
  en: {
    lead: "For running a club or a school group.",
    cards: {
      worksheets: { title: "Worksheets", about: "Puzzles to print, with the answers apart" },
    },
  },
  ru: {
    lead: "Всё для занятий в кружке или секции.",
    cards: {
      worksheets: { title: "Листы для печати", about: "Задачи на бумаге, ответы отдельно" },
    },
  },
});
