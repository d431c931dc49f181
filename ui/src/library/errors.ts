import { defineErrors, formatNumber, type Lang } from "../i18n";

const limit = (details: Record<string, unknown>, lang: Lang) =>
  formatNumber(Number(details.limit), lang);

const otherGame = (details: Record<string, unknown>) =>
  `${details.game_type}${details.name && /^\d/.test(`${details.game_type}`) ? `, ${details.name}` : ""}`;

/* What the reader of PDN and the library refuse. */
defineErrors({
  en: {
    empty: "The file is empty.",
    binary: "This is not a text file. Save the games as PDN and try again.",
    archive: "This is an archive or a document, not PDN. Unpack it first.",
    encoding: "The file is not in this encoding.",
    "no-games": "No game was found: there are no tags and no moves.",
    "game-type": (d) => `This kind of draughts is not supported (${otherGame(d)}).`,
    "game-type-conflict": (d) => `GameType ${d.game_type} is not played on ${d.size}×${d.size}.`,
    "too-long": (d) => `The game is longer than ${limit(d, "en")} half-moves.`,
    "too-deep": (d) => `Variations are nested more than ${limit(d, "en")} deep.`,
    "too-much-text": (d) => `The game's text is longer than ${limit(d, "en")} characters.`,
    "unclosed-comment": "A comment is never closed: } is missing.",
    "unclosed-variation": "A variation is never closed: ) is missing.",
    setup: "A new position is set up in the middle of the game.",
    "library-full": (d) => `The library holds at most ${limit(d, "en")} games.`,
    file_too_large: (d) => `The file is larger than ${limit(d, "en")} MB. Split it into parts.`,
    import_running: "Another import is running. Try again when it has finished.",
    import_cut_off: "The connection was lost. Import the file again to add the rest.",
    count_differs: "The list has changed, so nothing was deleted.",
    several_games: "This is more than one game. Import it in My games.",
    played_game: "A game played here cannot be changed. Save a copy.",
  },
  ru: {
    empty: "Файл пуст.",
    binary: "Это не текстовый файл. Сохраните партии в формате PDN и попробуйте снова.",
    archive: "Это архив или документ, а не PDN. Сначала распакуйте его.",
    encoding: "Файл записан в другой кодировке.",
    "no-games": "Партий не нашлось: здесь нет ни заголовков, ни ходов.",
    "game-type": (d) => `Этот вид шашек не поддерживается (${otherGame(d)}).`,
    "game-type-conflict": (d) => `GameType ${d.game_type} не подходит к доске ${d.size}×${d.size}.`,
    "too-long": (d) => `Партия слишком длинная: полуходов больше ${limit(d, "ru")}.`,
    "too-deep": (d) => `Варианты вложены слишком глубоко: уровней больше ${limit(d, "ru")}.`,
    "too-much-text": (d) => `Запись партии слишком длинная: знаков больше ${limit(d, "ru")}.`,
    "unclosed-comment": "Комментарий не закрыт: не хватает скобки }.",
    "unclosed-variation": "Вариант не закрыт: не хватает скобки ).",
    setup: "Посреди партии расставлена новая позиция.",
    "library-full": (d) => `Партий в библиотеке может быть не больше ${limit(d, "ru")}.`,
    file_too_large: (d) => `Файл больше ${limit(d, "ru")} МБ. Разделите его на части.`,
    import_running: "Уже идёт другая загрузка. Повторите, когда она закончится.",
    import_cut_off: "Связь прервалась. Загрузите файл ещё раз, и добавятся остальные партии.",
    count_differs: "Список успел измениться, поэтому ничего не удалено.",
    several_games: "Здесь несколько партий. Загрузите их в разделе «Мои партии».",
    played_game: "Сыгранную здесь партию изменить нельзя. Сохраните копию.",
  },
});
