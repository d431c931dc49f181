import { PieceIcon } from "../../board";
import { isLevel } from "../../coach";
import { common, localized } from "../../i18n";
import { type Color, countOf, manOf, opposite, type Pieces } from "../../position";
import { Clock } from "./Clock";
import { type Game, mySide } from "./game";
import { texts } from "./texts";

interface Props {
  game: Game;
  color: Color;
  /** The position on show, up to which the taken pieces are counted. */
  pieces: Pieces;
}

/** Who plays a side, what they have taken, and their clock. */
export function PlayerStrip({ game, color, pieces }: Props) {
  const t = localized(texts);
  const c = localized(common);
  const victim = opposite(color);
  const taken = countOf(game.start.pieces, victim) - countOf(pieces, victim);

  function name() {
    const { computer, name } = game.players[color];
    if (computer && isLevel(game.level)) return `${c.opponents.computer} · ${c.levels[game.level]}`;
    if (name || !mySide(game)) return name ?? c.colors[color];
    return color === mySide(game) ? c.you : t.opponent;
  }

  return (
    <div class="play-player">
      <PieceIcon piece={manOf(color)} />
      <bdi class="play-name truncated">{name()}</bdi>
      {taken > 0 && (
        <span class="play-taken" role="img" aria-label={t.taken(taken)} title={t.taken(taken)}>
          <PieceIcon piece={manOf(victim)} />×{taken}
        </span>
      )}
      {game.clock && <Clock clock={game.clock} color={color} since={game.receivedAt} />}
    </div>
  );
}
