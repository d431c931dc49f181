import { currentLang, errorText } from "../i18n";
import { createStore, useStore } from "../state/store";
import { texts } from "./texts";
import "./overlays.css";

const SHOWN_MS = 4500;
const SHOWN_WITH_ACTION_MS = 10000;
const MOST_AT_ONCE = 3;

interface Toast {
  text: string;
  action?: { label: string; run: () => void };
}

const toasts = createStore<Toast[]>([]);
const dismiss = (gone: Toast) => toasts.set(toasts.get().filter((other) => other !== gone));

/** A short message at the bottom of the page, which goes by itself. */
export function toast(text: string, { action }: Omit<Toast, "text"> = {}): void {
  const added = { text, action };
  const others = toasts.get().filter((other) => other.action || other.text !== text);
  toasts.set([...others, added].slice(-MOST_AT_ONCE));
  setTimeout(() => dismiss(added), action ? SHOWN_WITH_ACTION_MS : SHOWN_MS);
}

export function toastError(error: unknown): void {
  const aborted = error instanceof DOMException && error.name === "AbortError";
  if (!aborted) toast(errorText(error));
}

/** Copies to the clipboard, and says so. */
export async function copyText(text: string): Promise<void> {
  const t = texts[currentLang()];
  try {
    await navigator.clipboard.writeText(text);
    toast(t.copied);
  } catch {
    toast(copyByCommand(text) ? t.copied : t.notCopied);
  }
}

/** The clipboard API is missing on plain HTTP, which is what a home network has. */
function copyByCommand(text: string): boolean {
  const supply = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", supply);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  return copied;
}

/** Where toasts appear. */
export function Toasts() {
  return (
    <div class="toasts no-print" aria-live="polite">
      {useStore(toasts).map((shown) => (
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
