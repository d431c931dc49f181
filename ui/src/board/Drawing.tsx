import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { classes } from "../kit";
import {
  centre,
  type Geometry,
  type MoveRoute,
  pointList,
  type Square,
  translate,
  UNIT,
} from "../position";
import { Arrows, Cross } from "./Arrows";
import { PieceShape } from "./PieceShape";
import type { Frame } from "./scene";
import type { Arrow, Mark } from "./types";
import type { Drag } from "./useDrag";
import "./drawing.css";

interface Props {
  geometry: Geometry;
  frame: Frame;
  numbers: boolean;
  arrows?: readonly Arrow[];
  marks?: readonly Mark[];
  drag?: Drag | null;
  /** Without one, the picture is hidden from screen readers. */
  label?: string;
  /** Drawn on the squares, under the pieces. */
  children?: ComponentChildren;
}

/** The picture of a board, which takes no input. */
export function Drawing(props: Props) {
  const { geometry, frame, numbers, arrows = [], marks = [], drag, label } = props;
  const side = geometry.size * UNIT;
  const squares = useMemo(() => <Squares geometry={geometry} />, [geometry]);
  const names = useMemo(() => <Names geometry={geometry} />, [geometry]);
  const held = drag && frame.pieces[drag.from];
  return (
    <svg
      class="drawing"
      viewBox={`0 0 ${side} ${side}`}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {squares}
      {frame.trail && <Trail geometry={geometry} route={frame.trail} />}
      {props.children}
      {marks.map(({ square, tone = "good" }) => (
        <Tile key={square + tone} geometry={geometry} square={square} class={`mark ink-${tone}`} />
      ))}
      {numbers && names}
      <PieceLayer geometry={geometry} frame={frame} lifted={drag?.from} />
      <Arrows arrows={arrows} geometry={geometry} />
      {held && (
        <g transform={`${translate(drag.at)} scale(1.15)`}>
          <PieceShape piece={held} />
        </g>
      )}
    </svg>
  );
}

/** One square, filled and outlined as its class says. */
export function Tile(props: { geometry: Geometry; square: Square; class: string }) {
  const { x, y } = centre(props.geometry, props.square);
  return <rect class={props.class} x={x - 47.5} y={y - 47.5} width={95} height={95} />;
}

function Squares({ geometry }: { geometry: Geometry }) {
  const side = geometry.size * UNIT;
  const dark = geometry.squares
    .map(geometry.cell)
    .map(({ row, col }) => `M${col * UNIT} ${row * UNIT}h${UNIT}v${UNIT}h-${UNIT}z`);
  return (
    <>
      <rect class="light-squares" width={side} height={side} rx={5} />
      <path class="dark-squares" d={dark.join("")} />
    </>
  );
}

/** A number in each dark square's corner, or files and ranks along the edges. */
function Names({ geometry }: { geometry: Geometry }) {
  const { size, at, cell } = geometry;
  if (geometry.numbered) {
    return (
      <g class="names">
        {geometry.squares.map((square) => (
          <text key={square} x={cell(square).col * UNIT + 2.5} y={cell(square).row * UNIT + 17.5}>
            {square}
          </text>
        ))}
      </g>
    );
  }
  const lines = Array.from({ length: size }, (_, index) => index);
  return (
    <g class="names">
      {lines.map((line) => (
        <g key={line}>
          <text class={line % 2 ? "" : "on-light"} x={3} y={line * UNIT + 17.5}>
            {at(line, (line + 1) % 2)?.[1]}
          </text>
          <text class={line % 2 ? "on-light" : ""} x={line * UNIT + 86} y={size * UNIT - 5}>
            {at((line + 1) % 2, line)?.[0]}
          </text>
        </g>
      ))}
    </g>
  );
}

/** The last move: its squares, a line through them, and a cross where each victim stood. */
function Trail({ geometry, route }: { geometry: Geometry; route: MoveRoute }) {
  return (
    <g>
      {[...new Set(route.path)].map((square) => (
        <Tile key={square} geometry={geometry} square={square} class="trail-square" />
      ))}
      <polyline
        class="trail-line"
        points={pointList(route.path.map((square) => centre(geometry, square)))}
      />
      {route.captured.map((square) => (
        <Cross key={square} at={centre(geometry, square)} class="trail-victim" />
      ))}
    </g>
  );
}

function PieceLayer(props: { geometry: Geometry; frame: Frame; lifted?: Square }) {
  const { geometry, frame, lifted } = props;
  // A piece in flight is drawn last, so that it passes over the one that it jumps.
  const entries = Object.entries({ ...frame.leaving, ...frame.pieces }).sort(
    ([a], [b]) => Number(a in frame.arrivals) - Number(b in frame.arrivals),
  );
  return (
    <g>
      {entries.map(([square, piece]) => {
        const here = centre(geometry, square);
        const from = frame.arrivals[square];
        const { x, y } = centre(geometry, from ?? square);
        const look = classes(
          from && "arriving",
          square in frame.leaving && "leaving",
          square === frame.crowning && "crowning",
          (square === lifted || frame.jumped.includes(square)) && "dimmed",
        );
        return (
          <g key={square} transform={translate(here)}>
            <g class={look} style={from && { "--from": `${x - here.x}px, ${y - here.y}px` }}>
              <PieceShape piece={piece} />
            </g>
          </g>
        );
      })}
    </g>
  );
}
