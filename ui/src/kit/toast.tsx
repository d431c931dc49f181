import { signal } from "@preact/signals";
import { errorText } from "../i18n";
import "./overlays.css";

const SHOWN_MS = 4500;
const SHOWN_WITH_ACTION_MS = 10000;
const MOST_AT_ONCE = 3;

interface Toast {
  text: string;
  action?: { label: string; run: () => void };
}

const toasts = signal<Toast[]>([]);

function dismiss(gone: Toast): void {
  toasts.value = toasts.value.filter((other) => other !== gone);
}

/** A short message at the edge of the screen, which goes by itself. */
export function toast(text: string, { action }: Omit<Toast, "text"> = {}): void {
  const added = { text, action };
  const others = toasts.value.filter((other) => other.action || other.text !== text);
  toasts.value = [...others, added].slice(-MOST_AT_ONCE);
  setTimeout(() => dismiss(added), action ? SHOWN_WITH_ACTION_MS : SHOWN_MS);
}

export function toastError(error: unknown): void {
  const aborted = error instanceof DOMException && error.name === "AbortError";
  if (!aborted) toast(errorText(error));
}

/** Where toasts appear. */
export function Toasts() {
  return (
    <div class="toasts no-print" aria-live="polite">
      {toasts.value.map((shown) => (
        <div key={shown} class="toast">
          <span>{shown.text}</span>
          {shown.action && (
            <button
              type="button"
              onClick={() => {
                dismiss(shown);
                shown.action?.run();
              }}
            >
              {shown.action.label}
            </button>
          )}
        </div>
      ))}
    </div>
  );
}
