import { countEn, countRu, defineErrors, defineTexts, formatNumber } from "../../i18n";

export const openTexts = defineTexts({
  en: {
    title: "Open a game or a position",
    box: "FEN, PDN or a list of moves",
    hint: "You can also paste, or drop a file, anywhere on the page.",
    example: "1. 32-28 19-23 2. 28x19 14x23",
    load: "Load",
    chooseFile: "Choose a file",
    dropHere: "Drop a PDN file to open it",
    notUnderstood: "This is not a FEN, a game in PDN or a list of moves.",
    place: (line: number, move: string) => `Line ${line}, move ${move}:`,
    line: (line: number) => `Line ${line}:`,
    restIsComment: "What cannot be played will be kept as a comment.",
    openAnyway: "Open anyway",
    whichGame: "Choose a game",
    game: (number: number) => `Game ${number}`,
    onlyFirst: (count: number) => `These are the first ${count}. Import the file to see them all.`,
    importAll: "Import all into My games",
    recent: "Unsaved work",
    moves: (count: number) => countEn(count, "move"),
    discard: "Discard",
    discardQuestion: "Discard this analysis?",
  },
  ru: {
    title: "Открыть партию или позицию",
    box: "FEN, PDN или список ходов",
    hint: "Вставить текст или перетащить файл можно и прямо на страницу.",
    example: "1. c3-d4 f6-e5 2. d4:f6 g7:e5",
    load: "Загрузить",
    chooseFile: "Выбрать файл",
    dropHere: "Отпустите файл PDN, чтобы открыть его",
    notUnderstood: "Это не похоже ни на FEN, ни на партию в PDN, ни на список ходов.",
    place: (line: number, move: string) => `Строка ${line}, ход ${move}:`,
    line: (line: number) => `Строка ${line}:`,
    restIsComment: "То, что нельзя сыграть, останется в комментарии.",
    openAnyway: "Всё равно открыть",
    whichGame: "Выберите партию",
    game: (number: number) => `Партия ${number}`,
    onlyFirst: (count: number) => `Здесь только первые ${count}. Все будут в «Моих партиях».`,
    importAll: "Загрузить все в «Мои партии»",
    recent: "Несохранённые разборы",
    moves: (count: number) => countRu(count, "ход", "хода", "ходов"),
    discard: "Удалить",
    discardQuestion: "Удалить этот разбор?",
  },
});

defineErrors({
  en: {
    unreadable_file: "The file could not be read.",
    "too-many-moves": (d) =>
      `The game has more than ${formatNumber(Number(d.limit), "en")} moves in all its variations.`,
  },
  ru: {
    unreadable_file: "Не удалось прочитать файл.",
    "too-many-moves": (d) =>
      `Ходов во всех вариантах этой партии больше ${formatNumber(Number(d.limit), "ru")}.`,
  },
});
