import { type Game, numberAt } from "./game";
import { proseOf } from "./glyphs";
import { lineTo, type TreeNode } from "./tree";

/** A longer stretch of a variation goes on in the next row, so that no row is slow to draw. */
const LONGEST_ROW = 40;

/** A stretch of one line, as it is printed. */
export interface Row {
  /** 0 for the main line, which has one numbered pair of moves in a row. */
  depth: number;
  nodes: TreeNode[];
  /** It begins a variation. */
  opens: boolean;
  /** It is the first move of a variation whose rest is hidden. */
  isFolded?: boolean;
}

/**
 * The tree in the order of a printed game: each move's alternatives stand right after it. With a
 * `focus`, the variations that do not lead to it are folded.
 */
export function rowsOf(game: Game, focus: TreeNode | null): Row[] {
  const rows: Row[] = [];
  const unfolded = focus && new Set(lineTo(focus));
  const waiting = [{ node: game.root.children[0], depth: 0, opens: false }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { depth, opens } = next;
    let { node } = next;
    if (opens && node?.children.length && unfolded && !unfolded.has(node)) {
      rows.push({ depth, nodes: [node], opens, isFolded: true });
      continue;
    }
    const nodes = [];
    let others: TreeNode[] = [];
    for (let isFull = false; node && !isFull; node = node.children[0]) {
      nodes.push(node);
      others = node.parent?.children[0] === node ? node.parent.children.slice(1) : [];
      isFull = others.length > 0 || (depth ? nodes.length >= LONGEST_ROW : endsPair(game, node));
    }
    if (!nodes.length) continue;
    rows.push({ depth, nodes, opens });
    waiting.push({ node, depth, opens: false });
    for (const other of others.reverse())
      waiting.push({ node: other, depth: depth + 1, opens: true });
  }
  return rows;
}

function endsPair(game: Game, node: TreeNode): boolean {
  const between = proseOf(node.notes.comment) || proseOf(node.children[0]?.notes.comment_before);
  return numberAt(game, node.ply).isBlack || between !== "";
}
