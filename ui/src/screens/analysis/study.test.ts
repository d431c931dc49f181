import { expect, test } from "vitest";
import { move } from "../../position/testMoves";
import { flatten, newGame, textsOf, unflatten, usualFen } from "./game";
import { rowsOf } from "./rows";
import { Study } from "./study";
import { follow, lineTo, neighbour } from "./tree";

/** Plays each line from the start. The tree knows no rules, so any moves will do. */
function play(study: Study, ...lines: string[]): Study {
  for (const line of lines) {
    study.go(study.game.root);
    study.play(line.split(" ").map((text) => move(text)));
  }
  return study;
}

const studyOf = (...lines: string[]) =>
  play(new Study(newGame("international", usualFen("international"))), ...lines);

/** The tree as it is printed, with a ">" for each level of variations. */
const printed = ({ game }: Study) =>
  rowsOf(game, null).map(({ depth, nodes }) => ">".repeat(depth) + textsOf(nodes).join(" "));

const at = (study: Study, ...ranks: number[]) => follow(study.game.root, ranks);

test("a new move starts a variation, and a known one changes nothing", () => {
  const study = studyOf("32-28 19-23 37-32", "32-28 18-23");
  expect(printed(study)).toEqual(["32-28 19-23", ">18-23", "37-32"]);
  const { edition } = study;
  expect(play(study, "32-28 19-23").edition).toBe(edition);
  expect(neighbour(study.current, 1)).toBe(at(study, 0, 1));
});

test("promoting lifts a variation by one level, and making it the main line by all", () => {
  const study = studyOf("32-28", "33-28 18-23", "33-28 17-22");
  study.promote(study.current);
  expect(printed(study)).toEqual(["32-28", ">33-28 17-22", ">>18-23"]);
  study.makeMainLine(at(study, 1, 1));
  expect(printed(study)).toEqual(["33-28", ">32-28", "18-23", ">17-22"]);
});

test("undo puts a deleted line back in its place", () => {
  const study = studyOf("32-28 18-23", "32-28 19-23 37-32", "32-28 17-22");
  const before = printed(study);
  const undo = study.remove(at(study, 0, 1));
  expect(printed(study)).toEqual(["32-28 18-23", ">17-22"]);
  undo();
  expect(printed(study)).toEqual(before);
});

test("undo after the move was played again keeps one move, with all that follows both", () => {
  const study = studyOf("32-28 19-23");
  study.annotate(at(study, 0), { comment: "old" });
  const undo = study.remove(at(study, 0));
  play(study, "32-28 18-23").annotate(at(study, 0), { comment: "new" });
  undo();
  expect(printed(study)).toEqual(["32-28", "19-23", ">18-23"]);
  expect(study.current).toBe(at(study, 0));
  expect(study.current.notes.comment).toBe("old new");
});

test.each([
  [0, 1],
  [1, 0],
])("two deletions on one line are undone in the order %i, %i", (...order) => {
  const study = studyOf("32-28 19-23");
  const undos = [study.remove(at(study, 0, 0)), study.remove(at(study, 0))];
  play(study, "32-28");
  for (const index of order) undos[index]?.();
  expect(printed(study)).toEqual(["32-28 19-23"]);
});

test("pasted moves join the tree at the current position", () => {
  const study = studyOf("32-28 19-23");
  study.go(at(study, 0));
  study.graft(studyOf("19-23 37-32", "18-23").game.root);
  expect(printed(study)).toEqual(["32-28 19-23", ">18-23", "37-32"]);
  expect(study.current.move?.text).toBe("37-32");
});

test("another tab's version is followed as far as it has the same moves", () => {
  const study = studyOf("32-28 19-23 37-32");
  const other = studyOf("33-28", "32-28 37-32");
  study.adopt(other.game, other.filing);
  expect(textsOf(lineTo(study.current))).toEqual(["32-28"]);
});

test("a tree is stored and read back whole, however deep", () => {
  const study = studyOf("46-41 5-10 41-46 10-5 ".repeat(5000).trim(), "46-41 4-10");
  study.annotate(study.current, { mark: "!", nags: [14], comment: "after" });
  const stored = flatten(study.game);
  expect(stored.moves).toHaveLength(20_001);
  expect(stored.moves.at(-1)).toMatchObject({ ply: 2, text: "4-10", mark: "!", nags: [14] });
  expect(JSON.stringify(flatten(unflatten(stored)))).toBe(JSON.stringify(stored));
});

test("an edit made while saving leaves the study unsaved", () => {
  const study = studyOf("32-28");
  const { edition } = study;
  play(study, "33-28").filed("id", 0, edition);
  expect(study.filing.unsaved).toBe(true);
  study.filed("id", 0, study.edition);
  expect(study.filing.unsaved).toBe(false);
});
