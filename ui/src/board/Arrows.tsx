import { classes } from "../kit";
import {
  between,
  centre,
  type Geometry,
  type Point,
  pointList,
  type Square,
  translate,
} from "../position";
import type { Arrow } from "./types";

const HEAD = 34;
const CLEAR_OF_START = 26;
const LANE_WIDTH = 30;

/** The point at a distance from `a` towards `b`. */
function towards(a: Point, b: Point, distance: number): Point {
  const share = distance / (Math.hypot(b.x - a.x, b.y - a.y) || 1);
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function Cross({ at, class: look }: { at: Point; class: string }) {
  return <path class={look} d="M-18 0h36M0 -18v36" transform={`${translate(at)} rotate(45)`} />;
}

interface Props {
  arrows: readonly Arrow[];
  geometry: Geometry;
}

/** Arrows that share a stretch are shifted sideways, so that neither hides the other. */
export function Arrows({ arrows, geometry }: Props) {
  const stretches = arrows.map((arrow) => stretchesOf(geometry, arrow.path));
  return (
    <>
      {arrows.map((arrow, index) => {
        const own = stretches[index] as string[];
        const sharing = stretches.filter((other) => other.some((step) => own.includes(step)));
        const lane = sharing.length > 1 ? sharing.indexOf(own) - (sharing.length - 1) / 2 : 0;
        const shift = lane * Math.min(LANE_WIDTH, (2 * LANE_WIDTH) / (sharing.length - 1));
        return <ArrowShape key={index} arrow={arrow} geometry={geometry} shift={shift} />;
      })}
      <Labels arrows={arrows} geometry={geometry} />
    </>
  );
}

/** Each step between neighbouring squares along a path, whichever way it is taken. */
function stretchesOf(geometry: Geometry, path: readonly Square[]): string[] {
  const squares = path.flatMap((square, index) => [
    ...(between(geometry, path[index - 1] ?? square, square) ?? []),
    square,
  ]);
  return squares.slice(1).map((square, index) => String([squares[index], square].sort()));
}

function ArrowShape(props: { arrow: Arrow; geometry: Geometry; shift: number }) {
  const { arrow, geometry, shift } = props;
  const place = (square: Square): Point => {
    const { x, y } = centre(geometry, square);
    return { x: x + shift, y };
  };
  const points = arrow.path.map(place);
  const [first, second] = points;
  const [beforeLast, last] = points.slice(-2);
  if (!first || !second || !beforeLast || !last) return null;

  const landings = points.slice(1, -1);
  const neck = towards(last, beforeLast, HEAD);
  const line = pointList([towards(first, second, CLEAR_OF_START), ...landings, neck]);
  const angle = (Math.atan2(last.y - neck.y, last.x - neck.x) * 180) / Math.PI;
  const head = { d: `M0 -19L${HEAD} 0L0 19z`, transform: `${translate(neck)} rotate(${angle})` };
  return (
    <g class={classes("arrow", `ink-${arrow.tone ?? "good"}`, arrow.faint && "arrow-faint")}>
      <g class="arrow-halo">
        <polyline points={line} />
        <path {...head} />
      </g>
      <polyline points={line} />
      <path {...head} />
      {landings.map((at) => (
        <circle key={pointList([at])} cx={at.x} cy={at.y} r={11} />
      ))}
      {arrow.captured?.map((square) => (
        <g key={square} class="arrow-victim" transform={translate(place(square))}>
          <circle r={17} />
          <path d="M-7 -7L7 7M7 -7L-7 7" />
        </g>
      ))}
    </g>
  );
}

/** Each labelled arrow's label, on a square that no other arrow visits where there is one. */
function Labels({ arrows, geometry }: Props) {
  const stops = (arrow: Arrow) => [...arrow.path.slice(1), ...(arrow.captured ?? [])];
  return (
    <>
      {arrows.map((arrow) => {
        const shared = arrows.filter((other) => other !== arrow).flatMap(stops);
        const square = stops(arrow).find((stop) => !shared.includes(stop)) ?? arrow.path[1];
        if (!arrow.label || !square) return null;
        return (
          <g
            key={arrow.label}
            class={`arrow-label ink-${arrow.tone ?? "good"}`}
            transform={translate(centre(geometry, square))}
          >
            <circle r={26} />
            <text y={12}>{arrow.label}</text>
          </g>
        );
      })}
    </>
  );
}
