import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLatest } from "../kit";
import { type Geometry, type Point, type Square, UNIT } from "../position";

/** A finger that moves less than this part of a square has tapped. */
const SLACK = 0.2;

export interface Drag {
  from: Square;
  at: Point;
}

export interface Gestures {
  canDrag(square: Square): boolean;
  /** A press on a piece that can be dragged. Returns whether that already served as its tap. */
  press(square: Square): boolean;
  tap(square: Square): void;
  /** `to` is null off the board. A piece that is dropped on a light square just goes back. */
  drop(from: Square, to: Square | null): void;
}

/** Tells taps from drags. Taps are `click` events, so that keys and screen readers make them too. */
export function useDrag(geometry: Geometry, gestures: Gestures) {
  const [drag, setDrag] = useState<Drag | null>(null);
  const latest = useLatest(gestures);
  const ignoreClick = useRef(false);
  const listening = useRef<AbortController>();
  useLayoutEffect(() => () => listening.current?.abort(), []);

  function end() {
    listening.current?.abort();
    setDrag(null);
  }

  function follow(from: Square, press: PointerEvent) {
    const grid = (press.currentTarget as Element).parentElement as Element;
    const pointOf = (event: PointerEvent): Point => {
      const box = grid.getBoundingClientRect();
      const scale = (geometry.size * UNIT) / box.width;
      return { x: (event.clientX - box.left) * scale, y: (event.clientY - box.top) * scale };
    };
    const start = pointOf(press);
    let moved = false;

    function onMove(event: PointerEvent) {
      if (!event.isPrimary) return;
      const at = pointOf(event);
      moved ||= Math.hypot(at.x - start.x, at.y - start.y) > SLACK * UNIT;
      if (moved) setDrag({ from, at });
    }

    function onUp(event: PointerEvent) {
      if (!event.isPrimary) return;
      end();
      if (!moved) return;
      ignoreClick.current = true;
      const { x, y } = pointOf(event);
      const to = geometry.at(Math.floor(y / UNIT), Math.floor(x / UNIT));
      const off = Math.min(x, y) < 0 || Math.max(x, y) > geometry.size * UNIT;
      if (off || (to && to !== from)) latest.current.drop(from, to ?? null);
    }

    listening.current?.abort();
    listening.current = new AbortController();
    const { signal } = listening.current;
    addEventListener("pointermove", onMove, { signal });
    addEventListener("pointerup", onUp, { signal });
    addEventListener("pointercancel", end, { signal });
    addEventListener("keydown", (event) => event.key === "Escape" && end(), { signal });
  }

  return {
    drag,
    onPress(square: Square, event: PointerEvent) {
      ignoreClick.current = false;
      if (event.button || !event.isPrimary || !gestures.canDrag(square)) return;
      ignoreClick.current = gestures.press(square);
      follow(square, event);
    },
    onClick(square: Square, event: MouseEvent) {
      const byPointer = event.detail > 0;
      if (!(byPointer && ignoreClick.current)) gestures.tap(square);
      ignoreClick.current = false;
    },
  };
}
