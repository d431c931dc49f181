import type { Game } from "./game";
import { markOf, proseOf } from "./glyphs";
import { rowsOf } from "./rows";
import { hasShapes } from "./shapes";
import type { TreeNode } from "./tree";

/** Which moves get a diagram. Those with arrows or marked squares always do. */
export const DIAGRAMS = ["marked", "commented", "drawn"] as const;
export type Diagrams = (typeof DIAGRAMS)[number];

export type Block =
  | { kind: "moves"; depth: number; nodes: TreeNode[] }
  | { kind: "comment"; text: string }
  | { kind: "diagram"; node: TreeNode };

/** A game as a book prints it: the main line runs on until a note, a variation or a diagram. */
export function blocksOf(game: Game, diagrams: Diagrams, isSetUp: boolean): Block[] {
  const { root } = game;
  const blocks: Block[] = [];
  const say = (comment?: string) =>
    proseOf(comment) && blocks.push({ kind: "comment", text: proseOf(comment) });
  if (isSetUp || hasShapes(root.notes.comment)) blocks.push({ kind: "diagram", node: root });
  say(root.notes.comment);
  for (const { depth, nodes, opens } of rowsOf(game, null)) {
    for (const node of nodes) {
      if (!depth) say(node.notes.comment_before);
      const last = blocks.at(-1);
      const goesOn =
        last?.kind === "moves" && last.depth === depth && !(opens && node === nodes[0]);
      if (goesOn) last.nodes.push(node);
      else blocks.push({ kind: "moves", depth, nodes: [node] });
      if (hasShapes(node.notes.comment) || (!depth && isWorthShowing(node, diagrams)))
        blocks.push({ kind: "diagram", node });
      if (!depth) say(node.notes.comment);
    }
  }
  return blocks;
}

function isWorthShowing({ notes, children }: TreeNode, diagrams: Diagrams): boolean {
  if (diagrams === "drawn") return false;
  const isMarked = /^(!+|\?+)$/.test(markOf(notes));
  return (
    isMarked || !children.length || (diagrams === "commented" && proseOf(notes.comment) !== "")
  );
}
