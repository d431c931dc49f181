"""Tournaments: round robin and Swiss, over the board or online."""

from typing import Annotated, Any

from damka.app import tournament_games, tournament_players, tournaments
from damka.app.context import App
from damka.app.tournament_players import SeatLink
from damka.app.tournament_views import OwnTournament, RoundView, TournamentSummary
from damka.app.views import Variant
from damka.rules import DEFAULT_VARIANT
from damka.store.profiles import Profile
from damka.tournament.tournament import (
    Attendance,
    Format,
    Online,
    Result,
    Scoring,
    System,
    TieBreak,
)

from .games import TimeControl
from .requests import Title
from .routing import Download, InQuery, RequestKey, Router
from .schema import Limits, Schema, field

router = Router("tournaments", "/tournaments")

TournamentId = Annotated[str, Limits(max_length=64)]
Number = Annotated[int, Limits(ge=1, le=10**9)]
Pause = Annotated[int, Limits(ge=5, le=7 * 24 * 3600)]
Line = Annotated[str, Limits(max_length=1000)]
_BOARD = "/{tournament_id}/rounds/{number}/boards/{place}"


class OnlineRules(TimeControl):
    wait: int = field(
        180, ge=10, le=3600, description="Seconds for a side's first move, after which it loses."
    )
    pause: Pause | None = field(
        60, description="Seconds between rounds. With null, you start each round yourself."
    )


class Entries(Schema):
    players: list[Title] = field([], max_length=10_000, description="Their names.")
    pupils: list[Number] = field([], max_length=10_000, description="From your classes, by id.")


class NewTournament(Entries):
    name: Title
    variant: Variant = DEFAULT_VARIANT
    system: System
    rounds: Number | None = field(None, description="A round robin has as many as it needs.")
    shuffle: bool = field(False, description="Draw the starting numbers by lot.")
    scoring: Scoring = "2-1-0"
    format: Format = field(
        "single", description="A micro-match is two games scored as one; in `double` each scores."
    )
    tie_breaks: list[TieBreak] | None = field(None, max_length=20, description="In their order.")
    named_openings: bool = field(False, description="Draw each round's from the named openings.")
    openings: list[Line] = field(
        [], max_length=500, description="Or from these: moves, a FEN or an id, after any `name =`."
    )
    online: OnlineRules | None = None
    utc_offset: int = field(
        0, gt=-24 * 60, lt=24 * 60, description="Your time zone in minutes, to date the games."
    )


class TournamentChange(Schema):
    name: Title | None = None
    rounds: Number | None = field(None, description="The last paired round's number ends it.")
    pause: Pause | None = field(None, description="Left out, it stays as it is.")


class RoundToPair(Schema):
    number: Number


class AtBoard(Schema):
    game: int = field(1, ge=1, le=2, description="2 for the second of two games.")


class BoardResult(AtBoard):
    result: Result | None = field(description="By that game's colours. Null takes it away.")


class BoardMoves(AtBoard):
    text: str = field(max_length=20_000, description="PDN, or just the moves.")


class PlayerChange(Schema):
    name: Title | None = None
    attendance: Attendance | None = None


class SeatKey(Schema):
    key: str = field(max_length=64)


@router.post("", status=201)
def create_tournament(
    wanted: NewTournament, app: App, profile: Profile, key: RequestKey = None
) -> OwnTournament:
    options: dict[str, Any] = vars(wanted) | {
        "online": Online(**vars(wanted.online)) if wanted.online else None,
        "openings": "named" if wanted.named_openings else wanted.openings,
    }
    del options["named_openings"]
    return tournaments.create(app, profile, **options, key=key)


@router.get("")
def list_tournaments(app: App, profile: Profile, current: bool = False) -> list[TournamentSummary]:
    """Those that you organise or play in, or with `current` only those that you are playing in."""
    return tournaments.listed(app, profile, current=current)


@router.get("/{tournament_id}")
def get_tournament(tournament_id: TournamentId, app: App, profile: Profile) -> OwnTournament:
    """For anybody who has its id. The WebSocket at `live` below it sends each change."""
    return tournaments.view(app, profile, tournament_id)


@router.patch("/{tournament_id}")
def change_tournament(
    tournament_id: TournamentId, sent: TournamentChange, app: App, profile: Profile
) -> OwnTournament:
    changes = {name: getattr(sent, name) for name in sent.given}
    return tournaments.change(app, profile, tournament_id, **changes)


@router.delete("/{tournament_id}", status=204)
def delete_tournament(tournament_id: TournamentId, app: App, profile: Profile) -> None:
    tournaments.delete(app, profile, tournament_id)


@router.post("/{tournament_id}/rounds")
def pair_round(
    tournament_id: TournamentId, sent: RoundToPair, app: App, profile: Profile
) -> RoundView:
    """Pair a round, and start its games if they are online. It is safe to repeat."""
    return tournaments.pair(app, profile, tournament_id, sent.number)


@router.delete("/{tournament_id}/rounds/{number}")
def unpair_round(
    tournament_id: TournamentId, number: Number, app: App, profile: Profile
) -> OwnTournament:
    """Take back the latest pairing, if none of its games has been played."""
    return tournaments.unpair(app, profile, tournament_id, number)


@router.put(_BOARD)
def set_board_result(
    tournament_id: TournamentId,
    number: Number,
    place: Number,
    sent: BoardResult,
    app: App,
    profile: Profile,
) -> OwnTournament:
    """Enter or correct a result. An online game that is still on ends with it."""
    where = (number, place, sent.game)
    return tournaments.set_result(app, profile, tournament_id, where, sent.result)


@router.put(f"{_BOARD}/moves")
def set_board_moves(
    tournament_id: TournamentId,
    number: Number,
    place: Number,
    sent: BoardMoves,
    app: App,
    profile: Profile,
) -> OwnTournament:
    """Keep the moves of a game that was played over the board, for the tournament's PDN."""
    where = (number, place, sent.game)
    return tournament_games.set_moves(app, profile, tournament_id, where, sent.text)


@router.get("/{tournament_id}/pdn", media_type="application/x-pdn; charset=utf-8")
def export_tournament(tournament_id: TournamentId, app: App, _profile: Profile) -> Download:
    """All its games as one file."""
    return Download("damka-tournament.pdn", tournament_games.export(app, tournament_id))


@router.post("/{tournament_id}/players")
def enter_players(
    tournament_id: TournamentId, sent: Entries, app: App, profile: Profile
) -> OwnTournament:
    return tournament_players.add(app, profile, tournament_id, sent.players, sent.pupils)


@router.patch("/{tournament_id}/players/{player_id}")
def change_player(
    tournament_id: TournamentId, player_id: Number, sent: PlayerChange, app: App, profile: Profile
) -> OwnTournament:
    """Rename, excuse or withdraw a player. Players may withdraw and come back by themselves."""
    return tournament_players.change(app, profile, tournament_id, player_id, **vars(sent))


@router.delete("/{tournament_id}/players/{player_id}")
def remove_player(
    tournament_id: TournamentId, player_id: Number, app: App, profile: Profile
) -> OwnTournament:
    """Only before the first round."""
    return tournament_players.remove(app, profile, tournament_id, player_id)


@router.get("/{tournament_id}/links")
def list_seat_links(tournament_id: TournamentId, app: App, profile: Profile) -> list[SeatLink]:
    """For the organiser of an online tournament: the key of each player who is just a name."""
    return tournament_players.links(app, profile, tournament_id)


@router.get("/{tournament_id}/seat")
def get_tournament_seat(
    tournament_id: TournamentId, sent: InQuery[SeatKey], app: App, _profile: Profile
) -> SeatLink:
    """Whose key this is."""
    return tournament_players.seat_of(app, tournament_id, sent.key)


@router.post("/{tournament_id}/seat")
def take_tournament_seat(
    tournament_id: TournamentId, sent: SeatKey, app: App, profile: Profile
) -> OwnTournament:
    """Play as the player whose key this is, in place of whoever used it before."""
    return tournament_players.take_seat(app, profile, tournament_id, sent.key)
