import { countEn, countRu, defineTexts } from "../../i18n";

export const texts = defineTexts({
  en: {
    title: "Position editor",
    place: "What a tap puts down",
    tools: { w: "White man", W: "White king", b: "Black man", B: "Black king", erase: "Eraser" },
    hint: "A second tap takes the piece off. Pieces can be dragged, off the board too.",
    turn: "Side to move",
    clear: "Clear",
    reset: "Start position",
    replaced: "The position was replaced",
    analyse: "Analyse",
    play: "Play the computer",
    exercise: "Exercise",
    emptyBoard: "The board is empty. Choose a piece and tap the squares.",
    noPieces: {
      white: "White has no pieces, so the game is already over.",
      black: "Black has no pieces, so the game is already over.",
    },
    blocked: {
      white: "White has no move, so the game is already over.",
      black: "Black has no move, so the game is already over.",
    },
    tooMany: (usual: number) => `More than ${usual} pieces a side: fine for a composition.`,
    legal: (white: number, black: number) =>
      `A legal position: ${countEn(white, "piece")} against ${black}.`,
  },
  ru: {
    title: "Редактор позиции",
    place: "Что ставить на доску",
    tools: {
      w: "Белая простая",
      W: "Белая дамка",
      b: "Чёрная простая",
      B: "Чёрная дамка",
      erase: "Ластик",
    },
    hint: "Повторное нажатие снимает шашку. Шашки можно перетаскивать, в том числе за край доски.",
    turn: "Очередь хода",
    clear: "Очистить",
    reset: "Начальная",
    replaced: "Позиция заменена",
    analyse: "Разобрать",
    play: "Играть",
    exercise: "Задание",
    emptyBoard: "Доска пуста. Выберите шашку и нажимайте на поля.",
    noPieces: {
      white: "У белых нет шашек: партия уже окончена.",
      black: "У чёрных нет шашек: партия уже окончена.",
    },
    blocked: {
      white: "Белым нечем ходить: партия уже окончена.",
      black: "Чёрным нечем ходить: партия уже окончена.",
    },
    tooMany: (usual: number) => `Шашек у стороны больше ${usual}: так бывает только в композиции.`,
    legal: (white: number, black: number) =>
      `Всё в порядке: ${countRu(white, "шашка", "шашки", "шашек")} против ${black}.`,
  },
});
