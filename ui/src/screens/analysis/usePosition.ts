import { useRef, useState } from "preact/hooks";
import { askRules, type Schemas, useLoad } from "../../api";
import { useTimeout } from "../../kit";
import { type Game, queryAt } from "./game";
import type { TreeNode } from "./tree";

/** Steps that come faster than this are someone holding a key down. */
const HURRY_MS = 90;

export type Position = Pick<Schemas["ReplayView"], "legal_moves" | "outcome" | "draw_countdown">;

const known = new WeakMap<TreeNode, Position>();

/** The node, or null while the user is stepping quickly, so that no request is made for it. */
export function useSettled(node: TreeNode): TreeNode | null {
  const [, wake] = useState(0);
  const step = useRef({ node, at: 0, isHurried: false });
  if (step.current.node !== node) {
    const at = performance.now();
    step.current = { node, at, isHurried: at - step.current.at < HURRY_MS };
  }
  const { isHurried } = step.current;
  function settle() {
    step.current.isHurried = false;
    wake((count) => count + 1);
  }
  useTimeout(settle, isHurried ? HURRY_MS : null, [node]);
  return isHurried ? null : node;
}

/** What the rules say of a node: the page has none of its own. */
export function usePosition(game: Game, node: TreeNode, settled: TreeNode | null) {
  const { error, reload } = useLoad(
    async (signal) => {
      if (!settled || known.has(settled)) return;
      const body = queryAt(game, settled);
      const { legal_moves, outcome, draw_countdown } = await askRules(body, signal);
      known.set(settled, { legal_moves, outcome, draw_countdown });
    },
    [settled],
  );
  return { position: known.get(node), error, reload };
}
