import { useState } from "preact/hooks";
import { localized } from "../i18n";
import { classes } from "../kit";
import type { Geometry, Pieces, Square } from "../position";
import { texts } from "./texts";

interface Props {
  geometry: Geometry;
  pieces: Pieces;
  selected: Square | undefined;
  targets: readonly Square[];
  /** Only the page's main board carries `data-square` and `data-piece`. */
  main: boolean;
  takesInput: boolean;
  canDrag(square: Square): boolean;
  onPress(square: Square, event: PointerEvent): void;
  onClick(square: Square, event: MouseEvent): void;
}

/** An invisible button over each dark square. They make one tab stop, and arrow keys move it. */
export function SquareButtons(props: Props) {
  const { geometry, pieces, selected, targets, main } = props;
  const t = localized(texts);
  const [visited, setVisited] = useState("");
  const cursor = geometry.has(visited) ? visited : geometry.at(geometry.size - 3, 4);

  function onKeyDown(event: KeyboardEvent, square: Square) {
    const { row, col } = geometry.cell(square);
    // The square straight above is light, so Up and Down alternate between two adjacent columns.
    const neighbours: Record<string, Square | undefined> = {
      ArrowUp: geometry.at(row - 1, col ^ 1),
      ArrowDown: geometry.at(row + 1, col ^ 1),
      ArrowLeft: geometry.at(row, col - 2),
      ArrowRight: geometry.at(row, col + 2),
    };
    if (!(event.key in neighbours) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const index = geometry.squares.indexOf(neighbours[event.key] ?? square);
    const buttons = (event.currentTarget as Element).parentElement?.children;
    (buttons?.[index] as HTMLElement | undefined)?.focus();
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset would make the board a form
    <div
      class={classes("board-squares", props.takesInput && "board-active")}
      role="group"
      aria-label={t.board}
      style={{ "--size": geometry.size }}
    >
      {geometry.squares.map((square) => {
        const { row, col } = geometry.cell(square);
        const piece = pieces[square];
        const target = targets.includes(square);
        return (
          <button
            key={square}
            type="button"
            class={classes(props.canDrag(square) && "can-drag", target && "can-land")}
            style={{ gridArea: `${row + 1} / ${col + 1}` }}
            data-square={main ? square : undefined}
            data-piece={main ? piece : undefined}
            aria-label={`${square}, ${piece ? t.pieces[piece] : target ? t.target : t.empty}`}
            aria-pressed={square === selected || undefined}
            tabIndex={square === cursor ? 0 : -1}
            onFocus={() => setVisited(square)}
            onKeyDown={(event) => onKeyDown(event, square)}
            onPointerDown={(event) => props.onPress(square, event)}
            // A click leaves the focus alone, so that the arrow keys still walk the game.
            onMouseDown={(event) => event.preventDefault()}
            onClick={(event) => props.onClick(square, event)}
          />
        );
      })}
    </div>
  );
}
