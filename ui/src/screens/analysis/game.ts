import type { Schemas } from "../../api";
import {
  applyMove,
  type Color,
  type Move,
  opposite,
  orderedFen,
  type Pieces,
  piecesOf,
  startPieces,
  turnOf,
  type Variant,
} from "../../position";
import { append, lineTo, type Notes, newRoot, type TreeNode, walk } from "./tree";

/** No draw count runs longer, so older moves cannot matter to the rules or the engine. */
const REMEMBERED_HALF_MOVES = 128;

export type Result = Schemas["GameTreeView"]["result"];

/** All of a game but its moves. */
export interface Heading {
  variant: Variant;
  fen: string;
  first_number: number;
  tags: Record<string, string>;
  result: Result;
}

type FlatMove = Notes & Pick<Move, "text" | "path" | "captured" | "crowned_at"> & { ply: number };

/** A game as the server sends it and the browser keeps it. */
export interface FlatGame extends Heading {
  comment: string;
  moves: FlatMove[];
}

export interface Game extends Heading {
  root: TreeNode;
}

export function newGame(variant: Variant, fen: string): Game {
  return { variant, fen, first_number: 1, tags: {}, result: null, root: newRoot(piecesOf(fen)) };
}

export function unflatten({ moves, comment, ...heading }: FlatGame): Game {
  const root = newRoot(piecesOf(heading.fen), { comment });
  const line = [root];
  for (const { ply, text, path, captured, crowned_at, ...notes } of moves) {
    const move = { text, path, captured, crowned_at, routes: [] };
    line[ply] = append(line[ply - 1] as TreeNode, move, notes);
  }
  return { ...heading, root };
}

export function flatten({ root, ...heading }: Game): FlatGame {
  const moves = [...walk(root)].flatMap(({ move, ply, notes }) => {
    if (!move) return [];
    const { text, path, captured, crowned_at } = move;
    const said = Object.entries(notes).filter(([, note]) => note?.length);
    return [{ ply, text, path, captured, crowned_at, ...Object.fromEntries(said) }];
  });
  return { ...heading, comment: root.notes.comment ?? "", moves };
}

export function piecesAt(node: TreeNode): Pieces {
  const unknown = [];
  let known = node;
  for (; !known.pieces; known = known.parent as TreeNode) unknown.push(known);
  let { pieces } = known;
  for (const each of unknown.reverse()) pieces = each.pieces = applyMove(pieces, each.move as Move);
  return pieces;
}

export function turnAt(game: Game, node: TreeNode): Color {
  return node.ply % 2 ? opposite(turnOf(game.fen)) : turnOf(game.fen);
}

export const usualFen = (variant: Variant) => orderedFen(variant, startPieces(variant), "white");

export function fenAt(game: Game, node: TreeNode): string {
  return orderedFen(game.variant, piecesAt(node), turnAt(game, node));
}

/** A node's position for the server, with as much of its history as the draw rules look at. */
export function queryAt(game: Game, node: TreeNode) {
  const recent = lineTo(node).slice(-REMEMBERED_HALF_MOVES);
  const fen = fenAt(game, recent[0]?.parent ?? node);
  return { variant: game.variant, fen, moves: textsOf(recent) };
}

export const textsOf = (line: TreeNode[]) => line.map((node) => node.move?.text ?? "");

/** The number of the move that is made at `ply`, counted from 1, and whether it is Black's. */
export function numberAt(game: Heading, ply: number): { number: number; isBlack: boolean } {
  const halfMove = ply - 1 + Number(turnOf(game.fen) === "black");
  return { number: game.first_number + Math.floor(halfMove / 2), isBlack: halfMove % 2 === 1 };
}

/** "12." or "12…" for a line's first move, and nothing for Black's later ones. */
export function numberText(game: Heading, ply: number, isFirst: boolean): string {
  const { number, isBlack } = numberAt(game, ply);
  return isBlack ? (isFirst ? `${number}…` : "") : `${number}.`;
}

/** Moves that follow a position, numbered. Only the spaces between the moves may break. */
export function lineText(
  game: Heading,
  from: TreeNode,
  moves: readonly { text: string }[],
): string {
  const numbered = ({ text }: { text: string }, index: number) =>
    `${numberText(game, from.ply + index + 1, !index)}\u00a0${text}`.trim();
  return moves.map(numbered).join(" ");
}

/** A tag's value, unless it is one of PDN's ways to say "unknown". */
export function knownTag({ tags }: Heading, name: string): string {
  const value = tags[name] ?? "";
  return /^[\s?.*/-]*$/.test(value) ? "" : value;
}

export function playersOf(game: Heading): string {
  const names = [knownTag(game, "White"), knownTag(game, "Black")];
  return names.some(Boolean) ? names.map((name) => name || "?").join(" – ") : "";
}
