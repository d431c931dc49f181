"""Changes to a tournament that are part of another transaction: a game's end, a profile's deletion.

So a server that is killed has stored both the game's last move and its result, or neither.
"""

from datetime import datetime

from sqlalchemy import Connection

from damka.play.game import Game
from damka.rules import Outcome, opponent
from damka.store import tournaments
from damka.store.tournaments import Record
from damka.tournament import actions
from damka.tournament.tournament import Result, Tournament


def note_outcome(connection: Connection, game: Game, now: datetime) -> None:
    """Fill in the result of a game that has just ended, if it is a tournament's."""
    if not (game.fixture and game.outcome):
        return
    where = (game.fixture.round, game.fixture.place, game.fixture.number)
    if tournament := tournaments.find(connection, game.fixture.tournament_id, lock=True):
        actions.note_game(tournament, where, _result_of(game.outcome))
        if game.moves:
            opening = tournament.opening_of(game.fixture.round)
            fen, before = (opening.fen, opening.moves) if opening else (None, [])
            record = Record(fen, [*before, *game.moves])
            tournaments.save_record(connection, tournament.id, where, record)
            tournament.leg(*where).has_moves = True
        _save(connection, tournament, now)


def forget_player(connection: Connection, profile_id: int, now: datetime) -> None:
    """Before a profile is deleted: withdraw it from others' tournaments, and take its name off."""
    for tournament_id in tournaments.played_by(connection, profile_id):
        if tournament := tournaments.find(connection, tournament_id, lock=True):
            actions.forget(tournament, profile_id)
            _save(connection, tournament, now)


def _save(connection: Connection, tournament: Tournament, now: datetime) -> None:
    actions.settle(tournament, now)
    tournaments.save(connection, tournament, actions.due_at(tournament, now))


def _result_of(outcome: Outcome) -> Result:
    if outcome.reason != "no-show":
        return outcome.winner or "draw"
    if outcome.winner is None:
        return "both-absent"
    return "white-absent" if opponent(outcome.winner) == "white" else "black-absent"
