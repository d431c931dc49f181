import { Copy } from "lucide-preact";
import { inBrowser } from "../api";
import { localized } from "../i18n";
import { IconButton } from "./Button";
import { copyText } from "./clipboard";
import { texts } from "./texts";
import "./surfaces.css";

const COMMAND = "damka serve --public --host 0.0.0.0";

/** How to let a friend in, shown where the server listens on this computer alone, or there is none. */
export function HomeNetwork() {
  const t = localized(texts);
  if (inBrowser) return <p>{t.needsServer}</p>;
  return (
    <div class="stack">
      <p>{t.onlyHere}</p>
      <div class="command">
        <code>{COMMAND}</code>
        <IconButton icon={Copy} label={t.copyCommand} onClick={() => copyText(COMMAND)} />
      </div>
      <p class="muted small">{t.thenShare}</p>
    </div>
  );
}
