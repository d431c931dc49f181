import { WifiOff } from "lucide-preact";
import { reachable } from "../api";
import { localized } from "../i18n";
import { Confirmations, Icon, Toasts } from "../kit";
import { currentPath, reloads } from "../router";
import { Header } from "./Header";
import { Screen } from "./Screen";
import { texts } from "./texts";
import "./shell.css";

export function App() {
  const t = localized(texts);
  const path = currentPath();
  const round = reloads.value;
  return (
    <>
      <a class="shell-skip" href="#main">
        {t.skip}
      </a>
      <Header key={round} />
      <main id="main" tabIndex={-1}>
        <Screen key={`${round} ${path}`} path={path} />
      </main>
      {!reachable.value && (
        <div class="shell-offline no-print" role="alert">
          <Icon of={WifiOff} />
          {t.offline}
        </div>
      )}
      <Toasts />
      <Confirmations />
    </>
  );
}
