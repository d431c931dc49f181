import { useSignalEffect } from "@preact/signals";
import { CircleAlert } from "lucide-preact";
import { worksOffline } from "../api";
import { errorText, localized } from "../i18n";
import { Button, Empty, Page, Progress, toast } from "../kit";
import { base, currentPath } from "../router";
import { App } from "../shell/App";
import { stored } from "../storage";
import { failure, isMissing, progress } from "./channels";
import type { Failure } from "./messages";
import { takeUpdate, update } from "./offline";
import { texts } from "./texts";
import "./site.css";

const hasSaidKept = stored(`kept ${base}`, false);

/** The app, with what only the browser edition has to say. */
export function Site() {
  useSignalEffect(() => {
    if (!worksOffline.value || hasSaidKept.peek()) return;
    hasSaidKept.value = true;
    toast(localized(texts).kept);
    // A page cannot tell a private window, so every newcomer hears of it once.
    toast(localized(texts).onlyHere);
  });
  return failure.value ? <Failed cause={failure.value} /> : <App notice={<Notice />} />;
}

function Notice() {
  const t = localized(texts);
  const done = progress.value;
  const waiting = update.value;
  if (done !== null) {
    const text = done < 1 ? t.downloading(Math.floor(100 * done)) : t.starting;
    return (
      <div class="site-notice no-print" role="status">
        <span aria-hidden={done < 1}>{text}</span>
        {done < 1 && <Progress value={done} max={1} label={text} />}
      </div>
    );
  }
  if (isMissing.value && !worksOffline.value) {
    return (
      <div class="site-notice no-print" role="alert">
        {errorText({ code: "not_downloaded" })}
      </div>
    );
  }
  // Only the home page offers it, so it never comes between two moves, or into a half-filled form.
  if (!waiting || currentPath() !== "/") return null;
  const take = async () => (await takeUpdate(waiting)) || toast(t.otherTabs);
  return (
    <div class="site-notice no-print" role="status">
      {t.update}
      <Button kind="primary" small onClick={take}>
        {t.takeUpdate}
      </Button>
    </div>
  );
}

function Failed({ cause }: { cause: Failure }) {
  const t = localized(texts);
  const retry = <Button onClick={() => location.reload()}>{t.retry}</Button>;
  return (
    <main>
      <Page title={t.cannotStart} width="narrow">
        <Empty icon={CircleAlert} title={t.failures[cause]} action={retry} />
      </Page>
    </main>
  );
}
