import { defineTexts } from "../../i18n";

/** What is said of the 10x10 board and its diagrams. */
export const tenByTen = defineTexts({
  en: {
    board: [
      "The board is 10×10, with 20 men a side. The dark squares are numbered 1 to 50 like the lines of a book, starting on Black's side. The line from 46 to 5 is the long diagonal.",
    ],
    move: ["Here 38 may go to 32 or to 33."],
    capture: ["The man on 37 takes three pieces, the last of them backwards."],
    king: ["After jumping 28 this king must land on 14, to take 20 as well."],
    turkish: [
      "Black's king must take four men, and stops on 29. It cannot take 34, because the man on 40, already jumped, is still there. White then takes the king.",
    ],
    notation: [
      ["32-28", "a move from 32 to 28"],
      ["28x19", "a capture from 28 that lands on 19"],
      ["28x19x10", "a capture of two pieces, with each landing square"],
    ],
  },
  ru: {
    board: [
      "Доска — 10×10, у каждого по 20 шашек. Тёмные поля пронумерованы от 1 до 50, как строки в книге, начиная со стороны чёрных. Диагональ от 46 до 5 называют большой дорогой.",
    ],
    move: ["Здесь шашка 38 может пойти на 32 или на 33."],
    capture: ["Шашка 37 бьёт сразу три, причём последнюю — назад."],
    king: ["Побив 28, эта дамка обязана встать на 14, чтобы забрать и 20."],
    turkish: [
      "Чёрная дамка обязана побить четыре шашки и останавливается на 29. Взять 34 она не может: уже побитая шашка 40 всё ещё на доске. И белые забирают дамку.",
    ],
    notation: [
      ["32-28", "ход с 32 на 28"],
      ["28x19", "взятие: шашка 28 бьёт и встаёт на 19"],
      ["28x19x10", "взятие двух шашек; записано каждое поле на пути"],
    ],
  },
});

/** What is said of the 8x8 board and its diagrams, under any of its rule sets. */
export const eightByEight = defineTexts({
  en: {
    board: [
      "The board is 8×8, with 12 men a side. A square is named by its file and rank, as in chess: a1 is White's left corner. The line from a1 to h8 is the long diagonal.",
    ],
    move: ["Here d2 may go to c3 or to e3."],
    capture: ["The man on c3 takes two pieces, the second of them backwards."],
    king: ["After jumping c3 this king must land on e5, to take f4 as well."],
    turkish: [
      "Black's king takes four men, and stops on e5. It cannot take f4, because the man on g3, already jumped, is still there. White then takes the king.",
    ],
    notation: [
      ["c3-d4", "a move from c3 to d4"],
      ["d4:b6", "a capture from d4 that lands on b6"],
      ["f6:d4:b2", "a capture of two pieces, with each landing square"],
    ],
  },
  ru: {
    board: [
      "Доска — 8×8, у каждого по 12 шашек. Поля обозначают буквой и цифрой, как в шахматах: a1 — левый угол белых. Диагональ от a1 до h8 называют большой дорогой.",
    ],
    move: ["Здесь шашка d2 может пойти на c3 или на e3."],
    capture: ["Шашка c3 бьёт сразу две, причём вторую — назад."],
    king: ["Побив c3, эта дамка обязана встать на e5, чтобы забрать и f4."],
    turkish: [
      "Чёрная дамка бьёт четыре шашки и останавливается на e5. Взять f4 она не может: уже побитая шашка g3 всё ещё на доске. И белые забирают дамку.",
    ],
    notation: [
      ["c3-d4", "ход с c3 на d4"],
      ["d4:b6", "взятие: шашка d4 бьёт и встаёт на b6"],
      ["f6:d4:b2", "взятие двух шашек; записано каждое поле на пути"],
    ],
  },
});
