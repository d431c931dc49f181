"""Putting games into the library and taking them out, with the index kept in step."""

from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache
from itertools import accumulate
from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from damka.rules import Board, Position
from damka.rules.fen import read_fen
from damka.store.database import upsert
from damka.store.games import new_public_id
from damka.store.schema import now
from damka.store.tables.games import games
from damka.store.tables.library import entries, phases

from . import keys
from .filing import Filed

# Nearly every game has the same one, and it is read at each move, under the write lock.
_read_start = lru_cache(maxsize=64)(read_fen)
_MOVED = (
    update(entries)
    .where(entries.c.game_id == bindparam("id"))
    .values(last_fen=bindparam("fen"))
    .returning(entries.c.profile_id)
)
_DROP_PHASES = delete(phases).where(
    phases.c.game_id == bindparam("id"), phases.c.phase <= bindparam("up_to")
)


def add_games(connection: Connection, profile_id: int, batch: Sequence[Filed], source: str) -> int:
    """Store the games that the profile does not have yet, and say how many that is.

    A game that it had deleted comes back, and counts.
    """
    new = {filed.game["fingerprint"]: filed for filed in batch}
    known = select(games.c.id, games.c.fingerprint, games.c.deleted_at).where(
        games.c.profile_id == profile_id, games.c.fingerprint.in_(new)
    )
    deleted = []
    for row in connection.execute(known).all():
        del new[row.fingerprint]
        deleted += [row.id] if row.deleted_at else []
    if deleted:
        set_deleted(connection, deleted, None)
    if not new:
        return len(deleted)
    moment = now()
    shared = {
        "profile_id": profile_id,
        "source": source,
        "created_at": moment,
        "updated_at": moment,
    }
    rows = [{**filed.game, **shared, "public_id": new_public_id()} for filed in new.values()]
    # Another request may be storing the same games.
    statement = upsert(connection, games).on_conflict_do_nothing()
    stored = connection.execute(statement.returning(games.c.id, games.c.fingerprint), rows).all()
    _index(connection, profile_id, source, {row.id: new[row.fingerprint] for row in stored})
    return len(deleted) + len(stored)


def save_analysis(connection: Connection, profile_id: int, filed: Filed) -> str:
    """Store one game, and give its public id: that of its twin, if it is there already."""
    add_games(connection, profile_id, [filed], "analysis")
    return str(connection.execute(_twin(profile_id, filed, games.c.public_id)).scalar_one())


def replace_game(connection: Connection, profile_id: int, game_id: int, filed: Filed) -> None:
    """Put a new version in the place of an imported game or a saved analysis."""
    columns = {**filed.game, "updated_at": now()}
    if connection.scalar(_twin(profile_id, filed, games.c.id)) not in (None, game_id):
        columns["fingerprint"] = None
    changed = update(games).where(games.c.id == game_id).values(columns)
    source = connection.execute(changed.returning(games.c.source)).scalar_one()
    for table in (entries, phases):
        connection.execute(delete(table).where(table.c.game_id == game_id))
    _index(connection, profile_id, source, {game_id: filed})


def set_deleted(connection: Connection, game_ids: Sequence[int], moment: datetime | None) -> None:
    """Delete games at a moment, by which they can be found again, or with None bring them back."""
    connection.execute(update(games).where(games.c.id.in_(game_ids)).values(deleted_at=moment))
    marked = update(entries).where(entries.c.game_id.in_(game_ids))
    connection.execute(marked.values(deleted=moment is not None))


def index_played_game(connection: Connection, game_id: int, board: Board, kept: int) -> None:
    """Follow a game that is being played. Its first `kept` half-moves are indexed already."""
    profile_id = connection.scalar(_MOVED, {"id": game_id, "fen": board.fen()})
    if profile_id is None:
        profile_id, kept = _enter_played_game(connection, game_id, board), 0
    start = _read_start(board.rules.geometry, board.start_fen)
    line = list(accumulate(board.moves, Position.after, initial=start))
    changed = keys.phase_of(line[min(kept, len(line) - 1)])
    connection.execute(_DROP_PHASES, {"id": game_id, "up_to": changed})
    fresh = keys.phases(position for position in line if keys.phase_of(position) <= changed)
    connection.execute(insert(phases), _phase_rows(profile_id, game_id, fresh))


def _enter_played_game(connection: Connection, game_id: int, board: Board) -> int:
    game = connection.execute(select(games).where(games.c.id == game_id)).one()
    day = game.played_on or game.created_at.date()
    entry = {
        "game_id": game_id,
        "profile_id": game.profile_id,
        "deleted": game.deleted_at is not None,
        "source": game.source,
        "variant": game.variant,
        "first_day": day,
        "last_day": day,
        "players": keys.folded(f"{game.white} {game.black}"),
        "date": "",
        "event": "",
        "last_fen": board.fen(),
    }
    connection.execute(insert(entries), entry)
    return int(game.profile_id)


def _twin(profile_id: int, filed: Filed, column: Any) -> Any:
    same = games.c.fingerprint == filed.game["fingerprint"]
    return select(column).where(games.c.profile_id == profile_id, same)


def _index(connection: Connection, profile_id: int, source: str, stored: dict[int, Filed]) -> None:
    if not stored:
        return
    shared = {"profile_id": profile_id, "source": source, "deleted": False}
    rows = [{**filed.entry, **shared, "game_id": game_id} for game_id, filed in stored.items()]
    connection.execute(insert(entries), rows)
    rows = [
        row
        for game_id, filed in stored.items()
        for row in _phase_rows(profile_id, game_id, filed.phases)
    ]
    connection.execute(insert(phases), rows)


def _phase_rows(profile_id: int, game_id: int, by_phase: dict[int, str]) -> list[dict[str, Any]]:
    return [
        {"owner_id": profile_id, "phase": phase, "game_id": game_id, "positions": positions}
        for phase, positions in by_phase.items()
    ]
