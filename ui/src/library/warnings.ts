import { defineErrors } from "../i18n";

/* Where a text could mean something else than what was read. `errorText` words these too. */
defineErrors({
  en: {
    "move-number": (d) => `Move ${d.expected} is missing or misnumbered: the text has ${d.found}.`,
    "moves-after-words": (d) => `Moves after loose words were played as the game's own: ${d.text}`,
    "moves-in-remark": (d) => `Moves among loose words were kept as a comment: ${d.text}`,
    "not-a-move": (d) => `${d.text} may be a mistyped move. It was kept as a comment.`,
    "bracket-as-comment": (d) => `(${d.text}) fits no move, and was kept as a comment.`,
    "landings-only": "The moves name only their landing squares, and were completed by the rules.",
    "lone-bracket": (d) => `A ${d.bracket} has no partner, so moves and remarks may be mixed up.`,
    "position-ignored": (d) => `This may be a position, but was not used: ${d.text}`,
    "position-in-words": (d) => `The position in words was read as ${d.fen}. Check its kings.`,
    "board-guessed": (d) => `The numbers fit both boards, and were read as ${d.size}×${d.size}.`,
    "variant-tag": (d) => `The tag Variant "${d.text}" was ignored. Check the rule set.`,
    "tag-twice": (d) => `The tag ${d.name} is given twice, and ${d.text} was dropped.`,
    "unknown-result": (d) => `The result ${d.text} is not understood.`,
    "result-conflict": (d) => `The tag's result is ${d.tag}, but the moves end in ${d.ending}.`,
    "bad-characters": "Some characters could not be read: the encoding may be another.",
  },
  ru: {
    "move-number": (d) => `Ход ${d.expected} пропущен или записан под номером ${d.found}.`,
    "moves-after-words": (d) => `Ходы после слов без скобок сыграны как ходы партии: ${d.text}`,
    "moves-in-remark": (d) => `Ходы среди слов не сыграны и остались в комментарии: ${d.text}`,
    "not-a-move": (d) => `Возможно, ${d.text} — ход с опечаткой. Он остался в комментарии.`,
    "bracket-as-comment": (d) => `Запись (${d.text}) не подходит к партии и стала комментарием.`,
    "landings-only": "У ходов указаны только конечные поля, остальное восстановлено по правилам.",
    "lone-bracket": (d) => `У скобки ${d.bracket} нет пары: ходы и примечания могли смешаться.`,
    "position-ignored": (d) => `Похоже на позицию, но она не расставлена: ${d.text}`,
    "position-in-words": (d) => `Позиция прочитана как ${d.fen}. Проверьте, на месте ли дамки.`,
    "board-guessed": (d) => `Номера полей подходят к обеим доскам, выбрана ${d.size}×${d.size}.`,
    "variant-tag": (d) => `Заголовок Variant «${d.text}» не учтён. Проверьте вид шашек.`,
    "tag-twice": (d) => `Заголовок ${d.name} указан дважды, значение ${d.text} отброшено.`,
    "unknown-result": (d) => `Не удалось понять результат ${d.text}.`,
    "result-conflict": (d) => `В заголовке результат ${d.tag}, а после ходов — ${d.ending}.`,
    "bad-characters": "Некоторые знаки не удалось прочитать: возможно, кодировка другая.",
  },
});
