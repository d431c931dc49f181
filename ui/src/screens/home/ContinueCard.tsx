import { api, call, useLoad } from "../../api";
import { Diagram } from "../../board";
import { isLevel } from "../../coach";
import { common, localized } from "../../i18n";
import { LinkCard } from "../../kit";
import { texts } from "./texts";

/** The latest unfinished game, on the home page. The others are under My games. */
export function ContinueCard() {
  const t = localized(texts);
  const c = localized(common);
  const game = useLoad((signal) => call(api.GET("/api/v1/games", { signal })), []).data?.[0];
  if (!game) return null;
  const { variant, pieces, level, opponent } = game;
  const against = isLevel(level) ? c.levels[level] : c.opponents[opponent];
  const picture = (
    <div class="home-thumbnail">
      <Diagram variant={variant} pieces={pieces} orientation={game.you[0]} label="" />
    </div>
  );
  return (
    <LinkCard href={`/game/${game.id}`} title={t.continueGame} picture={picture}>
      {c.variants[variant]} · {against} · {t.moveNumber(Math.floor(game.half_moves / 2) + 1)}
    </LinkCard>
  );
}
