import { Download, Link, Printer, Settings2, Trash2, Trophy } from "lucide-preact";
import { useState } from "preact/hooks";
import { ApiError, inBrowser, refusedAsRepeat } from "../../api";
import { common, localized } from "../../i18n";
import {
  Button,
  confirm,
  copyText,
  ErrorState,
  Loading,
  Menu,
  MenuItem,
  Page,
  Tabs,
  toastError,
} from "../../kit";
import { currentQuery, href, linkFor, navigate, type ScreenProps } from "../../router";
import { type LiveTournament, type Tournament, useTournament } from "../../tournaments";
import { CrossTable } from "./CrossTable";
import { Now } from "./Now";
import { Players } from "./Players";
import { Rounds } from "./Rounds";
import { requestsFor } from "./requests";
import { Settings } from "./Settings";
import { optionsOf, stageText, texts } from "./texts";
import "./tournaments.css";

const VIEWS = { rounds: Rounds, table: CrossTable, players: Players };
type Tab = keyof typeof VIEWS;

export default function TournamentScreen({ params }: ScreenProps) {
  const t = localized(texts);
  const { live, error, reload } = useTournament(params.tournament ?? "");
  if (!error) return live ? <Running live={live} /> : <Loading />;
  const missing = error instanceof ApiError && [404, 422].includes(error.status);
  return (
    <Page title={t.tournament} width="narrow">
      <ErrorState error={error} onRetry={missing ? undefined : reload}>
        {missing && inBrowser && <p class="muted">{t.watchingNeedsServer}</p>}
        <Button href="/teach/tournaments">{t.tournaments}</Button>
      </ErrorState>
    </Page>
  );
}

function Running({ live }: { live: LiveTournament }) {
  const t = localized(texts);
  const { tournament, isPublic } = live;
  const { id, name, status, organiser } = tournament;
  const path = `/tournament/${id}`;
  // Settled at the start, so that the last result does not take the boards away.
  const [wasFinished] = useState(status === "finished");
  const asked = currentQuery().get("tab") ?? "";
  const usual = status === "new" ? "players" : wasFinished ? "table" : "rounds";
  const tab = Object.keys(VIEWS).includes(asked) ? (asked as Tab) : usual;
  const View = VIEWS[tab];
  const [changing, setChanging] = useState(false);

  async function remove() {
    const question = { title: t.deleteQuestion, text: t.aboutDeleting, action: t.delete };
    if (!(await confirm({ ...question, danger: true }))) return;
    try {
      await requestsFor(id).remove();
    } catch (error) {
      if (!refusedAsRepeat(error, "not_found")) return toastError(error);
    }
    navigate("/teach/tournaments", { replace: true });
  }

  const menu = (
    <Menu label={t.more}>
      <MenuItem icon={Trophy} href="/teach/tournaments">
        {t.allTournaments}
      </MenuItem>
      {status !== "new" && (
        <MenuItem icon={Download} href={`/api/v1/tournaments/${id}/pdn`} download>
          {t.downloadGames}
        </MenuItem>
      )}
      {organiser && (
        <>
          <MenuItem icon={Settings2} onClick={() => setChanging(true)}>
            {t.settings}
          </MenuItem>
          <MenuItem icon={Trash2} onClick={remove}>
            {t.deleteTournament}
          </MenuItem>
        </>
      )}
    </Menu>
  );
  const actions = (
    <>
      <Button icon={Printer} onClick={() => print()}>
        {t.print}
      </Button>
      {isPublic && (
        <Button icon={Link} onClick={() => copyText(linkFor(path))}>
          {t.copyLink}
        </Button>
      )}
      {menu}
    </>
  );
  return (
    <Page
      class={`tournament tournament-${tab}`}
      width={tournament.rounds > 6 ? "wide" : "normal"}
      title={name}
      lead={rulesOf(tournament)}
      {...{ actions }}
    >
      <div class="stack">
        <Now live={live} />
        <div class="no-print">
          <Tabs
            label={t.tournament}
            value={tab}
            options={optionsOf(t.tabs)}
            onChange={(tab) => navigate(href(path, { tab }), { replace: true })}
          />
        </div>
        <View live={live} />
        {organiser && !isPublic && (
          <p class="muted small no-print">
            {inBrowser ? t.watchingNeedsServer : t.watchingNeedsPublic}
          </p>
        )}
      </div>
      {changing && <Settings live={live} onClose={() => setChanging(false)} />}
    </Page>
  );
}

function rulesOf(tournament: Tournament): string {
  const t = localized(texts);
  const { variant, system, format, online, pairings } = tournament;
  return [
    localized(common).variants[variant],
    t.systems[system],
    t.formats[format],
    online && t.clock(online.initial, online.increment),
    stageText(tournament, pairings.length),
  ]
    .filter(Boolean)
    .join(" · ");
}
