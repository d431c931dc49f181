import { Swords, Trophy } from "lucide-preact";
import { api, call, inBrowser, useLoad } from "../api";
import { localized } from "../i18n";
import { Button, Callout, LinkCard, useTimeout } from "../kit";
import { tournamentTexts } from "./texts";
import "./cards.css";

const POLL_MS = 4000;

/** The online tournaments that the visitor plays in, and the way to a game as soon as it starts. */
export function PlayingCards() {
  const t = localized(tournamentTexts);
  const params = { query: { current: true } };
  const { data, reload } = useLoad(
    async (signal) => (inBrowser ? [] : call(api.GET("/api/v1/tournaments", { params, signal }))),
    [],
  );
  const online = data?.filter((each) => each.online) ?? [];
  useTimeout(reload, online.length ? POLL_MS : null, [data]);
  if (!online.length) return null;
  return (
    <div class="tournament-cards stack">
      {online.map(({ id, name, paired, rounds, game_id }) =>
        game_id ? (
          <Callout key={id} tone="warn" icon={Swords} title={t.gameIsOn}>
            <div class="spread">
              <span>
                {name} · {t.roundOf(paired, rounds)}
              </span>
              <Button kind="primary" href={`/game/${game_id}`}>
                {t.toTheBoard}
              </Button>
            </div>
          </Callout>
        ) : (
          <LinkCard key={id} href={`/tournament/${id}`} icon={Trophy} title={name}>
            {paired ? t.roundOf(paired, rounds) : t.notBegun}
          </LinkCard>
        ),
      )}
    </div>
  );
}
