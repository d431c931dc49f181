import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Tone, useLatest } from "../kit";
import type { Geometry, Square } from "../position";
import type { Shape } from "./types";
import { stopsIn } from "./typing";

export interface PenProps {
  /** Lets the right button draw: a drag is an arrow, and a click marks a square. */
  onDraw?: (shape: Shape) => void;
  /** While it has a colour, taps, drags and keys draw too, and no move is entered. */
  pen?: Tone;
}

const RIGHT_BUTTON = 2;

/** The keys that choose a colour are those that players know from other sites. */
function toneOf({ shiftKey, ctrlKey, altKey, metaKey }: PointerEvent): Tone | undefined {
  const [red, blue] = [shiftKey || ctrlKey, altKey || metaKey];
  return red && blue ? "warn" : red ? "bad" : blue ? "info" : undefined;
}

/** Drawing arrows and marks on the board. */
export function usePen(geometry: Geometry, { onDraw, pen }: PenProps) {
  /** The shape under a pointer that is still down. */
  const [pending, setPending] = useState<Shape>();
  /** The square that was tapped, and waits for the second tap. */
  const [first, setFirst] = useState<Square>();
  const listening = useRef<AbortController>();
  const latest = useLatest({ onDraw, first });
  useLayoutEffect(() => setFirst(undefined), [!pen]);
  useLayoutEffect(() => () => listening.current?.abort(), []);

  function draw(shape: Shape) {
    setFirst(undefined);
    latest.current.onDraw?.(shape);
  }

  function tap(square: Square) {
    const from = latest.current.first;
    if (from) draw({ from, to: square, tone: pen ?? "good" });
    else setFirst(square);
  }

  function end() {
    listening.current?.abort();
    setPending(undefined);
  }

  function follow(from: Square, press: PointerEvent) {
    const grid = (press.currentTarget as Element).parentElement as Element;
    const tone = toneOf(press) ?? pen ?? "good";
    function squareUnder({ clientX, clientY }: PointerEvent) {
      const { left, top, width } = grid.getBoundingClientRect();
      const line = (offset: number) => Math.floor((geometry.size * offset) / width);
      return geometry.at(line(clientY - top), line(clientX - left));
    }
    function onMove(event: PointerEvent) {
      const to = squareUnder(event);
      if (to) setPending((old) => (old?.to === to ? old : { from, to, tone }));
    }
    function onUp(event: PointerEvent) {
      end();
      const to = squareUnder(event);
      if (to === from && press.button !== RIGHT_BUTTON) tap(from);
      else if (to) draw({ from, to, tone });
    }
    listening.current?.abort();
    listening.current = new AbortController();
    const { signal } = listening.current;
    addEventListener("pointermove", onMove, { signal });
    addEventListener("pointerup", onUp, { signal });
    addEventListener("pointercancel", end, { signal });
  }

  return {
    pending,
    first,
    /** Returns whether the press is the pen's. */
    press(square: Square, event: PointerEvent): boolean {
      const draws =
        Boolean(onDraw) && (event.button === RIGHT_BUTTON || (Boolean(pen) && !event.button));
      if (draws && event.isPrimary) follow(square, event);
      return draws;
    },
    /** A click that no pointer made comes from a key or a screen reader. */
    click: (square: Square, event: MouseEvent) => event.detail === 0 && tap(square),
    /** "32-28" draws an arrow, and "28" marks a square. Returns whether the text was one of those. */
    type(text: string): boolean {
      const stops = stopsIn(text, geometry.numbered);
      const [from, to = from] = stops;
      if (!from || !to || stops.length > 2 || !stops.every(geometry.has)) return false;
      draw({ from, to, tone: pen ?? "good" });
      return true;
    },
    cancel() {
      end();
      setFirst(undefined);
    },
  };
}
