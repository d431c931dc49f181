import { Fragment, type RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { localized } from "../../i18n";
import { Button, classes, revealInPanel, toneClass } from "../../kit";
import { type Game, numberAt, numberText } from "./game";
import { markOf, proseOf, signsOf, toneOf } from "./glyphs";
import { type Row, rowsOf } from "./rows";
import { variationsFolded } from "./settings";
import { hasShapes } from "./shapes";
import type { Study } from "./study";
import { texts } from "./texts";
import type { TreeNode } from "./tree";

/** This many rows are drawn either side of the current move, and as many more on request. */
const PAGE = 100;
const DEEPEST_INDENT = 8;

interface Props {
  study: Study;
  /** A move was right-clicked or pressed for long, and is now the current one. */
  onMenu: () => void;
}

/** The game's moves, variations and comments. Keeps the current move in view. */
export function MoveTree({ study, onMenu }: Props) {
  const t = localized(texts);
  const { game, current, edition } = study;
  const list = useRef<HTMLDivElement>(null);
  const focus = variationsFolded.value ? current : null;
  const rows = useMemo(() => rowsOf(game, focus), [game, edition, focus]);
  const at = useMemo(() => rows.findIndex((row) => row.nodes.includes(current)), [rows, current]);
  const { from, to, widen } = useWindow(Math.max(at, 0));
  useFollowing(list, current, at);

  const shown = rows.slice(from, to);
  function choose(event: MouseEvent): boolean {
    const id = Number((event.target as Element).closest<HTMLElement>("[data-node]")?.dataset.node);
    const node = shown.flatMap((row) => row.nodes).find((each) => each.id === id);
    study.go(node);
    return node !== undefined;
  }
  function onContextMenu(event: MouseEvent) {
    if (!choose(event)) return;
    event.preventDefault();
    onMenu();
  }

  return (
    // biome-ignore lint/a11y: it only gathers the clicks on its buttons, which keys can make too
    <div class="analysis-tree" ref={list} onClick={choose} onContextMenu={onContextMenu}>
      {from > 0 ? (
        <Button small kind="quiet" wide onClick={() => widen(-1)}>
          {t.earlierMoves}
        </Button>
      ) : (
        <Comment text={game.root.notes.comment} />
      )}
      {shown.map((row, index) => (
        <RowView
          key={row.nodes[0]?.id}
          game={game}
          row={row}
          current={from + index === at ? current : null}
        />
      ))}
      {to < rows.length && (
        <Button small kind="quiet" wide onClick={() => widen(1)}>
          {t.laterMoves}
        </Button>
      )}
    </div>
  );
}

/** Keeps the current move, in row `at`, in view: also when the room for the moves changes. */
function useFollowing(list: RefObject<HTMLElement>, current: TreeNode, at: number): void {
  useLayoutEffect(() => {
    const section = list.current?.closest(".panel-grow");
    const button = list.current?.querySelector<HTMLElement>("[aria-current]");
    if (!button) return section?.scrollTo(0, 0);
    // The focus follows only a user who is already in the list.
    if (document.activeElement?.matches(".analysis-move")) button.focus({ preventScroll: true });
    const observer = new ResizeObserver(() => revealInPanel(button));
    if (section) observer.observe(section);
    return () => observer.disconnect();
  }, [list, current, at]);
}

/** The rows to draw. They stay the same as long as the row `at` is among them. */
function useWindow(at: number) {
  const [, redraw] = useState(0);
  const range = useRef({ from: 0, to: 2 * PAGE });
  if (at < range.current.from || at >= range.current.to) {
    const from = Math.max(0, at - PAGE);
    range.current = { from, to: from + 2 * PAGE };
  }
  function widen(side: 1 | -1) {
    if (side > 0) range.current.to += PAGE;
    else range.current.from = Math.max(0, range.current.from - PAGE);
    redraw((count) => count + 1);
  }
  return { ...range.current, widen };
}

interface RowProps {
  game: Game;
  row: Row;
  /** The current move, if it is in this row. */
  current: TreeNode | null;
}

/** Drawn again only when its own moves or notes change, or the current move comes or goes. */
function RowView(props: RowProps) {
  const { depth, opens, isFolded, nodes } = props.row;
  const content = nodes.flatMap((node) => [node, node.notes]);
  const draw = depth ? variationRow : mainRow;
  return useMemo(() => draw(props), [props.current, depth, opens, isFolded, ...content]);
}

function mainRow({ game, row: { nodes }, current }: RowProps) {
  const first = nodes[0] as TreeNode;
  const { number, isBlack } = numberAt(game, first.ply);
  return (
    <>
      <Comment text={first.notes.comment_before} />
      <div class="analysis-pair">
        <span class="move-number">{number}</span>
        {isBlack && <span class="move-gap analysis-gap">…</span>}
        {nodes.map((node) => moveButton(node, current))}
      </div>
      <Comment text={nodes.at(-1)?.notes.comment} />
    </>
  );
}

function variationRow({ game, row: { nodes, depth, opens, isFolded }, current }: RowProps) {
  return (
    <p
      class={classes("analysis-variation", opens && "analysis-opens")}
      style={{ "--depth": Math.min(depth, DEEPEST_INDENT) }}
      data-depth={depth}
    >
      {nodes.map((node, index) => {
        const before = proseOf(node.notes.comment_before);
        const after = proseOf(node.notes.comment);
        const isFirst = !index || Boolean(before || proseOf(node.parent?.notes.comment));
        return (
          <Fragment key={node.id}>
            {before && <span class="analysis-remark">{before} </span>}
            {moveButton(node, current, numberText(game, node.ply, isFirst))}
            {after && <span class="analysis-remark"> {after} </span>}
          </Fragment>
        );
      })}
      {isFolded && <span class="muted">…</span>}
    </p>
  );
}

function moveButton(node: TreeNode, current: TreeNode | null, number = "") {
  const [mark, signs] = [markOf(node.notes), signsOf(node.notes)];
  return (
    <button
      key={node.id}
      type="button"
      class={classes(
        "move analysis-move notation",
        toneClass(toneOf(node.notes)),
        hasShapes(node.notes.comment) && "analysis-drawn-on",
      )}
      data-node={node.id}
      aria-current={node === current || undefined}
      tabIndex={node === current ? 0 : -1}
    >
      {number && <span class="muted">{number} </span>}
      {node.move?.text}
      {mark && <span class="analysis-mark">{mark}</span>}
      {signs && <span class="muted"> {signs}</span>}
    </button>
  );
}

function Comment({ text }: { text: string | undefined }) {
  const prose = proseOf(text);
  return prose ? <p class="analysis-comment analysis-remark">{prose}</p> : null;
}
