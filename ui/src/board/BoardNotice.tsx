import { X } from "lucide-preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { common, errorText, localized } from "../i18n";
import { classes, IconButton, type Tone, useHotkeys, useTimeout } from "../kit";
import type { Geometry, Move, Square } from "../position";
import { texts } from "./texts";
import type { Arrow } from "./types";
import type { EntryState } from "./useEntry";

const PASSING_SHOWN_MS = 7000;
const CHOICE_TONES: Tone[] = ["info", "warn", "good", "bad"];

const toneOfChoice = (index: number) => CHOICE_TONES[index % CHOICE_TONES.length];

export function choiceArrows(choices: readonly Move[]): Arrow[] {
  return choices.map((move, index) => ({
    ...move,
    tone: toneOfChoice(index),
    label: String(index + 1),
  }));
}

interface Props {
  geometry: Geometry;
  input: EntryState;
  lastMove: Move | null | undefined;
}

/** What the board has to say, laid over the edge where it hides the least. */
export function BoardNotice({ geometry, input, lastMove }: Props) {
  const t = localized(texts);
  const { refusal, entry } = input;
  const passing = usePassing(lastMove);
  const text = refusal ? errorText(refusal) : passing && t.passesCrown;
  const about: Square[] = [
    ...entry.path,
    ...(refusal ? (refusal.details.squares ?? []) : passing ? (lastMove?.path ?? []) : []),
  ];
  const rows = about.map((square) => geometry.cell(square).row);
  const atTop = Math.min(...rows) >= geometry.size - 1 - Math.max(...rows);
  const place = entry.choices.length ? "board-notices-under" : atTop && "board-notices-top";
  return (
    <div class={classes("board-notices", place)} aria-live="assertive">
      {entry.choices.length ? (
        <Choices input={input} />
      ) : (
        text && <p class="board-notice">{text}</p>
      )}
    </div>
  );
}

/** It takes the focus and the number keys, and gives the focus back when it closes. */
function Choices({ input }: { input: EntryState }) {
  const t = localized(texts);
  const c = localized(common);
  const box = useRef<HTMLDivElement>(null);
  const { choices } = input.entry;
  useHotkeys(Object.fromEntries(choices.map((move, index) => [index + 1, () => input.pick(move)])));
  useLayoutEffect(() => {
    const previous = document.activeElement as HTMLElement | null;
    const chooser = box.current;
    chooser?.querySelector("button")?.focus({ preventScroll: true });
    return () => {
      if (chooser?.contains(document.activeElement)) previous?.focus({ preventScroll: true });
    };
  }, []);
  return (
    <div class="board-notice board-choices" ref={box}>
      <span>{t.whichCapture}</span>
      {choices.map((move, index) => (
        <button key={move.text} type="button" class="notation" onClick={() => input.pick(move)}>
          <span class={`ink-${toneOfChoice(index)}`}>{index + 1}</span> {move.text}
        </button>
      ))}
      <IconButton small icon={X} label={c.cancel} onClick={input.cancel} />
    </div>
  );
}

/** True for a while after a man has crossed the last row uncrowned, even once it is answered. */
function usePassing(lastMove: Move | null | undefined): boolean {
  const [shown, setShown] = useState<string | null>(null);
  const passed = lastMove?.passes_crown ? lastMove.text : null;
  const moved = Boolean(lastMove);
  useEffect(() => setShown((old) => passed ?? (moved ? old : null)), [passed, moved]);
  useTimeout(() => setShown(null), shown ? PASSING_SHOWN_MS : null, [shown]);
  return shown !== null;
}
