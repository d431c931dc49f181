"""Who plays in a tournament: entries, withdrawals, and the personal links to the seats."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from damka.errors import ConflictError, NotFoundError
from damka.play import actions as game_actions
from damka.play.game import Game, Seat, new_game_id
from damka.rules import RulesError
from damka.store import games, tournaments
from damka.store.accounts import name_key
from damka.store.profiles import Profile
from damka.tournament import actions
from damka.tournament.tournament import Attendance, Player, Tournament

from . import classes, game_changes, tournament_changes
from .context import App
from .tournament_views import OwnTournament, own_view
from .views import View


class Entrant(NamedTuple):
    name: str
    profile_id: int | None = None


class SeatLink(View):
    player: int
    name: str
    key: str
    """Whoever has it may play as this player."""


def entrants(
    app: App, coach: Profile, names: Sequence[str], pupil_ids: Sequence[int]
) -> list[Entrant]:
    """Pupils of the coach's own classes, and then the plain names."""
    taught = classes.of_coach(app, coach) if pupil_ids else []
    own = {pupil.id: Entrant(pupil.name, pupil.profile_id) for c in taught for pupil in c.pupils}
    if not own.keys() >= {*pupil_ids}:
        raise NotFoundError("pupil in your classes")
    return [*(own[each] for each in pupil_ids), *map(Entrant, names)]


def admit(tournament: Tournament, newcomers: Sequence[Entrant]) -> None:
    taken = {name_key(player.name) for player in tournament.players}
    for name, profile_id in newcomers:
        _take_name(taken, name)
        if profile_id and (twin := tournament.player_of(profile_id)):
            raise _namesake(twin.name)
        needs_link = tournament.online and profile_id is None
        actions.enter(tournament, name, profile_id, new_game_id() if needs_link else None)
    actions.fit_length(tournament)


def add(
    app: App, profile: Profile, tournament_id: str, names: Sequence[str], pupil_ids: Sequence[int]
) -> OwnTournament:
    newcomers = entrants(app, profile, names, pupil_ids)
    changed = tournament_changes.organise(
        app, profile, tournament_id, lambda tournament, _: admit(tournament, newcomers)
    )
    return own_view(changed, profile.id, app.now())


def change(
    app: App,
    profile: Profile,
    tournament_id: str,
    player_id: int,
    name: str | None = None,
    attendance: Attendance | None = None,
) -> OwnTournament:
    """The organiser may change anything. A player may only withdraw, or come back."""

    def step(tournament: Tournament, _now: datetime) -> None:
        own = tournament.player_of(profile.id)
        if own is None or own.id != player_id or name or attendance == "excused":
            tournament_changes.require_organiser(tournament, profile)
        player = tournament.player(player_id)
        if name:
            _take_name({name_key(p.name) for p in tournament.players if p is not player}, name)
            player.name = name
        if attendance:
            actions.set_attendance(tournament, player_id, attendance)

    return own_view(tournament_changes.change(app, tournament_id, step), profile.id, app.now())


def remove(app: App, profile: Profile, tournament_id: str, player_id: int) -> OwnTournament:
    changed = tournament_changes.organise(
        app, profile, tournament_id, lambda tournament, _: actions.remove(tournament, player_id)
    )
    return own_view(changed, profile.id, app.now())


def links(app: App, profile: Profile, tournament_id: str) -> list[SeatLink]:
    tournament = tournament_changes.load(app, tournament_id)
    tournament_changes.require_organiser(tournament, profile)
    return [SeatLink(player=p.id, name=p.name, key=p.key) for p in tournament.players if p.key]


def seat_of(app: App, tournament_id: str, key: str) -> SeatLink:
    """Whose link this is. Looking takes no seat."""
    player = _with_key(tournament_changes.load(app, tournament_id), key)
    return SeatLink(player=player.id, name=player.name, key=key)


def take_seat(app: App, profile: Profile, tournament_id: str, key: str) -> OwnTournament:
    """The seat goes to whoever last used its link, so a player may change to another device."""

    def step(tournament: Tournament, _now: datetime) -> None:
        player, own = _with_key(tournament, key), tournament.player_of(profile.id)
        if own and own is not player:
            message = f"You already play in this tournament, as {own.name}."
            raise ConflictError(message, "already_seated", name=own.name)
        player.profile_id = profile.id

    changed = tournament_changes.change(app, tournament_id, step)
    _bring_to_board(app, changed, _with_key(changed, key))
    return own_view(changed, profile.id, app.now())


def hand_over_seats(app: App, guest: Profile, account: Profile) -> None:
    """A guest has signed in, and goes on in its unfinished tournaments as the account."""

    def step(tournament: Tournament, _now: datetime) -> None:
        player = tournament.player_of(guest.id)
        if player and not tournament.player_of(account.id) and tournament.status != "finished":
            player.profile_id = account.id

    with app.db.read() as connection:
        played = tournaments.played_by(connection, guest.id)
    for tournament_id in played:
        with suppress(NotFoundError):
            tournament_changes.change(app, tournament_id, step)


def _bring_to_board(app: App, tournament: Tournament, player: Player) -> None:
    """Give the player's side of the game that is on now to the profile that has their seat."""
    if (leg := tournament.running_leg_of(player.id)) is None or leg.game_id is None:
        return
    side = leg.color_of(player.id)
    former = game_changes.load(app, leg.game_id).seats[side].profile_id

    def reseat(game: Game, _now: datetime) -> None:
        if game.outcome is None and player.profile_id not in game.profile_ids():
            game_actions.reseat(game, side, Seat(player.profile_id))

    game = game_changes.change(app, leg.game_id, reseat)
    if former and not game.sides_of(former):
        with app.db.write() as connection:
            games.remove_entry(connection, game.id, former)


def _with_key(tournament: Tournament, key: str) -> Player:
    for player in tournament.players:
        if player.key and secrets.compare_digest(player.key.encode(), key.encode()):
            return player
    raise NotFoundError("seat with this link", "wrong_link")


def _take_name(taken: set[str], name: str) -> None:
    if not (key := name_key(name)):
        raise RulesError("A player's name may not be empty.", "empty_name")
    if key in taken:
        raise _namesake(name)
    taken.add(key)


def _namesake(name: str) -> RulesError:
    message = f"Two players are called {name}. Add a surname or an initial to one of them."
    return RulesError(message, "same_name", name=name)
