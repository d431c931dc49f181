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
