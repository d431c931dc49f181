import { common, localized } from "../../i18n";
import { Button, Callout, PanelSection, useTimeout } from "../../kit";
import { navigate } from "../../router";
import { Countdown, ownBoard, tournamentTexts, useTournament } from "../../tournaments";
import { type Game, isMyTurn } from "./game";

type Fixture = NonNullable<Game["tournament"]>;

/** Long enough to see how the game ended. */
const MOVE_ON_MS = 6000;

/** Which tournament the game is in, and the wait for its first moves. */
export function FixtureNote({ game, fixture }: { game: Game; fixture: Fixture }) {
  const t = localized(tournamentTexts);
  const { id, name, round, number, first_move_ms } = fixture;
  return (
    <>
      <p class="small truncated">
        <a href={`/tournament/${id}`}>
          {t.round(round)}
          {number > 1 && `, ${t.game(number)}`} · {name}
        </a>
      </p>
      {first_move_ms !== null && (
        <Callout tone={isMyTurn(game) ? "warn" : "info"}>
          {isMyTurn(game) ? t.yourFirstMove : t.theirFirstMove}{" "}
          <Countdown ms={first_move_ms} since={game.receivedAt} />
        </Callout>
      )}
    </>
  );
}

/** Leads a player on to their next game, once it has started. */
export function AfterFixture({ game, fixture }: { game: Game; fixture: Fixture }) {
  const t = localized(tournamentTexts);
  const { live, error } = useTournament(fixture.id);
  const tournament = error ? undefined : live?.tournament;
  const running = tournament && game.you.length ? ownBoard(tournament)?.gameId : undefined;
  const next = running === game.id ? undefined : running;
  const moveOn = () => navigate(`/game/${next}`, { replace: true });
  useTimeout(moveOn, next ? MOVE_ON_MS : null, [next]);
  // The review screen would not call a player to the next round.
  const isFree = Boolean(error) || tournament?.status === "finished";
  return (
    <PanelSection actions>
      {!error && (
        <Button kind="primary" href={next ? `/game/${next}` : `/tournament/${fixture.id}`}>
          {next ? t.toNextGame : t.toTournament}
        </Button>
      )}
      {isFree && game.you.length > 0 && game.moves.length > 0 && (
        <Button href={`/analysis/review/${game.id}`}>{localized(common).review}</Button>
      )}
    </PanelSection>
  );
}
