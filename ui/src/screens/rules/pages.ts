import type { Variant } from "../../position";
import { eightByEight, tenByTen } from "./boardTexts";
import type { captureTexts } from "./captureTexts";
import { houseDraws, internationalDraws, russianDraws } from "./drawTexts";

export const TOPICS = [
  "board",
  "move",
  "capture",
  "choice",
  "crowning",
  "king",
  "turkish",
] as const;
export type Topic = (typeof TOPICS)[number];

export interface Example {
  /** By default, the starting position. */
  fen?: string;
  /** What "Show me" plays. */
  moves: string[];
}

interface Page {
  board: typeof tenByTen;
  choiceTitle: "choice" | "majority";
  choice: CaptureText[];
  crowning: CaptureText[];
  draws: typeof russianDraws;
  /** The position that goes with each topic. The server supplies the legal moves, as in a game. */
  examples: Record<Topic, Example>;
}

type CaptureText = keyof typeof captureTexts.en;

const ON_8X8 = {
  board: { moves: ["c3-d4", "f6-e5", "d4:f6", "g7:e5"] },
  move: { fen: "W:Wb2,d2,f2:Bc7,e7,g7", moves: ["d2-c3", "e7-f6", "c3-d4"] },
  capture: { fen: "W:Wa1,c3:Bb8,d4,f4", moves: ["c3:e5:g3"] },
  king: { fen: "W:WKa1:Bb8,f4,c3", moves: ["a1:e5:h2"] },
  turkish: { fen: "B:Wb6,d6,b4,f4,g3:BKh4", moves: ["h4:e1:a5:c7:e5", "f4:d6"] },
};
const TAKES_ANY = { fen: "W:Wa3,h4:Bb8,d6,g5,b4", moves: ["h4:f6"] };
const TAKES_MOST = { ...TAKES_ANY, moves: ["a3:c5:e7"] };
const CROWNED_AT_ONCE = { fen: "W:Wb6:Bh8,c7,f6", moves: ["b6:d8:h4"] };
const STAYS_MAN = { fen: "W:Wb6,g7:Bc7,e7,h4", moves: ["b6:d8:f6", "h4-g3", "g7-h8"] };

/** What the rules page shows for each rule set. */
export const PAGES: Record<Variant, Page> = {
  international: {
    board: tenByTen,
    choiceTitle: "majority",
    choice: ["takeMost", "takeMostOn10"],
    crowning: ["staysManOn10"],
    draws: internationalDraws,
    examples: {
      board: { moves: ["32-28", "19-23", "28x19", "14x23"] },
      move: { fen: "W:W37,38,39:B12,13,14", moves: ["38-32", "13-19", "32-28"] },
      capture: { fen: "W:W37,45:B5,23,24,32", moves: ["37x28x19x30"] },
      choice: { fen: "W:W32,34:B18,27,29", moves: ["34x23x12"] },
      crowning: { fen: "W:W10,13:B7,8,25", moves: ["13x2x11", "25-30", "10-4"] },
      king: { fen: "W:WK46:B1,20,28", moves: ["46x14x25"] },
      turkish: { fen: "B:W22,23,31,32,34,40:BK35", moves: ["35x49x27x18x29", "34x23"] },
    },
  },
  russian: {
    board: eightByEight,
    choiceTitle: "choice",
    choice: ["takeAny", "takeAnyOn8"],
    crowning: ["crownedAtOnceOn8"],
    draws: russianDraws,
    examples: { ...ON_8X8, choice: TAKES_ANY, crowning: CROWNED_AT_ONCE },
  },
  "russian-majority": {
    board: eightByEight,
    choiceTitle: "majority",
    choice: ["takeMost", "takeMostOn8"],
    crowning: ["crownedAtOnceOn8"],
    draws: houseDraws,
    examples: { ...ON_8X8, choice: TAKES_MOST, crowning: CROWNED_AT_ONCE },
  },
  brazilian: {
    board: eightByEight,
    choiceTitle: "majority",
    choice: ["takeMost", "takeMostOn8"],
    crowning: ["staysManOn8"],
    draws: russianDraws,
    examples: { ...ON_8X8, choice: TAKES_MOST, crowning: STAYS_MAN },
  },
};
