import { CircleAlert } from "lucide-preact";
import { worksOffline } from "../api";
import { errorText, localized } from "../i18n";
import { Button, Empty, Page, Progress, toast, useTimeout } from "../kit";
import { base, currentPath } from "../router";
import { App } from "../shell/App";
import { stored } from "../storage";
import { failure, isMissing, progress } from "./channels";
import type { Failure } from "./messages";
import { takeUpdate, update } from "./offline";
import { texts } from "./texts";
import "./site.css";

const NEWS_MS = 5000;
/** A page cannot tell a private window, so every newcomer hears of those once. */
const NEWS = ["kept", "onlyHere"] as const;
const newsTold = stored(`news ${base}`, 0);

/** The app, with what only the browser edition has to say. */
export function Site() {
  return failure.value ? <Failed cause={failure.value} /> : <App notice={<Notice />} />;
}

/** One line over the header, so that it hides neither the board nor the buttons. */
function Notice() {
  const content = useNotice();
  return (
    <div class="site-notice no-print" role="status">
      {content}
    </div>
  );
}

function useNotice() {
  const t = localized(texts);
  const done = progress.value;
  const waiting = update.value;
  const news = worksOffline.value ? NEWS[newsTold.value] : undefined;
  useTimeout(() => newsTold.value++, news ? NEWS_MS : null, [news]);
  if (done !== null && done < 1) {
    const text = t.downloading(Math.floor(100 * done));
    return (
      <>
        <span aria-hidden="true">{text}</span>
        <Progress value={done} max={1} label={text} />
      </>
    );
  }
  if (done !== null) return t.starting;
  if (isMissing.value && !worksOffline.value) return errorText({ code: "not_downloaded" });
  // Only the home page offers it, so it never comes between two moves, or into a half-filled form.
  if (!waiting || currentPath() !== "/") return news ? t[news] : null;
  const take = async () => (await takeUpdate(waiting)) || toast(t.otherTabs);
  return (
    <>
      {t.update}
      <Button kind="primary" small onClick={take}>
        {t.takeUpdate}
      </Button>
    </>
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
