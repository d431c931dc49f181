import { defineTexts } from "../../i18n";

/** The two rules in which the rule sets differ, and the words for their diagrams. */
export const captureTexts = defineTexts({
  en: {
    takeMost:
      "Where there are several captures, you must play the one that takes the most pieces. A king counts as one piece, like a man. Among equal captures you choose freely.",
    takeMostOn10: "Here 32 could take one man, but 34 takes two, so only 34x23x12 is allowed.",
    takeMostOn8: "Here h4 could take one man, but a3 takes two, so only a3:c5:e7 is allowed.",
    takeAny:
      "Where there are several captures, you choose any of them, even the one that takes the fewest pieces. But a capture that you begin must be played to its end.",
    takeAnyOn8: "Here White may take two men with a3, or one with h4.",
    staysManOn10:
      "A man that only passes through the far row in a capture stays a man. Here 13 touches square 2 and must jump on to 11, uncrowned. The man on 10 then steps to the far row and is crowned.",
    staysManOn8:
      "A man that only passes through the far row in a capture stays a man. Here b6 touches d8 and must jump on to f6, uncrowned. The man on g7 then steps to the far row and is crowned.",
    crownedAtOnceOn8:
      "A man that reaches the far row in the middle of a capture is crowned at once, and goes on capturing as a king. Here b6 is crowned on d8, and takes f6 from afar in the same move.",
  },
  ru: {
    takeMost:
      "Из нескольких взятий нужно выбрать то, которое забирает больше шашек. Дамка считается за одну шашку, как и простая. Если взятия равны, выбирайте любое.",
    takeMostOn10:
      "Здесь 32 могла бы побить одну, но 34 бьёт две, поэтому возможен только ход 34x23x12.",
    takeMostOn8:
      "Здесь h4 могла бы побить одну шашку, но a3 бьёт две, поэтому возможен только ход a3:c5:e7.",
    takeAny:
      "Из нескольких взятий можно выбрать любое, даже самое короткое. Но начатое взятие нужно довести до конца.",
    takeAnyOn8: "Здесь белые могут побить две шашки с a3 или одну с h4.",
    staysManOn10:
      "Если простая лишь прошла через последний ряд с боем, она остаётся простой. Здесь 13 попадает на поле 2, обязана бить дальше, на 11, и дамкой не становится. А шашка 10 следующим ходом проходит в дамки.",
    staysManOn8:
      "Если простая лишь прошла через последний ряд с боем, она остаётся простой. Здесь b6 попадает на d8, обязана бить дальше, на f6, и дамкой не становится. А шашка g7 следующим ходом проходит в дамки.",
    crownedAtOnceOn8:
      "Если простая попала в последний ряд во время взятия, она сразу становится дамкой и бьёт дальше уже как дамка. Здесь b6 превращается на d8 и тем же ходом издалека забирает f6.",
  },
});
