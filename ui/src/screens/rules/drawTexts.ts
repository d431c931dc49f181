import { defineTexts } from "../../i18n";

/** The draws of the 10x10 board. */
export const internationalDraws = defineTexts({
  en: {
    rules: [
      "The same position arises for the third time, with the same side to move.",
      "For 25 moves only kings have moved, and nothing was captured.",
      "Three pieces, with a king among them, have not beaten a lone king in 16 moves.",
      "One or two pieces, with a king among them, have not beaten a lone king in 5 moves.",
    ],
    whatFollows:
      "On this board even three kings seldom catch a lone king; it usually takes four. So win material before the ending, keep the other side from crowning, and crown several men of your own, or there will be no time to catch that king.",
    note: "These are the world federation's counts of 2015. Its 2024 rules are reported to add one for the long diagonal, which Damka does not apply.",
  },
  ru: {
    rules: [
      "Одна и та же позиция возникла в третий раз при той же очереди хода.",
      "25 ходов подряд ходили только дамки и не было взятий.",
      "Три шашки, среди которых есть дамка, не победили одинокую дамку за 16 ходов.",
      "Одна или две шашки, среди которых есть дамка, не победили одинокую дамку за 5 ходов.",
    ],
    whatFollows:
      "На этой доске даже три дамки редко ловят одну: обычно нужны четыре. Поэтому выигрывайте шашки до окончания, не пускайте соперника в дамки и проводите несколько своих, иначе на ловлю не хватит ходов.",
    note: "Это правила Всемирной федерации шашек 2015 года. В редакции 2024 года, как сообщается, есть ещё пункт о большой дороге; здесь он не применяется.",
  },
});

/** The draws of Russian and of Brazilian draughts. */
export const russianDraws = defineTexts({
  en: {
    rules: [
      "The same position arises for the third time, with the same side to move.",
      "For 15 moves only kings have moved, and nothing was captured.",
      "One or two pieces, with a king among them, have not beaten a lone king in 5 moves.",
      "Three pieces, with a king among them, have not won in 5 moves while the lone king has the long diagonal to itself.",
      "Both sides have a king, and nothing was captured or crowned for 30 moves with 4 or 5 pieces on the board, or for 60 moves with 6 or 7.",
    ],
    whatFollows:
      "It takes three kings to catch a lone one, and only if they hold the long diagonal. So win material before the ending, take the long diagonal first, and crown several men, or there will be no time to catch that king.",
    note: "The official rules ask for a winning position by the fifth move; Damka asks for the win itself.",
  },
  ru: {
    rules: [
      "Одна и та же позиция возникла в третий раз при той же очереди хода.",
      "15 ходов подряд ходили только дамки и не было взятий.",
      "Одна или две шашки, среди которых есть дамка, не победили одинокую дамку за 5 ходов.",
      "Три шашки, среди которых есть дамка, не выиграли за 5 ходов, пока одинокая дамка одна стоит на большой дороге.",
      "Дамки есть у обеих сторон, а взятий и новых дамок не было 30 ходов при 4–5 шашках на доске или 60 ходов при 6–7.",
    ],
    whatFollows:
      "Одинокую дамку ловят три, и только если большая дорога за ними. Поэтому выигрывайте шашки до окончания, первыми занимайте большую дорогу и проводите несколько дамок, иначе на ловлю не хватит ходов.",
    note: "По официальным правилам к пятому ходу достаточно получить выигранную позицию; здесь нужно именно выиграть.",
  },
});

/** The one draw of Russian draughts with majority capture. */
export const houseDraws = defineTexts({
  en: {
    rules: ["For 15 moves nothing was captured, whichever pieces moved."],
    whatFollows:
      "Every capture starts the count again, and nothing else does: not a man's move, and not a crowning. So with more pieces, force an exchange or catch the king before the 15 moves run out.",
    note: "This is a house rule, and its only count. Repeating a position does not end the game.",
  },
  ru: {
    rules: ["15 ходов подряд не было взятий — неважно, какими шашками ходили."],
    whatFollows:
      "Счёт начинается заново только после взятия: ни ход простой, ни новая дамка его не сбрасывают. Поэтому с лишними шашками ищите размен или ловите дамку, пока не истекли 15 ходов.",
    note: "Это домашнее правило, и других условий ничьей в нём нет. Повторение позиции партию не заканчивает.",
  },
});
