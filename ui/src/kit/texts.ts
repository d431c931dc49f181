import { defineTexts } from "../i18n";

export const texts = defineTexts({
  en: {
    copied: "Copied",
    notCopied: "The browser did not allow copying.",
    moves: "Moves",
    first: "To the start",
    back: "Previous move",
    forward: "Next move",
    last: "To the last move",
  },
  ru: {
    copied: "Скопировано",
    notCopied: "Браузер не разрешил копирование.",
    moves: "Ходы",
    first: "В начало",
    back: "Предыдущий ход",
    forward: "Следующий ход",
    last: "К последнему ходу",
  },
});
