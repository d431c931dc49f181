import { expect, test } from "vitest";
import { geometryOf, type Move, piecesOf, turnOf, type Variant } from "../position";
import { move } from "../position/testMoves";
import { NO_ENTRY, type Situation, type Step, tap } from "./entry";
import { enterText } from "./typing";

function situation(variant: Variant, fen: string, ...moves: Move[]): Situation {
  return { geometry: geometryOf(variant), pieces: piecesOf(fen), turn: turnOf(fen), moves };
}

const taps = (at: Situation, squares: string) =>
  squares
    .split(" ")
    .reduce<Step>((step, square) => tap(at, step.entry, square), { entry: NO_ENTRY });

const QUIET = situation(
  "international",
  "W:W3,32,33:B5",
  move("32-28"),
  move("32-27"),
  move("33-28"),
);
const MAJORITY = situation("international", "W:W32,34:B18,27,29", move("34x23x12", "29 18"));
const TWO_WAYS = situation(
  "international",
  "W:WK8:B12,30,32,37",
  move("8x21x43x25", "12 32 30"),
  move("8x26x48x25", "12 37 30"),
);
const ROUND_TRIP = situation(
  "international",
  "W:W33:B5,18,19,28,29",
  move("33x22x13x24x33", "28 18 19 29", "33x24x13x22x33"),
);
const HOP_OR_END = situation(
  "russian",
  "W:WKc1:Bb8,e7,g7,e5,g5,e3",
  move("c1:f4:h6:f8:d6:f4", "e3 g5 g7 e7 e5"),
);
const RUSSIAN = situation(
  "russian",
  "W:Wa3,c3,e3:Bh8",
  move("a3-b4"),
  move("c3-b4"),
  move("c3-d4"),
  move("e3-d4"),
);

test("a move is two taps, and a tap on another piece picks that one", () => {
  expect(taps(QUIET, "32").move).toBeUndefined();
  expect(taps(QUIET, "32 28").move?.text).toBe("32-28");
  expect(taps(QUIET, "32 33 28").move?.text).toBe("33-28");
});

test("a capture is entered hop by hop, or by its last square", () => {
  expect(taps(MAJORITY, "34 23")).toEqual({ entry: { path: ["34", "23"], choices: [] } });
  expect(taps(MAJORITY, "34 23 12").move?.text).toBe("34x23x12");
  expect(taps(MAJORITY, "34 12").move?.text).toBe("34x23x12");
});

test("of two captures to one square, a square that only one of them uses picks it", () => {
  expect(taps(TWO_WAYS, "8 25").entry.choices).toHaveLength(2);
  expect(taps(TWO_WAYS, "8 25 30").move).toBeUndefined();
  expect(taps(TWO_WAYS, "8 25 37").move?.text).toBe("8x26x48x25");
});

test("a capture that ends where it began keeps the route that was entered", () => {
  expect(taps(ROUND_TRIP, "33 24 13 22 33").move?.path).toEqual(["33", "24", "13", "22", "33"]);
  expect(taps(ROUND_TRIP, "33 33").move?.text).toBe("33x22x13x24x33");
});

test("a square that could be a hop or the end is a hop", () => {
  expect(taps(HOP_OR_END, "c1 f4")).toEqual({ entry: { path: ["c1", "f4"], choices: [] } });
});

test("a refusal names the squares that were tried, and keeps a half-made capture", () => {
  expect(taps(MAJORITY, "32").refused).toEqual(["32"]);
  expect(taps(MAJORITY, "27").refused).toEqual(["27"]);
  expect(taps(MAJORITY, "1").refused).toBeUndefined();
  expect(taps(MAJORITY, "34 30")).toEqual({ entry: NO_ENTRY, refused: ["34", "30"] });
  expect(taps(MAJORITY, "34 23 19")).toEqual({
    entry: { path: ["34", "23"], choices: [] },
    refused: ["34", "23", "19"],
  });
});

test.each([
  ["32-28", "32-28", QUIET],
  ["3228", "32-28", QUIET],
  [" 32  28 ", "32-28", QUIET],
  ["34x12", "34x23x12", MAJORITY],
  ["08x48x25", "8x26x48x25", TWO_WAYS],
  ["C3 - D4", "c3-d4", RUSSIAN],
  ["cd4", "c3-d4", RUSSIAN],
  ["е3-d4", "e3-d4", RUSSIAN],
])("typing %j plays %s", (text, played, at) => {
  expect(enterText(at, text).move?.text).toBe(played);
});

test("a typed move that fits two captures asks which", () => {
  const { entry, move } = enterText(TWO_WAYS, "8x25");
  expect([move, entry.path, entry.choices.length]).toEqual([undefined, ["8"], 2]);
});

test.each([
  ["3-28", ["3", "28"], QUIET],
  ["34x23", ["34", "23"], MAJORITY],
  ["8x48x26x25", ["8", "48", "26", "25"], TWO_WAYS],
  ["c3", [], RUSSIAN],
  ["hello", [], QUIET],
])("typing %j is refused", (text, refused, at) => {
  expect(enterText(at, text)).toEqual({ entry: NO_ENTRY, refused });
});
