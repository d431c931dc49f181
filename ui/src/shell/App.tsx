import { WifiOff } from "lucide-preact";
import { reachable } from "../api";
import { useTexts } from "../i18n";
import { Icon } from "../kit";
import { Confirmations } from "../kit/Dialog";
import { Toasts } from "../kit/toast";
import { usePath } from "../router";
import { reloads } from "../router/location";
import { useStore } from "../state/store";
import { Header } from "./Header";
import { Screen } from "./Screen";
import { texts } from "./texts";
import "./shell.css";

export function App() {
  const t = useTexts(texts);
  const path = usePath();
  const round = useStore(reloads);
  const online = useStore(reachable);
  return (
    <>
      <a class="shell-skip" href="#main">
        {t.skip}
      </a>
      <Header key={round} />
      <main id="main" tabIndex={-1}>
        <Screen key={`${round} ${path}`} path={path} />
      </main>
      {!online && (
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
