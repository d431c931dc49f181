import { type Details, defineErrors, errorText } from "./errors";
import { countRu } from "./format";

/** One thing that is wrong with a position. */
export interface Fault {
  code: string;
  message?: string;
  square?: string | null;
}

export function faultText(fault: Fault): string {
  return errorText({ code: `fen:${fault.code}`, message: fault.message, details: fault });
}

const MOST_FAULTS = 3;
const faults = (details: Details) =>
  (details.faults as Fault[]).slice(0, MOST_FAULTS).map(faultText).join(" ");
const either = (names: unknown, or: string) => (names as string[]).join(` ${or} `);

defineErrors({
  en: {
    "capture-compulsory": "You must capture.",
    "longer-capture": (d) => `You must take the most: ${either(d.squares, "or")} takes ${d.count}.`,
    "capture-continues": "The capture must go on.",
    "wrong-landing": "The king must land where its capture can go on.",
    "jumped-twice": "A jumped piece stays until the move ends, and cannot be jumped twice.",
    "not-your-piece": "That piece is the other side's.",
    "no-piece": (d) => `You have no piece on ${d.square}.`,
    "no-moves": "There is no move left in this position.",
    "illegal-move": "That move is not allowed.",
    "no-move-now": "No move can be made here right now.",
    blocked: "This piece has no move.",
    occupied: (d) => `Square ${d.square} is occupied.`,
    "nothing-to-capture": "There is nothing to capture.",
    "king-path": "A king moves along a free diagonal.",
    "man-backward": "A man moves only forward, unless it captures.",
    "man-step": "A man moves one square diagonally forward.",
    "ambiguous-move": (d) => `${d.move} could be ${either(d.candidates, "or")}.`,
    "invalid-move": (d) => `That is not a move. Write it like ${d.example}.`,
    "no-such-square": (d) => `There is no dark square ${d.square} on this board.`,
    "unknown-variant": "There is no such rule set.",
    "bad-fen": faults,
    "fen:malformed": "This is not a position in FEN, which looks like W:W31-50:B1-20.",
    "fen:too-long": "The FEN is too long.",
    "fen:unknown-turn": "The FEN must begin with W or B, for the side to move.",
    "fen:square-twice": (d) => `Square ${d.square} is used twice.`,
    "fen:man-on-last-row": (d) => `The man on ${d.square} is on its last row: it must be a king.`,
    "fen:light-square": (d) => `${d.square} is a light square.`,
    "fen:off-board": (d) => `There is no square ${d.square} on this board.`,
  },
  ru: {
    "capture-compulsory": "Бить обязательно.",
    "longer-capture": (d) =>
      `Бить нужно большинство: ${either(d.squares, "или")} берёт ` +
      `${countRu(Number(d.count), "шашку", "шашки", "шашек")}.`,
    "capture-continues": "Взятие нужно довести до конца.",
    "wrong-landing": "Дамка должна встать на поле, с которого бьёт дальше.",
    "jumped-twice": "Побитая шашка стоит до конца хода, и второй раз бить её нельзя.",
    "not-your-piece": "Это шашка соперника.",
    "no-piece": (d) => `На поле ${d.square} нет вашей шашки.`,
    "no-moves": "В этой позиции ходов нет.",
    "illegal-move": "Так ходить нельзя.",
    "no-move-now": "Сейчас здесь нельзя сделать ход.",
    blocked: "Этой шашке некуда ходить.",
    occupied: (d) => `Поле ${d.square} занято.`,
    "nothing-to-capture": "Бить нечего.",
    "king-path": "Дамка ходит по свободной диагонали.",
    "man-backward": "Простая ходит только вперёд. Назад она может лишь бить.",
    "man-step": "Простая ходит на одно поле вперёд по диагонали.",
    "ambiguous-move": (d) => `${d.move} — это ${either(d.candidates, "или")}. Уточните ход.`,
    "invalid-move": (d) => `Это не похоже на ход. Пишите так: ${d.example}.`,
    "no-such-square": (d) => `На этой доске нет тёмного поля ${d.square}.`,
    "unknown-variant": "Такого вида шашек нет.",
    "bad-fen": faults,
    "fen:malformed": "Это не позиция в записи FEN. Пример: W:W31-50:B1-20.",
    "fen:too-long": "Запись FEN слишком длинная.",
    "fen:unknown-turn": "Запись FEN начинается с W или B — это очередь хода.",
    "fen:square-twice": (d) => `Поле ${d.square} указано дважды.`,
    "fen:man-on-last-row": (d) => `Простая на ${d.square} стоит в последнем ряду: это уже дамка.`,
    "fen:light-square": (d) => `Поле ${d.square} светлое.`,
    "fen:off-board": (d) => `На этой доске нет поля ${d.square}.`,
  },
});
