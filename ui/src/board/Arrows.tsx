import { classes } from "../kit";
import { centre, type Geometry, type Point, pointList, translate } from "./geometry";
import type { Arrow } from "./types";

const HEAD = 34;
const CLEAR_OF_START = 26;

/** The point at a distance from `a` towards `b`. */
function towards(a: Point, b: Point, distance: number): Point {
  const share = distance / (Math.hypot(b.x - a.x, b.y - a.y) || 1);
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function Cross({ at, class: look }: { at: Point; class: string }) {
  return <path class={look} d="M-18 0h36M0 -18v36" transform={`${translate(at)} rotate(45)`} />;
}

export function ArrowShape({ arrow, geometry }: { arrow: Arrow; geometry: Geometry }) {
  const points = arrow.path.map((square) => centre(geometry, square));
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
        <g key={square} class="arrow-victim" transform={translate(centre(geometry, square))}>
          <circle r={17} />
          <path d="M-7 -7L7 7M7 -7L-7 7" />
        </g>
      ))}
    </g>
  );
}

/** Each labelled arrow's label, on a square that no other arrow visits where there is one. */
export function ArrowLabels({
  arrows,
  geometry,
}: {
  arrows: readonly Arrow[];
  geometry: Geometry;
}) {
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
