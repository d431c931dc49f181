import { useSignalEffect } from "@preact/signals";
import { WifiOff } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { changeovers, followDownload, reachable, signedOut } from "../api";
import { localized } from "../i18n";
import { Confirmations, Icon, Toasts, toastError, useWindowEvent } from "../kit";
import { currentPath, reloads } from "../router";
import { SignedOut } from "../screens/account/SignedOut";
import { Header } from "./Header";
import { Screen } from "./Screen";
import { texts } from "./texts";
import "./shell.css";

export function App({ notice }: { notice?: ComponentChildren }) {
  const t = localized(texts);
  const path = currentPath();
  const round = reloads.value;
  useSignalEffect(() => {
    if (changeovers.value) toastError({ code: "other_profile" });
  });
  useWindowEvent("click", (event) => void followDownload(event).catch(toastError));
  return (
    <>
      <a class="shell-skip" href="#main">
        {t.skip}
      </a>
      <Header key={round} />
      <main id="main" tabIndex={-1}>
        {signedOut.value ? <SignedOut /> : <Screen key={`${round} ${path}`} path={path} />}
      </main>
      {!reachable.value && (
        <div class="shell-offline no-print" role="alert">
          <Icon of={WifiOff} />
          {t.offline}
        </div>
      )}
      {notice}
      <Toasts />
      <Confirmations />
    </>
  );
}
