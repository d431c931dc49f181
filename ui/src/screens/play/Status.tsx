import { Eye, Flag, Handshake, LoaderCircle, Trophy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { PieceIcon } from "../../board";
import { common, localized } from "../../i18n";
import { Badge, Button, Icon } from "../../kit";
import { useStanding } from "../../opponents";
import { manOf, opposite } from "../../position";
import { tournamentTexts } from "../../tournaments";
import { GradeBadge } from "./Advice";
import { type Game, mySide } from "./game";
import { HomeworkLine } from "./HomeworkLine";
import { NextOpponent, RatingChange } from "./Reward";
import { texts } from "./texts";

/** A count is shown from this many half-moves on; one against a lone king from its start. */
const RUNNING_LOW = 12;
const ALWAYS_SHOWN = ["two-against-king", "three-against-king", "long-diagonal"];

interface Props {
  game: Game;
  /** The server is late in confirming the last move. */
  sending: boolean;
  /** Given while an earlier move is shown. */
  onReturn?: () => void;
}

/** Whose move it is, or how the game ended. */
export function Status({ game, sending, onReturn }: Props) {
  const t = localized(texts);
  const c = localized(common);
  if (game.outcome) return <Result game={game} outcome={game.outcome} />;
  if (sending) {
    const spinner = <Icon of={LoaderCircle} class="spinning" />;
    return <Headline picture={spinner} title={t.sending} detail={t.unconfirmed} />;
  }
  const { turn } = game.position;

  function headline() {
    if (game.status === "waiting") return t.waiting;
    if (!mySide(game)) return c.toMove[turn];
    if (turn === mySide(game)) return c.yourMove;
    return game.opponent === "computer" ? t.thinking : t.opponentsMove;
  }

  const detail = [c.variants[game.variant], game.coach && t.withCoach, isUnrated(game) && t.unrated]
    .filter(Boolean)
    .join(" · ");
  return (
    <Headline picture={<PieceIcon piece={manOf(turn)} />} title={headline()} detail={detail}>
      {onReturn ? (
        <Button small onClick={onReturn}>
          {t.backToGame}
        </Button>
      ) : (
        <div class="play-badges">
          <GradeBadge game={game} />
          <Countdown game={game} />
          {!game.you.length && (
            <Badge>
              <Icon of={Eye} /> {t.watching}
            </Badge>
          )}
        </div>
      )}
    </Headline>
  );
}

function Result({ game, outcome }: { game: Game; outcome: NonNullable<Game["outcome"]> }) {
  const t = localized(texts);
  const c = localized(common);
  const { winner, reason } = outcome;
  const lost = winner !== null && mySide(game) === opposite(winner);
  const personal = lost ? t.youLost : t.youWon;
  const nobody = reason === "no-show" ? localized(tournamentTexts).bothLose : c.draw;
  const title = winner ? (mySide(game) ? personal : c.wins[winner]) : nobody;
  const why = (winner && t.lostBy[reason]?.[opposite(winner)]) ?? c.reasons[reason];
  const picture = <Icon of={winner ? (lost ? Flag : Trophy) : Handshake} />;
  const detail = isUnrated(game) ? `${why} · ${t.unrated}` : why;
  const Shown = game.rated ? RatedHeadline : Headline;
  const more = game.opponent === "computer" && <HomeworkLine gameId={game.id} />;
  return <Shown {...{ game, picture, title, detail, more }} />;
}

const isUnrated = (game: Game) => game.opponent === "computer" && !game.rated;

function RatedHeadline({ game, more, ...headline }: HeadlineProps & { game: Game }) {
  const standing = useStanding(game.variant).data;
  const below = (
    <>
      <RatingChange game={game} standing={standing} />
      {more}
    </>
  );
  return (
    <Headline {...headline} more={below}>
      <NextOpponent game={game} standing={standing} />
    </Headline>
  );
}

interface HeadlineProps {
  picture: ComponentChildren;
  title: string;
  detail: string | undefined;
  more?: ComponentChildren;
  children?: ComponentChildren;
}

function Headline({ picture, title, detail, more, children }: HeadlineProps) {
  return (
    <div class="play-status">
      {picture}
      <div class="play-status-text" role="status">
        <h2>{title}</h2>
        <p class="muted small">{detail}</p>
        {more}
      </div>
      {children}
    </div>
  );
}

function Countdown({ game }: { game: Game }) {
  const count = game.position.draw_countdown;
  if (!count || (count.half_moves > RUNNING_LOW && !ALWAYS_SHOWN.includes(count.reason))) {
    return null;
  }
  return (
    <a class="badge tone-warn" href={`/rules?variant=${game.variant}#draws`}>
      {localized(common).drawIn(Math.ceil(count.half_moves / 2))}
    </a>
  );
}
