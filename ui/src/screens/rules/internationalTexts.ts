import { defineTexts } from "../../i18n";
import type { GameTexts } from "./gameTexts";

export const internationalTexts = defineTexts<GameTexts>({
  en: {
    titles: { choice: "The majority rule" },
    topics: {
      board: [
        "The board is 10×10, with 20 men a side. The dark squares are numbered 1 to 50 like the lines of a book, starting on Black's side. The line from 46 to 5 is the long diagonal.",
      ],
      move: ["Here 38 may go to 32 or to 33."],
      capture: ["The man on 37 takes three pieces, the last of them backwards."],
      choice: [
        "Where there are several captures, you must play the one that takes the most pieces. A king counts as one piece, like a man. Among equal captures you choose freely.",
        "Here 32 could take one man, but 34 takes two, so only 34x23x12 is allowed.",
      ],
      crowning: [
        "A man that only passes through the far row in a capture stays a man. Here 13 touches square 2 and must jump on to 11, uncrowned. The man on 10 then steps to the far row and is crowned.",
      ],
      king: ["After jumping 28 this king must land on 14, to take 20 as well."],
      turkish: [
        "Black's king must take four men, and stops on 29. It cannot take 34, because the man on 40, already jumped, is still there. White then takes the king.",
      ],
    },
    draws: [
      "The same position arises for the third time, with the same side to move.",
      "For 25 moves only kings have moved, and nothing was captured.",
      "Three pieces, with a king among them, have not beaten a lone king in 16 moves.",
      "One or two pieces, with a king among them, have not beaten a lone king in 5 moves.",
    ],
    whatFollows:
      "On this board even three kings seldom catch a lone king; it usually takes four. So win material before the ending, keep the other side from crowning, and crown several men of your own, or there will be no time to catch that king.",
    drawsNote:
      "These are the world federation's counts of 2015. Its 2024 rules are reported to add one for the long diagonal, which Damka does not apply.",
    notation: [
      ["32-28", "a move from 32 to 28"],
      ["28x19", "a capture from 28 that lands on 19"],
      ["28x19x10", "a capture of two pieces, with each landing square"],
    ],
  },
  ru: {
    titles: { choice: "Правило большинства" },
    topics: {
      board: [
        "Доска — 10×10, у каждого по 20 шашек. Тёмные поля пронумерованы от 1 до 50, как строки в книге, начиная со стороны чёрных. Диагональ от 46 до 5 называют большой дорогой.",
      ],
      move: ["Здесь шашка 38 может пойти на 32 или на 33."],
      capture: ["Шашка 37 бьёт сразу три, причём последнюю — назад."],
      choice: [
        "Из нескольких взятий нужно выбрать то, которое забирает больше шашек. Дамка считается за одну шашку, как и простая. Если взятия равны, выбирайте любое.",
        "Здесь 32 могла бы побить одну, но 34 бьёт две, поэтому возможен только ход 34x23x12.",
      ],
      crowning: [
        "Если простая лишь прошла через последний ряд с боем, она остаётся простой. Здесь 13 попадает на поле 2, обязана бить дальше, на 11, и дамкой не становится. А шашка 10 следующим ходом проходит в дамки.",
      ],
      king: ["Побив 28, эта дамка обязана встать на 14, чтобы забрать и 20."],
      turkish: [
        "Чёрная дамка обязана побить четыре шашки и останавливается на 29. Взять 34 она не может: уже побитая шашка 40 всё ещё на доске. И белые забирают дамку.",
      ],
    },
    draws: [
      "Одна и та же позиция возникла в третий раз при той же очереди хода.",
      "25 ходов подряд ходили только дамки и не было взятий.",
      "Три шашки, среди которых есть дамка, не победили одинокую дамку за 16 ходов.",
      "Одна или две шашки, среди которых есть дамка, не победили одинокую дамку за 5 ходов.",
    ],
    whatFollows:
      "На этой доске даже три дамки редко ловят одну: обычно нужны четыре. Поэтому выигрывайте шашки до окончания, не пускайте соперника в дамки и проводите несколько своих, иначе на ловлю не хватит ходов.",
    drawsNote:
      "Это правила Всемирной федерации шашек 2015 года. В редакции 2024 года, как сообщается, есть ещё пункт о большой дороге; здесь он не применяется.",
    notation: [
      ["32-28", "ход с 32 на 28"],
      ["28x19", "взятие: шашка 28 бьёт и встаёт на 19"],
      ["28x19x10", "взятие двух шашек; записано каждое поле на пути"],
    ],
  },
});
