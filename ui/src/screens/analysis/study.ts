import { type Signal, signal } from "@preact/signals";
import type { Shape } from "../../board";
import type { Color, Move } from "../../position";
import type { Game, Heading } from "./game";
import { shapesIn, withShapes } from "./shapes";
import {
  append,
  childBy,
  endOfLine,
  lineTo,
  type Notes,
  rankOf,
  type TreeNode,
  variationStart,
  walk,
} from "./tree";

/** Whether the game is saved in the library, and as which of its games. */
export interface Filing {
  /** The library's game that it came from or was saved as. */
  gameId: string | null;
  /** That game's version at the time. A draft from release 1 has none. */
  version?: number;
  /** It holds work that the library does not. */
  unsaved: boolean;
}

interface State {
  game: Game;
  filing: Filing;
  current: TreeNode;
  orientation: Color;
  /** Counts the changes of the game itself. */
  edition: number;
}

/**
 * A game on the analysis board, and the place in it. The tree is changed here alone, in place.
 * A component that reads any part of a study is drawn again at each of its changes.
 */
export class Study {
  readonly state: Signal<State>;

  constructor(
    game: Game,
    filing: Filing = { gameId: null, unsaved: false },
    readonly id = Math.random().toString(36).slice(2, 10),
  ) {
    this.state = signal<State>({
      game,
      filing,
      current: game.root,
      orientation: "white",
      edition: 0,
    });
  }

  get game() {
    return this.state.value.game;
  }
  get filing() {
    return this.state.value.filing;
  }
  get current() {
    return this.state.value.current;
  }
  get orientation() {
    return this.state.value.orientation;
  }
  get edition() {
    return this.state.value.edition;
  }

  go(node: TreeNode | null | undefined): void {
    if (node && node !== this.current) this.update({ current: node });
  }

  turnBoard(orientation: Color): void {
    this.update({ orientation });
  }

  /** Adds those of the moves that are new, and goes to the last, or only `steps` along them. */
  play(moves: readonly Move[], steps = moves.length): void {
    let { current } = this;
    let node = current;
    let isNew = false;
    for (const [index, move] of moves.entries()) {
      const known = childBy(node, move);
      isNew ||= !known;
      node = known ?? append(node, move);
      if (index < steps) current = node;
    }
    if (isNew) this.edited(current);
    else this.update({ current });
  }

  /** Adds another tree's moves and notes after the current position, and goes to their end. */
  graft(root: TreeNode): void {
    this.edited(mergeInto(this.current, root));
  }

  annotate(node: TreeNode, notes: Notes): void {
    node.notes = { ...node.notes, ...notes };
    this.edited();
  }

  /** What is drawn on the current position. */
  get shapes(): Shape[] {
    return shapesIn(this.game.variant, this.current.notes.comment);
  }

  setShapes(node: TreeNode, shapes: Shape[]): void {
    this.annotate(node, { comment: withShapes(this.game.variant, node.notes.comment, shapes) });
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
    const line = lineTo(node).map((each) => ({ each, rank: rankOf(each) }));
    parent.children.splice(rankOf(node), 1);
    this.edited(lineTo(this.current).includes(node) ? parent : this.current);
    const { game } = this;
    return () => {
      if (game !== this.game) return;
      // Later deletions may have taken the way to it as well.
      for (const { each, rank } of line) if (rankOf(each) < 0) putBack(each, rank);
      this.edited(node);
    };
  }

  /** Notes that the library has the game as it was at `edition`. */
  filed(gameId: string, version: number, edition: number): void {
    this.update({ filing: { gameId, version, unsaved: edition !== this.edition } });
  }

  /** Notes that the library no longer has the game as it is here. */
  unfiled(): void {
    this.update({ filing: { ...this.filing, unsaved: true } });
  }

  /** The choice of child at each step from the root to the current position. */
  get place(): number[] {
    return lineTo(this.current).map(rankOf);
  }

  /** Takes over another tab's version, and stays on the same moves as far as they are in it. */
  adopt(game: Game, filing: Filing): void {
    let node = game.root;
    for (const { move } of lineTo(this.current)) {
      const twin = childBy(node, move as Move);
      if (!twin) break;
      node = twin;
    }
    this.update({ game, filing, current: node, edition: this.edition + 1 });
  }

  private edited(current = this.current): void {
    this.update({ current, filing: { ...this.filing, unsaved: true }, edition: this.edition + 1 });
  }

  private update(changes: Partial<State>): void {
    this.state.value = { ...this.state.value, ...changes };
  }
}

/** Gives `target` the notes and moves of `source`. Returns where the source's main line ends there. */
function mergeInto(target: TreeNode, source: TreeNode): TreeNode {
  const twins = new Map<TreeNode | null, TreeNode>();
  for (const node of walk(source)) {
    const parent = twins.get(node.parent);
    const move = node.move as Move;
    const twin = parent ? (childBy(parent, move) ?? append(parent, move)) : target;
    twin.notes = merged(twin.notes, node.notes);
    twins.set(node, twin);
  }
  return twins.get(endOfLine(source)) ?? target;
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

/** Undoes a deletion. If the move has been played again since, the two lines become one. */
function putBack(node: TreeNode, rank: number): void {
  const parent = node.parent as TreeNode;
  const replayed = childBy(parent, node.move as Move);
  if (replayed) {
    parent.children.splice(rankOf(replayed), 1);
    mergeInto(node, replayed);
  }
  parent.children.splice(rank, 0, node);
}

function putFirst(node: TreeNode): void {
  const siblings = node.parent?.children;
  siblings?.unshift(...siblings.splice(rankOf(node), 1));
}
