"""A tournament as it is shown. All who have its link see the same, but for their own part in it."""

from datetime import date, datetime, timedelta, timezone

from damka.coach.texts import Text
from damka.rules import Color
from damka.rules.replay import replay
from damka.tournament.cards import Entry, Kind
from damka.tournament.standings import standings
from damka.tournament.tournament import (
    Attendance,
    Format,
    Online,
    Opening,
    Result,
    Scoring,
    Status,
    System,
    TieBreak,
    Tournament,
)

from .game_views import milliseconds_until
from .views import SetupView, Variant, View, setup_view


class CardEntry(View):
    kind: Kind
    points: int | float
    opponent: int | None
    """The player's id."""
    color: Color | None


class StandingView(View):
    id: int
    place: int
    name: str
    points: int | float
    tie_breaks: list[int | float | None]
    """In the tournament's order. `direct` is the place among the tied, where it decides."""
    card: list[CardEntry]
    """One for each paired round."""


class EntrantView(View):
    id: int
    name: str
    attendance: Attendance
    has_profile: bool
    """A pupil, or a named player who has opened their link."""


class LegView(View):
    result: Result | None
    """By the colours of this game. In a second game, White is the board's `black`."""
    game_id: str | None
    has_moves: bool


class BoardView(View):
    white: str
    black: str
    result: Result | None
    """Of the first game."""
    games: list[LegView]


class DrawnOpening(SetupView):
    name: Text | None
    moves: list[str]
    """From the usual start. There are none for a position that was given as a FEN."""


class RoundView(View):
    number: int
    date: date
    boards: list[BoardView]
    bye: str | None
    """The player without an opponent, who in a Swiss scores a win."""
    free: list[str]
    """After a late entry to a round robin, there may be several such."""
    excused: list[str]
    opening: DrawnOpening | None


class TournamentHeading(View):
    id: str
    name: str
    variant: Variant
    system: System
    rounds: int
    """How many there will be."""
    status: Status
    online: Online | None


class TournamentView(TournamentHeading):
    version: int
    """Grows with each change: ignore a view older than yours."""
    scoring: Scoring
    format: Format
    tie_breaks: list[TieBreak]
    draws_openings: bool
    players: list[EntrantView]
    """In the order of their starting numbers."""
    standings: list[StandingView]
    pairings: list[RoundView]
    """The rounds so far."""
    next_round_ms: int | None
    """Until the next online round starts by itself."""


class OwnTournament(TournamentView):
    organiser: bool
    """Whether that is you."""
    you: int | None
    """Your id as a player."""


class TournamentSummary(TournamentHeading):
    players: int
    paired: int
    """How many rounds have been."""
    organiser: bool
    playing: bool
    """You are a player, and have not withdrawn."""
    game_id: str | None
    """The online game that you should be at now."""


def tournament_view(tournament: Tournament, now: datetime) -> TournamentView:
    names = {player.id: player.name for player in tournament.players}
    return TournamentView(
        **vars(_heading(tournament)),
        version=tournament.version,
        scoring=tournament.scoring,
        format=tournament.format,
        tie_breaks=tournament.tie_breaks,
        draws_openings=bool(tournament.openings),
        players=[
            EntrantView(
                id=each.id,
                name=each.name,
                attendance=each.attendance,
                has_profile=each.profile_id is not None,
            )
            for each in tournament.players
        ],
        standings=[
            StandingView(
                id=row.player,
                place=row.place,
                name=names[row.player],
                points=_number(row.points),
                tie_breaks=[each and _number(each) for each in row.tie_breaks],
                card=[_card_entry(tournament, entry) for entry in row.card],
            )
            for row in standings(tournament)
        ],
        pairings=[round_view(tournament, n) for n in range(1, len(tournament.rounds) + 1)],
        next_round_ms=milliseconds_until(tournament.next_round_at, now),
    )


def own_view(tournament: Tournament, profile_id: int, now: datetime) -> OwnTournament:
    player = tournament.player_of(profile_id)
    return OwnTournament(
        **vars(tournament_view(tournament, now)),
        organiser=tournament.owner == profile_id,
        you=player.id if player else None,
    )


def summary(tournament: Tournament, profile_id: int) -> TournamentSummary:
    player = tournament.player_of(profile_id)
    leg = tournament.running_leg_of(player.id) if player else None
    return TournamentSummary(
        **vars(_heading(tournament)),
        players=len(tournament.players),
        paired=len(tournament.rounds),
        organiser=tournament.owner == profile_id,
        playing=player is not None and player.attendance != "withdrawn",
        game_id=leg.game_id if leg else None,
    )


def round_view(tournament: Tournament, number: int) -> RoundView:
    names = {player.id: player.name for player in tournament.players}
    paired, opening = tournament.round(number), tournament.opening_of(number)
    free = [names[each] for each in paired.free]
    return RoundView(
        number=number,
        date=day_of(tournament, number),
        boards=[
            BoardView(
                white=names[board.legs[0].white],
                black=names[board.legs[0].black],
                result=board.legs[0].result,
                games=[
                    LegView(result=leg.result, game_id=leg.game_id, has_moves=leg.has_moves)
                    for leg in board.legs
                ],
            )
            for board in paired.boards
        ],
        bye=next(iter(free), None),
        free=free,
        excused=[names[each] for each in paired.excused],
        opening=_drawn(tournament.variant, opening) if opening else None,
    )


def day_of(tournament: Tournament, number: int) -> date:
    zone = timezone(timedelta(minutes=tournament.utc_offset))
    return tournament.round(number).paired_at.astimezone(zone).date()


def _heading(tournament: Tournament) -> TournamentHeading:
    return TournamentHeading(
        id=tournament.id,
        name=tournament.name,
        variant=tournament.variant,
        system=tournament.system,
        rounds=tournament.length,
        status=tournament.status,
        online=tournament.online,
    )


def _card_entry(tournament: Tournament, entry: Entry) -> CardEntry:
    points = _number(tournament.shown(entry.points))
    return CardEntry(kind=entry.kind, points=points, opponent=entry.opponent, color=entry.color)


def _drawn(variant: str, opening: Opening) -> DrawnOpening:
    return DrawnOpening(
        **vars(setup_view(replay(variant, opening.fen, opening.moves))),
        name=Text(en=opening.name["en"], ru=opening.name["ru"]) if opening.name else None,
        moves=[] if opening.fen else opening.moves,
    )


def _number(value: float) -> int | float:
    return int(value) if value == int(value) else value
