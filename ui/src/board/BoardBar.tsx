import { ArrowUpDown, Keyboard } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { localized } from "../i18n";
import { Icon, IconButton, isHotkey, useWindowEvent } from "../kit";
import { texts } from "./texts";
import { MOVE_KEY } from "./typing";

interface Props {
  /** Returns whether the text was taken. */
  onType?: (text: string) => boolean;
  onFlip: () => void;
  children?: ComponentChildren;
}

/** The strip under the main board. */
export function BoardBar({ onType, onFlip, children }: Props) {
  const t = localized(texts);
  return (
    <div class="board-bar no-print">
      <div class="board-below">{children}</div>
      {onType && <MoveField onType={onType} />}
      <IconButton icon={ArrowUpDown} label={t.flip} onClick={onFlip} />
    </div>
  );
}

/** Where a move is typed. Beginning to type one anywhere on the page leads here. */
function MoveField({ onType }: { onType: (text: string) => boolean }) {
  const t = localized(texts);
  const [text, setText] = useState("");
  const input = useRef<HTMLInputElement>(null);
  const cameFrom = useRef<Element | null>(null);

  useWindowEvent("keydown", (event) => {
    if (!MOVE_KEY.test(event.key) || !isHotkey(event)) return;
    cameFrom.current = document.activeElement;
    input.current?.focus();
  });

  function finish() {
    setText("");
    const previous = cameFrom.current;
    if (!(previous instanceof HTMLElement)) return;
    input.current?.blur();
    previous.focus({ preventScroll: true });
  }

  function onSubmit(event: Event) {
    event.preventDefault();
    if (onType(input.current?.value ?? "")) finish();
    else input.current?.select();
  }

  return (
    <form class="board-field" onSubmit={onSubmit}>
      <Icon of={Keyboard} />
      <input
        ref={input}
        value={text}
        maxLength={100}
        aria-label={t.typeMove}
        placeholder={t.typeMove}
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        enterkeyhint="go"
        onInput={(event) => setText(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Escape" && finish()}
        onBlur={() => {
          cameFrom.current = null;
        }}
      />
    </form>
  );
}
