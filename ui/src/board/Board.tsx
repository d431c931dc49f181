import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { localized } from "../i18n";
import { classes, isHotkey, useWindowEvent } from "../kit";
import {
  type Color,
  centre,
  colorOf,
  endOf,
  type Geometry,
  geometryOf,
  opposite,
  type Square,
} from "../position";
import { BoardBar } from "./BoardBar";
import { BoardNotice, choiceArrows } from "./BoardNotice";
import { Drawing, Tile } from "./Drawing";
import { SquareButtons } from "./SquareButtons";
import { showNumbers } from "./settings";
import { drawn } from "./shapes";
import { describeLastMove } from "./speech";
import { texts } from "./texts";
import type { Arrow, Mark } from "./types";
import { MOVE_KEY } from "./typing";
import { useAnimation } from "./useAnimation";
import { type Gestures, useDrag } from "./useDrag";
import { type EntryProps, type EntryState, useEntry } from "./useEntry";
import { type PenProps, usePen } from "./usePen";
import "./board.css";

export interface BoardProps extends EntryProps, PenProps {
  /** The side at the bottom. */
  orientation?: Color;
  arrows?: readonly Arrow[];
  marks?: readonly Mark[];
  /** Overrides the user's setting. */
  numbers?: boolean;
  /** Free mode, for an editor or a quiz: every tap is reported, and no move is entered. */
  onSquare?: (square: Square) => void;
  /** In free mode, lets any piece be dragged; `to` is null off the board. */
  onDrag?: (from: Square, to: Square | null) => void;
  /** For a caller that keeps the orientation itself. Without it, the board flips on its own. */
  onFlip?: () => void;
  /** A strip above the board. */
  above?: ComponentChildren;
  /** The left of the strip under the board. */
  below?: ComponentChildren;
  /** A narrow column at the board's left. */
  beside?: ComponentChildren;
  /** Not the page's main board: no `data-square`, and no strip under it. */
  secondary?: boolean;
}

/** The board on which moves are entered, by tap, drag, keys or typing, and shown. */
export function Board(props: BoardProps) {
  // Another rule set is another board: nothing slides from one to the other.
  return <OneBoard key={props.variant} {...props} />;
}

function OneBoard(props: BoardProps) {
  const t = localized(texts);
  const [flipped, setFlipped] = useState(false);
  const { orientation = "white", onFlip = () => setFlipped(!flipped) } = props;
  const geometry = geometryOf(props.variant, flipped ? opposite(orientation) : orientation);
  const input = useEntry(props);
  const { entry, routes, refusal, scene } = input;
  const gestures = props.onSquare ? freeGestures(props) : moveGestures(input);
  const { drag, onPress, onClick } = useDrag(geometry, gestures);
  const pen = usePen(geometry, props);
  const sketch = drawn(pen.pending ? [pen.pending] : []);
  const frame = useAnimation(scene, input.dropped || entry.path.length === 1);
  useWindowEvent("keydown", (event) => {
    if (event.key === "Escape") for (const each of [input, pen]) each.cancel();
    // A board that only shows has no field to type in, but still says why nothing happens.
    const onlyShows = !props.onMove && !props.onSquare;
    if (onlyShows && MOVE_KEY.test(event.key) && isHotkey(event)) input.type(event.key);
  });

  const selected = pen.first ?? entry.path.at(-1);
  const hops = routes.map((route) => route.path[entry.path.length] as Square);
  const ends = entry.choices.length
    ? []
    : routes.map(endOf).filter((square) => !hops.includes(square));
  const mustCapture = (refusal?.details.squares ?? []).map(
    (square): Mark => ({ square, tone: "bad" }),
  );
  return (
    <div class={classes("board", props.beside != null && "board-with-beside")}>
      {props.above != null && <div class="board-above">{props.above}</div>}
      {props.beside != null && <div class="board-beside">{props.beside}</div>}
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only keeps the browser's menu away */}
      <div class="board-surface" onContextMenu={(event) => props.onDraw && event.preventDefault()}>
        <Drawing
          geometry={geometry}
          frame={frame}
          numbers={props.numbers ?? showNumbers.value}
          arrows={
            entry.choices.length
              ? choiceArrows(entry.choices)
              : [...(props.arrows ?? []), ...sketch.arrows]
          }
          marks={[...(props.marks ?? []), ...mustCapture]}
          drag={drag}
        >
          {selected && <Tile geometry={geometry} square={selected} class="selected" />}
          <Targets geometry={geometry} squares={hops} class="target-hop" />
          <Targets geometry={geometry} squares={ends} class="target-end" />
        </Drawing>
        <SquareButtons
          geometry={geometry}
          pieces={scene.pieces}
          selected={selected}
          targets={[...hops, ...ends]}
          main={!props.secondary}
          takesInput={Boolean(input.situation || props.onSquare || props.pen)}
          canDrag={props.pen ? () => true : gestures.canDrag}
          onPress={(square, event) => pen.press(square, event) || onPress(square, event)}
          onClick={props.pen ? pen.click : onClick}
        />
        <BoardNotice geometry={geometry} input={input} lastMove={props.lastMove} />
        <p class="sr-only" aria-live="polite">
          {describeLastMove(t, scene)}
        </p>
      </div>
      {!props.secondary && (
        <BoardBar onType={props.pen ? pen.type : props.onMove && input.type} onFlip={onFlip}>
          {props.below}
        </BoardBar>
      )}
    </div>
  );
}

function Targets(props: { geometry: Geometry; squares: Square[]; class: string }) {
  return (
    <g class={props.class}>
      {[...new Set(props.squares)].map((square) => {
        const { x, y } = centre(props.geometry, square);
        return <circle key={square} cx={x} cy={y} r={15} />;
      })}
    </g>
  );
}

function moveGestures(input: EntryState): Gestures {
  const selected = input.entry.path.at(-1);
  return {
    canDrag(square) {
      const piece = input.scene.pieces[square];
      return piece !== undefined && colorOf(piece) === input.situation?.turn;
    },
    press(square) {
      if (square !== selected) input.tap(square);
      return square !== selected;
    },
    tap: input.tap,
    drop(_from, to) {
      if (to && !input.scene.pieces[to]) input.drop(to);
    },
  };
}

function freeGestures({ pieces, onSquare, onDrag }: BoardProps): Gestures {
  return {
    canDrag: (square) => Boolean(onDrag && pieces[square]),
    press: () => false,
    tap: (square) => onSquare?.(square),
    drop: (from, to) => onDrag?.(from, to),
  };
}
