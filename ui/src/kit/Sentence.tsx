import type { ComponentChildren } from "preact";

const QUIET_MOVE = /(\b[a-h]?\d{1,2}-[a-h]?\d{1,2}\b)/;

/** Text in which a move such as 32-28 is never broken at its dash. */
export function Sentence({ children }: { children: ComponentChildren }) {
  return [children].flat().map((child) =>
    typeof child === "string"
      ? child.split(QUIET_MOVE).map((part, index) =>
          index % 2 ? (
            <span key={index} class="unbroken">
              {part}
            </span>
          ) : (
            part
          ),
        )
      : child,
  );
}
