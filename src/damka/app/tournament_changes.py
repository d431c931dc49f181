"""Loading and storing tournaments, and starting their online games.

As with games, a change is stored only over the version that it was made from, and a request that
loses that race begins again. A round and its games are stored together. So no round is paired
twice, whichever servers the requests come to.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta

from sqlalchemy import Connection

from damka.errors import ConflictError, NotAllowedError, NotFoundError
from damka.play.clock import Clock
from damka.play.game import Fixture, Game, Seat
from damka.rules.replay import replay
from damka.store import tournaments
from damka.store.profiles import Profile
from damka.tournament import actions
from damka.tournament.tournament import Leg, Tournament

from . import game_changes
from .context import App

Step = Callable[[Tournament, datetime], None]
"""Changes a tournament at a moment. It may be called more than once."""


def load(app: App, tournament_id: str) -> Tournament:
    with app.db.read() as connection:
        if tournament := tournaments.find(connection, tournament_id):
            return tournament
    raise NotFoundError("tournament")


def version_of(app: App, tournament_id: str) -> int | None:
    with app.db.read() as connection:
        return tournaments.version_of(connection, tournament_id)


def require_organiser(tournament: Tournament, profile: Profile) -> None:
    if tournament.owner != profile.id:
        raise NotAllowedError("Only the tournament's organiser may do that.", "not_organiser")


def change(
    app: App, tournament_id: str, step: Step, also: Callable[[Connection], None] | None = None
) -> Tournament:
    """Apply `step`, start the games whose turn has come, and store it all, with `also`."""
    while True:
        tournament, now = load(app, tournament_id), app.now()
        before = tournaments.snapshot(tournament)
        step(tournament, now)
        actions.settle(tournament, now)
        games = [_start(tournament, *each, now) for each in actions.games_to_start(tournament)]
        if not also and tournaments.snapshot(tournament) == before:
            return tournament
        with app.db.write() as connection:
            if not tournaments.save(connection, tournament, actions.due_at(tournament, now)):
                continue
            for game in games:
                game_changes.insert(connection, game, now)
            if also:
                also(connection)
        for game in games:
            app.announce(game)
        return tournament


def organise(
    app: App,
    profile: Profile,
    tournament_id: str,
    step: Step,
    also: Callable[[Connection], None] | None = None,
) -> Tournament:
    """A `change` that only the organiser may make."""

    def checked(tournament: Tournament, now: datetime) -> None:
        require_organiser(tournament, profile)
        step(tournament, now)

    return change(app, tournament_id, checked, also)


def start_due_games(app: App) -> None:
    """Start the second games of micro-matches, and the rounds whose pause is over."""
    with app.db.read() as connection:
        due = tournaments.due(connection, app.now())
    for tournament_id in due:
        with suppress(NotFoundError):
            change(app, tournament_id, _pair_if_due)


def _pair_if_due(tournament: Tournament, now: datetime) -> None:
    if tournament.online and tournament.next_round_at and tournament.next_round_at <= now:
        try:
            actions.pair(tournament, len(tournament.rounds) + 1, now)
        except ConflictError:
            # Too many have left. The organiser is told why on trying to start the round.
            tournament.online = replace(tournament.online, pause=None)


def _start(tournament: Tournament, where: tuple[int, int, int], leg: Leg, now: datetime) -> Game:
    online, opening = tournament.online, tournament.opening_of(where[0])
    assert online is not None
    white, black = tournament.player(leg.white), tournament.player(leg.black)
    move_by = now + timedelta(seconds=online.wait)
    game = Game(
        tournament.variant,
        replay(tournament.variant, opening.fen, opening.moves).fen() if opening else None,
        {"white": Seat(white.profile_id, white.name), "black": Seat(black.profile_id, black.name)},
        engine_help=False,
        watchers=True,
        clock=Clock.new(online.initial, online.increment),
        utc_offset=tournament.utc_offset,
        fixture=Fixture(tournament.id, tournament.name, *where, online.wait, move_by),
    )
    leg.game_id = game.id
    return game
