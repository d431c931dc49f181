"""Running a tournament: making it, pairing its rounds, and its results.

Whoever has a tournament's id may watch it. Only its organiser may change it.
"""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import Literal

from sqlalchemy.exc import IntegrityError

from damka.errors import ConflictError, NotAllowedError, NotFoundError
from damka.play import actions as game_actions
from damka.play.game import new_game_id
from damka.store import tournaments
from damka.store.profiles import Profile
from damka.tournament import actions
from damka.tournament.tournament import (
    Format,
    Online,
    Result,
    Scoring,
    System,
    TieBreak,
    Tournament,
)

from . import game_changes, tournament_games, tournament_players
from .context import App
from .tournament_changes import load, organise, require_organiser
from .tournament_views import (
    OwnTournament,
    RoundView,
    TournamentSummary,
    own_view,
    round_view,
    summary,
)

MOST_TOURNAMENTS = 200
"""That one profile organises."""
_CURRENT = 10


def create(
    app: App,
    profile: Profile,
    name: str,
    variant: str,
    system: System,
    rounds: int | None,
    players: Sequence[str],
    *,
    pupils: Sequence[int] = (),
    shuffle: bool = False,
    scoring: Scoring = "2-1-0",
    format: Format = "single",
    tie_breaks: Sequence[TieBreak] | None = None,
    openings: Literal["named"] | Sequence[str] = (),
    online: Online | None = None,
    utc_offset: int = 0,
    key: str | None = None,
) -> OwnTournament:
    """The players get their starting numbers in the order given, or with `shuffle` by lot."""
    if online and not app.public:
        message = "An online tournament needs a shared server: damka serve --public --host 0.0.0.0"
        raise NotAllowedError(message, "needs_public")
    entrants = tournament_players.entrants(app, profile, players, pupils)
    if shuffle:
        secrets.SystemRandom().shuffle(entrants)
    order = actions.USUAL_TIE_BREAKS[system] if tie_breaks is None else tie_breaks
    tournament = Tournament(
        new_game_id(key and f"tournament {profile.id} {key}"),
        profile.id,
        name,
        variant,
        system,
        length=0,
        tie_breaks=[*dict.fromkeys(order)],
        scoring=scoring,
        format=format,
        online=online,
        openings=tournament_games.draw_openings(variant, openings),
        utc_offset=utc_offset,
    )
    tournament_players.admit(tournament, entrants)
    actions.plan_rounds(tournament, rounds)
    try:
        with app.db.write() as connection:
            if tournaments.organised_by(connection, profile.id) >= MOST_TOURNAMENTS:
                message = f"You have {MOST_TOURNAMENTS} tournaments. Delete an old one first."
                raise ConflictError(message, "too_many_tournaments", most=MOST_TOURNAMENTS)
            tournaments.add(connection, tournament, app.now())
    except IntegrityError:
        if not key:
            raise
        tournament = load(app, tournament.id)
    return own_view(tournament, profile.id, app.now())


def view(app: App, profile: Profile, tournament_id: str) -> OwnTournament:
    return own_view(load(app, tournament_id), profile.id, app.now())


def listed(app: App, profile: Profile, *, current: bool = False) -> list[TournamentSummary]:
    """Those that the profile organises or plays in; if `current`, those that it is playing in."""
    with app.db.read() as connection:
        if current:
            ids = tournaments.played_by(connection, profile.id)[:_CURRENT]
        else:
            ids = tournaments.of_profile(connection, profile.id)
        found = (tournaments.find(connection, each) for each in ids)
        summaries = [summary(each, profile.id) for each in found if each]
    return [
        each
        for each in summaries
        if not current or (each.status != "finished" and (each.playing or each.game_id))
    ]


def change(
    app: App,
    profile: Profile,
    tournament_id: str,
    *,
    name: str | None = None,
    rounds: int | None = None,
    pause: int | Literal["keep"] | None = "keep",
) -> OwnTournament:
    def step(tournament: Tournament, _now: datetime) -> None:
        tournament.name = name or tournament.name
        if rounds:
            actions.set_length(tournament, rounds)
        if tournament.online and not isinstance(pause, str) and pause != tournament.online.pause:
            tournament.online = replace(tournament.online, pause=pause)
            tournament.next_round_at = None

    return own_view(organise(app, profile, tournament_id, step), profile.id, app.now())


def delete(app: App, profile: Profile, tournament_id: str) -> None:
    """Its online games stay in their players' libraries, and those that are on are played out."""
    require_organiser(load(app, tournament_id), profile)
    with app.db.write() as connection:
        tournaments.remove(connection, tournament_id)


def pair(app: App, profile: Profile, tournament_id: str, number: int) -> RoundView:
    """Pair a round and start its online games. A round that is paired already is only shown."""
    paired = organise(app, profile, tournament_id, lambda t, now: actions.pair(t, number, now))
    return round_view(paired, number)


def unpair(app: App, profile: Profile, tournament_id: str, number: int) -> OwnTournament:
    changed = organise(app, profile, tournament_id, lambda t, _: actions.unpair(t, number))
    return own_view(changed, profile.id, app.now())


def set_result(
    app: App,
    profile: Profile,
    tournament_id: str,
    where: tuple[int, int, int],
    result: Result | None,
) -> OwnTournament:
    """Enter or correct a result. An online game that is still on ends with it."""
    changed = organise(
        app, profile, tournament_id, lambda t, _: actions.set_result(t, where, result)
    )
    leg = changed.leg(*where)
    if leg.game_id:
        with suppress(NotFoundError):
            game_changes.change(
                app, leg.game_id, lambda game, now: game_actions.adjudicate(game, leg.winner, now)
            )
        changed = load(app, tournament_id)
    return own_view(changed, profile.id, app.now())
