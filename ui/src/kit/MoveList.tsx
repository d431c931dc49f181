import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { localized } from "../i18n";
import { IconButton } from "./Button";
import { classes, type Tone, toneClass } from "./classes";
import { useHotkeys } from "./hotkeys";
import { texts } from "./texts";
import "./moves.css";

export interface ListedMove {
  text: string;
  /** Such as "?!". */
  mark?: string;
  /** The mark in words. */
  note?: string;
  tone?: Tone;
}

interface Props {
  moves: readonly ListedMove[];
  /** How many half-moves are on the board. */
  current: number;
  onSelect: (halfMoves: number) => void;
  blackFirst?: boolean;
  firstNumber?: number;
}

/** A game's moves in numbered pairs. Keeps the current one in view inside a growing section. */
export function MoveList({ moves, current, onSelect, blackFirst = false, firstNumber = 1 }: Props) {
  const t = localized(texts);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const section = list.current?.closest(".panel-grow");
    const reveal = () => revealInPanel(list.current?.querySelector("[tabindex='0']"));
    reveal();
    // A message that appears beside the list takes height from it.
    const observer = new ResizeObserver(reveal);
    if (section) observer.observe(section);
    return () => observer.disconnect();
  }, [current]);

  function cell(index: number) {
    const move = moves[index];
    if (!move) return <span class="move-gap">{index < 0 && "…"}</span>;
    return (
      <button
        type="button"
        class={classes("move notation", toneClass(move.tone))}
        aria-current={index + 1 === current || undefined}
        tabIndex={index + 1 === Math.max(current, 1) ? 0 : -1}
        title={move.note}
        onClick={() => onSelect(index + 1)}
      >
        {move.text}
        {move.mark && <span class="move-mark">{move.mark}</span>}
      </button>
    );
  }

  const skipped = blackFirst && moves.length ? 1 : 0;
  const rows = Array.from({ length: Math.ceil((moves.length + skipped) / 2) }, (_, row) => row);
  return (
    <ol class="move-list" aria-label={t.moves} ref={list}>
      {rows.map((row) => (
        <li key={row}>
          <span class="move-number">{firstNumber + row}</span>
          {cell(2 * row - skipped)}
          {cell(2 * row + 1 - skipped)}
        </li>
      ))}
    </ol>
  );
}

/** Scrolls the panel's growing section to the element, and leaves the page where it is. */
export function revealInPanel(element: Element | null | undefined): void {
  const section = element?.closest(".panel-grow");
  if (!element || !section) return;
  const inner = element.getBoundingClientRect();
  const outer = section.getBoundingClientRect();
  if (inner.top < outer.top || inner.bottom > outer.bottom) {
    section.scrollTop += inner.top - outer.top - (outer.height - inner.height) / 2;
  }
}

interface StepProps {
  /** How many half-moves are on the board, and how many the line has. */
  current: number;
  last: number;
  onSelect: (halfMoves: number) => void;
  /** Further buttons for the same row. */
  children?: ComponentChildren;
}

/** Buttons that walk through a line, and the arrow keys, Home and End that do the same. */
export function StepButtons({ current, last, onSelect, children }: StepProps) {
  const t = localized(texts);
  const steps = [
    { key: "Home", icon: ChevronFirst, label: t.first, to: 0 },
    { key: "ArrowLeft", icon: ChevronLeft, label: t.back, to: Math.max(current - 1, 0) },
    { key: "ArrowRight", icon: ChevronRight, label: t.forward, to: Math.min(current + 1, last) },
    { key: "End", icon: ChevronLast, label: t.last, to: last },
  ];
  useHotkeys(
    Object.fromEntries(steps.map(({ key, to }) => [key, to !== current && (() => onSelect(to))])),
  );
  return (
    <div class="step-buttons">
      {steps.map(({ key, to, ...look }) => (
        <IconButton key={key} {...look} disabled={to === current} onClick={() => onSelect(to)} />
      ))}
      {children}
    </div>
  );
}
