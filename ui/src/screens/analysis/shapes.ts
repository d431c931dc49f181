/**
 * Arrows and marked squares live in a move's comment, as `[%csl G28][%cal R3228]`. A square is its
 * number in two digits, on the small board too, since that is what lidraughts reads.
 */

import type { Shape } from "../../board";
import type { Tone } from "../../kit";
import { squaresOf, type Variant } from "../../position";

const LETTERS: Record<Tone, string> = { good: "G", bad: "R", info: "B", warn: "Y" };
export const INKS = Object.keys(LETTERS) as Tone[];

const COMMAND = /\[%c[as]l\s([^[\]]*)\] ?/g;
const ITEM = /^([A-Z])(\d\d|[a-h][1-8])(\d\d|[a-h][1-8])?$/;

export function shapesIn(variant: Variant, comment = ""): Shape[] {
  const squares = squaresOf(variant);
  const squareOf = (name = "") =>
    /^\d/.test(name) ? squares[Number(name) - 1] : squares.find((each) => each === name);
  const found = new Map<string, Shape>();
  for (const [, items = ""] of comment.matchAll(COMMAND)) {
    for (const item of items.split(/[\s,]+/)) {
      const [, letter, start, end = start] = ITEM.exec(item) ?? [];
      const [from, to] = [squareOf(start), squareOf(end)];
      const tone = INKS.find((ink) => LETTERS[ink] === letter) ?? "info";
      if (from && to) found.set(`${from} ${to}`, { from, to, tone });
    }
  }
  return [...found.values()];
}

export const hasShapes = (comment = "") => comment.search(COMMAND) >= 0;

/** A comment as it is edited. */
export const withoutShapes = (comment = "") => comment.replace(COMMAND, "");

/** A comment with other words, and the shapes that it had. */
export function withWords(comment: string | undefined, words: string): string {
  const commands = (comment?.match(COMMAND) ?? []).map((command) => command.trim());
  return joined(commands.join(""), words);
}

/** A comment with other shapes, and the words that it had. */
export function withShapes(variant: Variant, comment: string | undefined, shapes: Shape[]): string {
  const number = (square: string) =>
    String(squaresOf(variant).indexOf(square) + 1).padStart(2, "0");
  const marks: string[] = [];
  const arrows: string[] = [];
  for (const { from, to, tone } of shapes) {
    if (from === to) marks.push(LETTERS[tone] + number(from));
    else arrows.push(LETTERS[tone] + number(from) + number(to));
  }
  const command = (name: string, items: string[]) => (items.length ? `[%${name} ${items}]` : "");
  return joined(command("csl", marks) + command("cal", arrows), withoutShapes(comment));
}

/** Drawing a shape again wipes it out, or in another colour changes its colour. */
export function toggled(shapes: Shape[], shape: Shape): Shape[] {
  const old = shapes.find(({ from, to }) => from === shape.from && to === shape.to);
  const others = shapes.filter((each) => each !== old);
  return old?.tone === shape.tone ? others : [...others, shape];
}

const joined = (commands: string, words: string) => [commands, words].filter(Boolean).join(" ");
