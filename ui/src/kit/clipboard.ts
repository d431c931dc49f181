import { localized } from "../i18n";
import { texts } from "./texts";
import { toast } from "./toast";

/** Copies to the clipboard, and says so. */
export async function copyText(text: string): Promise<void> {
  const t = localized(texts);
  try {
    await navigator.clipboard.writeText(text);
    toast(t.copied);
  } catch {
    toast(copyByCommand(text) ? t.copied : t.notCopied);
  }
}

/**
 * The clipboard API is missing on plain HTTP, which is what a home network has. The older command
 * needs the text to be selected in a field: Safari before 18.4 copies nothing otherwise.
 */
function copyByCommand(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const field = Object.assign(document.createElement("textarea"), {
    value: text,
    readOnly: true,
    className: "sr-only",
  });
  // Nothing outside an open dialog can be selected.
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus({ preventScroll: true });
  return copied;
}
