"""A tournament's games as text: the list that openings are drawn from, typed moves, and PDN."""

import secrets
from collections.abc import Iterator, Sequence
from typing import Literal

from sqlalchemy import Connection

from damka import pdn
from damka.learn.openings import book
from damka.pdn.pasting import read_pasted
from damka.rules import Board, RulesError
from damka.rules.replay import replay
from damka.store import tournaments
from damka.store.profiles import Profile
from damka.store.tournaments import Record
from damka.tournament.actions import MOST_PLAYERS
from damka.tournament.tournament import Leg, Opening, Tournament

from . import tournament_changes
from .context import App
from .tournament_views import OwnTournament, day_of, own_view

_MOST_ROUNDS = 2 * MOST_PLAYERS["round-robin"]


def draw_openings(variant: str, choice: Literal["named"] | Sequence[str]) -> list[Opening]:
    """The openings in a random order, from all the named ones or from a list.

    A line of the list is an opening's id, its moves, or a FEN, and may begin with `name =`.
    """
    lines = [*book.shipped(variant).by_id] if choice == "named" else choice
    if choice == "named" and not lines:
        message = "This rule set has no named openings. Give a list of your own."
        raise RulesError(message, "no_named_openings")
    openings = []
    for number, line in enumerate(lines, 1):
        try:
            openings += [_opening(variant, line)] if line.strip() else []
        except (RulesError, pdn.PdnError) as error:
            message = f"Line {number} of the openings cannot be played: {error}"
            raise RulesError(message, "bad_opening", line=number, text=line[:80]) from None
    secrets.SystemRandom().shuffle(openings)
    return openings[:_MOST_ROUNDS]


def set_moves(
    app: App, profile: Profile, tournament_id: str, where: tuple[int, int, int], text: str
) -> OwnTournament:
    """Keep the moves of a game that was played over the board. An empty text removes them."""
    seen = tournament_changes.load(app, tournament_id)
    tournament_changes.require_organiser(seen, profile)
    seen.leg(*where)
    record = _read(seen.variant, seen.opening_of(where[0]), text) if text.strip() else None

    def note(tournament: Tournament, _now: object) -> None:
        if tournament.leg(*where).game_id:
            raise RulesError("An online game keeps its own moves.", "online_game")
        tournament.leg(*where).has_moves = record is not None

    def save(connection: Connection) -> None:
        tournaments.save_record(connection, tournament_id, where, record or Record(None, []))

    changed = tournament_changes.change(app, tournament_id, note, save)
    return own_view(changed, profile.id, app.now())


def export(app: App, tournament_id: str) -> Iterator[str]:
    """The PDN of each game that has a result and was played, or that has moves."""
    tournament = tournament_changes.load(app, tournament_id)
    with app.db.read() as connection:
        records = tournaments.records(connection, tournament_id)
    return (
        f"{_game(tournament, where, leg, records.get(where) if leg.has_moves else None)}\n"
        for where, leg in tournament.legs()
        if leg.was_played or leg.has_moves
    )


def _opening(variant: str, line: str) -> Opening:
    name, _, text = (part.strip() for part in line.rpartition("="))
    own_name = {"en": name, "ru": name} if name else None
    if named := book.shipped(variant).by_id.get(text):
        names = {"en": named.name["en"], "ru": named.name["ru"]}
        return Opening(own_name or names, None, [*map(str, named.moves)])
    record = _read(variant, None, text)
    if replay(variant, *record).outcome():
        raise RulesError("the game is already over there", "position_over")
    return Opening(own_name, *record)


def _read(variant: str, opening: Opening | None, text: str) -> Record:
    """A whole game, or the moves that follow the round's opening."""
    start = Record(opening.fen, opening.moves) if opening else Record(None, [])
    reading = read_pasted(text.encode(), replay(variant, *start), "utf-8")
    game = reading.games[0]
    for fault in game.errors:
        if not fault.in_variation:
            raise RulesError(fault.cause, "bad_moves", move=fault.move)
    if game.variant != variant or len(reading.games) > 1:
        raise RulesError("This is not one game under the tournament's rules.", "bad_moves")
    moves = [*map(str, game.mainline())]
    if reading.continues:
        return Record(start.fen, [*start.moves, *moves])
    return Record(None if game.start_fen == Board(variant).fen() else game.start_fen, moves)


def _game(
    tournament: Tournament, where: tuple[int, int, int], leg: Leg, record: Record | None
) -> pdn.Game:
    number, place, game_number = where
    opening = tournament.opening_of(number)
    record = record or (Record(opening.fen, opening.moves) if opening else Record(None, []))
    tags = {
        "Event": tournament.name,
        "Site": "Damka" if leg.game_id else "?",
        "Date": f"{day_of(tournament, number):%Y.%m.%d}",
        "Round": str(number) if tournament.format == "single" else f"{number}.{game_number}",
        "White": tournament.player(leg.white).name,
        "Black": tournament.player(leg.black).name,
        "Board": str(place),
    }
    if online := tournament.online:
        tags["TimeControl"] = f"{online.initial}+{online.increment}"
    game = pdn.Game.from_board(replay(tournament.variant, *record), tags)
    game.set_result(leg.winner or ("draw" if leg.result == "draw" else None))
    return game
