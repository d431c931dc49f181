import { defineTexts } from "../../i18n";
import type { GameTexts } from "./gameTexts";

export const russianTexts = defineTexts<GameTexts>({
  en: {
    titles: {},
    topics: {
      board: [
        "The board is 8×8, with 12 men a side. A square is named by its file and rank, as in chess: a1 is White's left corner. The line from a1 to h8 is the long diagonal.",
      ],
      move: ["Here d2 may go to c3 or to e3."],
      capture: ["The man on c3 takes two pieces, the second of them backwards."],
      choice: [
        "Where there are several captures, you choose any of them, even the one that takes the fewest pieces. But a capture that you begin must be played to its end.",
        "Here White may take two men with a3, or one with h4.",
      ],
      crowning: [
        "A man that reaches the far row in the middle of a capture is crowned at once, and goes on capturing as a king. Here b6 is crowned on d8, and takes f6 from afar in the same move.",
      ],
      king: ["After jumping c3 this king must land on e5, to take f4 as well."],
      turkish: [
        "Black's king takes four men, and stops on e5. It cannot take f4, because the man on g3, already jumped, is still there. White then takes the king.",
      ],
    },
    draws: [
      "The same position arises for the third time, with the same side to move.",
      "For 15 moves only kings have moved, and nothing was captured.",
      "One or two pieces, with a king among them, have not beaten a lone king in 5 moves.",
      "Three pieces, with a king among them, have not won in 5 moves while the lone king has the long diagonal to itself.",
      "Both sides have a king, and nothing was captured or crowned for 30 moves with 4 or 5 pieces on the board, or for 60 moves with 6 or 7.",
    ],
    whatFollows:
      "It takes three kings to catch a lone one, and only if they hold the long diagonal. So win material before the ending, take the long diagonal first, and crown several men, or there will be no time to catch that king.",
    drawsNote:
      "The official rules ask for a winning position by the fifth move; Damka asks for the win itself. Brazilian draughts has the same counts. Russian with majority capture has just one: 15 moves without a capture.",
    notation: [
      ["c3-d4", "a move from c3 to d4"],
      ["d4:b6", "a capture from d4 that lands on b6"],
      ["f6:d4:b2", "a capture of two pieces, with each landing square"],
    ],
  },
  ru: {
    titles: {},
    topics: {
      board: [
        "Доска — 8×8, у каждого по 12 шашек. Поля обозначают буквой и цифрой, как в шахматах: a1 — левый угол белых. Диагональ от a1 до h8 называют большой дорогой.",
      ],
      move: ["Здесь шашка d2 может пойти на c3 или на e3."],
      capture: ["Шашка c3 бьёт сразу две, причём вторую — назад."],
      choice: [
        "Из нескольких взятий можно выбрать любое, даже самое короткое. Но начатое взятие нужно довести до конца.",
        "Здесь белые могут побить две шашки с a3 или одну с h4.",
      ],
      crowning: [
        "Если простая попала в последний ряд во время взятия, она сразу становится дамкой и бьёт дальше уже как дамка. Здесь b6 превращается на d8 и тем же ходом издалека забирает f6.",
      ],
      king: ["Побив c3, эта дамка обязана встать на e5, чтобы забрать и f4."],
      turkish: [
        "Чёрная дамка бьёт четыре шашки и останавливается на e5. Взять f4 она не может: уже побитая шашка g3 всё ещё на доске. И белые забирают дамку.",
      ],
    },
    draws: [
      "Одна и та же позиция возникла в третий раз при той же очереди хода.",
      "15 ходов подряд ходили только дамки и не было взятий.",
      "Одна или две шашки, среди которых есть дамка, не победили одинокую дамку за 5 ходов.",
      "Три шашки, среди которых есть дамка, не выиграли за 5 ходов, пока одинокая дамка одна стоит на большой дороге.",
      "Дамки есть у обеих сторон, а взятий и новых дамок не было 30 ходов при 4–5 шашках на доске или 60 ходов при 6–7.",
    ],
    whatFollows:
      "Одинокую дамку ловят три, и только если большая дорога за ними. Поэтому выигрывайте шашки до окончания, первыми занимайте большую дорогу и проводите несколько дамок, иначе на ловлю не хватит ходов.",
    drawsNote:
      "По официальным правилам к пятому ходу достаточно получить выигранную позицию; здесь нужно именно выиграть. В бразильских шашках счёт ходов тот же. В русских с правилом большинства условие одно: 15 ходов без взятия.",
    notation: [
      ["c3-d4", "ход с c3 на d4"],
      ["d4:b6", "взятие: шашка d4 бьёт и встаёт на b6"],
      ["f6:d4:b2", "взятие двух шашек; записано каждое поле на пути"],
    ],
  },
});
