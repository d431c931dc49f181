import { expect, test } from "vitest";
import type { Shape } from "../../board";
import { proseOf } from "./glyphs";
import { shapesIn, toggled, withoutShapes, withShapes, withWords } from "./shapes";

const arrow: Shape = { from: "32", to: "5", tone: "bad" };
const mark: Shape = { from: "7", to: "7", tone: "good" };

test("shapes are written with two digits a square, and are no part of the words", () => {
  const comment = withShapes("international", "Look [%clock 1:00]", [arrow, mark]);
  expect(comment).toBe("[%csl G07][%cal R3205] Look [%clock 1:00]");
  expect(shapesIn("international", comment)).toEqual([mark, arrow]);
  expect(proseOf(comment)).toBe("Look");
  expect(withShapes("international", comment, [])).toBe("Look [%clock 1:00]");
});

test("the small board is written by numbers, and read by names too", () => {
  const shapes = shapesIn("russian", "{ [%cal Gc3d4, Y2218] [%csl Bb8] }");
  expect(withShapes("russian", "", shapes)).toBe("[%csl B01][%cal Y2218]");
});

test("what is not on the board is not drawn", () => {
  expect(shapesIn("russian", "[%cal G4035,Ge2e4,G00,nonsense][%csl]")).toEqual([]);
});

test("words come back just as they were typed", () => {
  for (const words of ["", " ", "one ", " two\n"]) {
    const comment = withWords("old [%cal R3205] words [%csl G07]", words);
    expect(withoutShapes(comment)).toBe(words);
    expect(shapesIn("international", comment)).toEqual([arrow, mark]);
  }
});

test("a shape that is drawn again goes, or changes its colour", () => {
  expect(toggled([arrow, mark], arrow)).toEqual([mark]);
  expect(toggled([arrow], { ...arrow, tone: "info" })).toEqual([{ ...arrow, tone: "info" }]);
});
