"""Queries on the stored verdicts of a game."""

import json

from sqlalchemy import Connection, delete, select

from damka.coach import Verdict
from damka.store.database import upsert
from damka.store.games import GameRecord
from damka.store.tables.games import games
from damka.store.tables.reviews import reviewed_moves

_rows = reviewed_moves.c


def verdicts_of(connection: Connection, game: GameRecord) -> list[Verdict]:
    """The verdicts from the first move on, as far as they fit the game as it now is.

    A game can change after its review: moves are taken back, and an analysis is saved again.
    """
    query = select(_rows.verdict).where(_rows.game_id == game.id).order_by(_rows.number)
    stored = connection.scalars(query).all()
    board, verdicts = game.board(), []
    moves = [board.pop() for _ in range(game.half_moves)][::-1]
    for text, move in zip(stored, moves, strict=False):
        verdict = Verdict.from_json(json.loads(text))
        if (verdict.variant, verdict.fen, verdict.move) != (board.variant, board.fen(), move):
            break
        verdicts.append(verdict)
        board.push(move)
    return verdicts


def keep(connection: Connection, game: GameRecord, after: int, verdicts: list[Verdict]) -> None:
    """Store the verdicts on the half-moves that follow the first `after`, over any old ones."""
    owner = select(games.c.id).where(games.c.id == game.id).with_for_update(read=True)
    if not verdicts or connection.scalar(owner) is None:
        return
    rows = [
        {"game_id": game.id, "number": number, "verdict": _text(verdict)}
        for number, verdict in enumerate(verdicts, after + 1)
    ]
    insert = upsert(connection, reviewed_moves)
    replacement = {"verdict": insert.excluded.verdict}
    key = [_rows.game_id, _rows.number]
    connection.execute(insert.on_conflict_do_update(index_elements=key, set_=replacement), rows)


def discard(connection: Connection, game: GameRecord) -> None:
    connection.execute(delete(reviewed_moves).where(_rows.game_id == game.id))


def _text(verdict: Verdict) -> str:
    return json.dumps(verdict.to_json(), ensure_ascii=False, separators=(",", ":"))
