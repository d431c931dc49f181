import { Copy } from "lucide-preact";
import { useTexts } from "../i18n";
import { copyText, IconButton } from "../kit";
import { friendTexts } from "./friendTexts";
import "./friend.css";

const COMMAND = "damka serve --public --host 0.0.0.0";

/** How to let a friend in, shown where the server listens on this computer alone. */
export function HomeNetwork() {
  const t = useTexts(friendTexts);
  return (
    <div class="stack">
      <p>{t.onlyHere}</p>
      <div class="play-command">
        <code>{COMMAND}</code>
        <IconButton icon={Copy} label={t.copyCommand} onClick={() => copyText(COMMAND)} />
      </div>
      <p class="muted small">{t.thenShare}</p>
    </div>
  );
}
