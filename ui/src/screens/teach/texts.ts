import { defineTexts } from "../../i18n";

export const texts = defineTexts({
  en: {
    lead: "For running a club or a school group.",
    cards: {
      classes: { title: "Classes", about: "Pupils, homework, and who did it" },
      lessons: { title: "Lessons", about: "Your own exercises, from any position" },
      tournaments: { title: "Tournaments", about: "Round robin or Swiss: pairings and the table" },
      worksheets: { title: "Worksheets", about: "Puzzles to print, with the answers apart" },
    },
  },
  ru: {
    lead: "Всё для занятий в кружке или секции.",
    cards: {
      classes: { title: "Группы", about: "Ученики, домашние задания и журнал" },
      lessons: { title: "Уроки", about: "Свои задания из любой позиции" },
      tournaments: { title: "Турниры", about: "Круговая и швейцарская системы: пары и таблица" },
      worksheets: { title: "Листы для печати", about: "Задачи на бумаге, ответы отдельно" },
    },
  },
});
