import type { Color, Move } from "../board";
import { createStore } from "../state/store";
import type { Game, Heading } from "./game";
import {
  append,
  childBy,
  endOfLine,
  follow,
  lineTo,
  type Notes,
  rankOf,
  type TreeNode,
  variationStart,
  walk,
} from "./tree";

/** How a game stands to the library. */
export interface Filing {
  /** The library's game that it came from or was saved as. */
  gameId: string | null;
  /** Stands for that game's text at the time, to tell whether it has been changed since. */
  digest?: number;
  /** It holds work that the library does not. */
  unsaved: boolean;
}

/** A game on the analysis board, and the place in it. The tree is changed here alone, in place. */
export class Study {
  /** Counts every change, steps through the game too. */
  readonly changes = createStore(0);
  /** Counts the changes of the game itself. */
  edition = 0;
  current: TreeNode;
  orientation: Color = "white";

  constructor(
    public game: Game,
    public filing: Filing = { gameId: null, unsaved: false },
    readonly id = Math.random().toString(36).slice(2, 10),
  ) {
    this.current = game.root;
  }

  go(node: TreeNode | null | undefined): void {
    if (!node || node === this.current) return;
    this.current = node;
    this.announce();
  }

  turnBoard(orientation: Color): void {
    this.orientation = orientation;
    this.announce();
  }

  /** Adds those of the moves that are new, and goes to the last, or only `steps` along them. */
  play(moves: readonly Move[], steps = moves.length): void {
    let node = this.current;
    let isNew = false;
    for (const [index, move] of moves.entries()) {
      const known = childBy(node, move);
      isNew ||= !known;
      node = known ?? append(node, move);
      if (index < steps) this.current = node;
    }
    if (isNew) this.edited();
    else this.announce();
  }

  /** Adds another tree's moves and notes after the current position, and goes to their end. */
  graft(root: TreeNode): void {
    const twins = new Map([[root, this.current]]);
    for (const node of walk(root)) {
      const parent = node.parent && twins.get(node.parent);
      const move = node.move as Move;
      const twin = parent ? (childBy(parent, move) ?? append(parent, move)) : this.current;
      twin.notes = merged(twin.notes, node.notes);
      twins.set(node, twin);
    }
    this.current = twins.get(endOfLine(root)) ?? this.current;
    this.edited();
  }

  annotate(node: TreeNode, notes: Notes): void {
    node.notes = { ...node.notes, ...notes };
    this.edited();
  }

  describe(heading: Pick<Heading, "tags" | "result">): void {
    Object.assign(this.game, heading);
    this.edited();
  }

  /** Puts the variation that a node is in before the line that it branches from. */
  promote(node: TreeNode): void {
    const start = variationStart(node);
    if (start) putFirst(start);
    this.edited();
  }

  makeMainLine(node: TreeNode): void {
    lineTo(node).forEach(putFirst);
    this.edited();
  }

  /** Deletes a move and all that follows it. Calling the result brings them back. */
  remove(node: TreeNode): () => void {
    const parent = node.parent as TreeNode;
    const rank = rankOf(node);
    parent.children.splice(rank, 1);
    if (lineTo(this.current).includes(node)) this.current = parent;
    this.edited();
    const { game } = this;
    return () => {
      if (game !== this.game) return;
      // Later deletions may have taken the way to it as well.
      for (const each of lineTo(parent)) if (rankOf(each) < 0) each.parent?.children.push(each);
      parent.children.splice(rank, 0, node);
      this.current = node;
      this.edited();
    };
  }

  /** Notes that the library has the game as it was at `edition`. */
  filed(gameId: string, digest: number | undefined, edition: number): void {
    this.filing = { gameId, digest, unsaved: edition !== this.edition };
    this.announce();
  }

  /** The choice of child at each step from the root to the current position. */
  get place(): number[] {
    return lineTo(this.current).map(rankOf);
  }

  /** Takes over another tab's version, and stays on the same moves as far as they are in it. */
  adopt(game: Game, filing: Filing): void {
    let node = game.root;
    const ranks = lineTo(this.current).map(({ move }) => {
      const twin = childBy(node, move as Move);
      node = twin ?? node;
      return twin ? rankOf(twin) : -1;
    });
    this.current = follow(game.root, ranks);
    this.game = game;
    this.filing = filing;
    this.edition++;
    this.announce();
  }

  private edited(): void {
    this.filing = { ...this.filing, unsaved: true };
    this.edition++;
    this.announce();
  }

  private announce(): void {
    this.changes.set(this.changes.get() + 1);
  }
}

function merged(old: Notes, added: Notes): Notes {
  const both = (a?: string, b?: string) => [...new Set([a, b])].filter(Boolean).join(" ");
  return {
    mark: old.mark || added.mark,
    nags: old.nags?.length ? old.nags : added.nags,
    comment: both(old.comment, added.comment),
    comment_before: both(old.comment_before, added.comment_before),
  };
}

function putFirst(node: TreeNode): void {
  const siblings = node.parent?.children;
  siblings?.unshift(...siblings.splice(rankOf(node), 1));
}
