import { useRef } from "preact/hooks";
import { api, call, useLoad } from "../../api";
import { localized } from "../../i18n";
import { Button, ErrorState, Loading, Page, preferredVariant, toast } from "../../kit";
import { currentQuery, href, navigate } from "../../router";
import { draftAddress, openAddress, withQuery } from "./address";
import { Drafts } from "./drafts";
import { PrintedGame } from "./PrintedGame";
import type { Study } from "./study";
import { texts } from "./texts";
import { Workbench } from "./Workbench";

interface Opened {
  study: Study;
  drafts: Drafts;
}

export default function AnalysisScreen() {
  const t = localized(texts);
  const query = currentQuery();
  const preferred = preferredVariant();
  const last = useRef<Opened>();
  const opened = useLoad(
    async (signal) => {
      // The address changes as well when the open study first writes its id there.
      if (last.current?.study.id === query.get("draft")) return last.current;
      const drafts =
        last.current?.drafts ?? new Drafts((await call(api.GET("/api/v1/profile", { signal }))).id);
      drafts.flush();
      const study = await openAddress(query, drafts, preferred, signal);
      signal.throwIfAborted();
      tellOfDrafts(query, study, drafts);
      last.current = { study, drafts };
      return last.current;
    },
    [query],
  );

  if (opened.error) {
    return (
      <Page title={t.title} width="narrow">
        <ErrorState error={opened.error} onRetry={opened.reload}>
          <Button kind="primary" href={href("/analysis", { variant: preferred })}>
            {t.newAnalysis}
          </Button>
        </ErrorState>
      </Page>
    );
  }
  if (!opened.data) return <Loading />;
  const { study } = opened.data;
  if (query.has("print"))
    return <PrintedGame game={study.game} back={withQuery({ print: null })} />;
  return <Workbench key={study} {...opened.data} />;
}

/** Says so where the address names a draft that is gone, or a game that has an unsaved one. */
function tellOfDrafts(query: URLSearchParams, study: Study, drafts: Drafts): void {
  const t = localized(texts);
  const { gameId } = study.filing;
  if (query.get("draft") === study.id) return;
  if (query.get("draft")) toast(t.draftGone);
  const draft = query.get("game") && drafts.cards().find((c) => c.unsaved && c.gameId === gameId);
  if (!draft) return;
  toast(t.hasDraft, { action: { label: t.open, run: () => navigate(draftAddress(draft.id)) } });
}
