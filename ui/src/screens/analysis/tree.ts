import { endOf, type Move, type Pieces, startOf } from "../../position";

/** What an annotator has said of a move. */
export interface Notes {
  /** Such as "!?". */
  mark?: string;
  /** PDN's numeric glyphs: 14 for `$14`. */
  nags?: number[];
  comment?: string;
  comment_before?: string;
}

/** A position in the tree. A game may be thousands of moves deep, so nothing here recurses. */
export interface TreeNode {
  readonly id: number;
  /** The root alone has no parent and no move. */
  readonly parent: TreeNode | null;
  readonly move: Move | null;
  /** Half-moves from the root. */
  readonly ply: number;
  /** The first goes on with the line; the others are variations. */
  children: TreeNode[];
  notes: Notes;
  /** Worked out when first needed. */
  pieces?: Pieces;
}

let lastId = 0;

export function newRoot(pieces: Pieces, notes: Notes = {}): TreeNode {
  return { id: ++lastId, parent: null, move: null, ply: 0, children: [], notes, pieces };
}

export function append(parent: TreeNode, move: Move, notes: Notes = {}): TreeNode {
  const node = { id: ++lastId, parent, move, ply: parent.ply + 1, children: [], notes };
  parent.children.push(node);
  return node;
}

/** Routes with the same start, end and victims are one move. */
export function childBy(node: TreeNode, move: Move): TreeNode | undefined {
  const key = (each: Move) => [startOf(each), endOf(each), ...each.captured.toSorted()].join();
  return node.children.find((child) => child.move && key(child.move) === key(move));
}

/** The nodes from the first move to this one. */
export function lineTo(node: TreeNode): TreeNode[] {
  const line = [];
  for (let at = node; at.parent; at = at.parent) line.push(at);
  return line.reverse();
}

export function endOfLine(node: TreeNode): TreeNode {
  let last = node;
  while (last.children[0]) last = last.children[0];
  return last;
}

export const rankOf = (node: TreeNode): number => node.parent?.children.indexOf(node) ?? 0;

/** The first move of the variation that a node is in. The main line has none. */
export function variationStart(node: TreeNode): TreeNode | undefined {
  return lineTo(node).findLast((each) => rankOf(each) > 0);
}

/** The next or the previous choice at the last fork on the way to a node. */
export function neighbour(node: TreeNode, step: 1 | -1): TreeNode | undefined {
  const chosen = lineTo(node).findLast((each) => (each.parent?.children.length ?? 0) > 1);
  return chosen?.parent?.children[rankOf(chosen) + step];
}

/** A node and all that follows it, each line before its variations. */
export function* walk(from: TreeNode): Generator<TreeNode> {
  const waiting = [from];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    yield node;
    waiting.push(...node.children.toReversed());
  }
}

/** The node that these choices of child lead to, or the last one on the way that exists. */
export function follow(root: TreeNode, ranks: readonly number[]): TreeNode {
  let node = root;
  for (const rank of ranks) {
    const child = node.children[rank];
    if (!child) break;
    node = child;
  }
  return node;
}
