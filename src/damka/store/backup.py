"""Queries that merge a backup's rows into a profile that may have some of them already."""

from collections.abc import Collection, Sequence
from datetime import date, datetime
from typing import Any

from sqlalchemy import Connection, Table, func, select, tuple_, update

from damka.play.game import Game

from . import library
from .database import upsert
from .library import Entry
from .tables import entries, games, lessons, puzzle_results, reviewed_moves, tournaments

Values = dict[str, Any]


def revision(connection: Connection) -> str:
    """That of the database's last migration."""
    return str(connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar())


def add_missing(
    connection: Connection, table: Table, profile_id: int, rows: Sequence[Values]
) -> int:
    """Store the rows whose keys are new, and say how many that is."""
    if not rows:
        return 0
    statement = upsert(connection, table).on_conflict_do_nothing().returning(table.c.profile_id)
    owned = [row | {"profile_id": profile_id} for row in rows]
    return len(connection.execute(statement, owned).all())


def take_later(
    connection: Connection, table: Table, profile_id: int, rows: Sequence[Values], moment: str
) -> int:
    """Put each row over the stored one of its key, if its column `moment` is the later."""
    changed = 0
    for row in (each | {"profile_id": profile_id} for each in rows if each[moment]):
        same = [column == row[column.name] for column in table.primary_key]
        older = table.c[moment].is_(None) | (table.c[moment] < row[moment])
        changed += connection.execute(update(table).where(*same, older).values(row)).rowcount
    return changed


def finish_puzzles(
    connection: Connection, profile_id: int, puzzles: Collection[tuple[str, str]]
) -> int:
    """Mark tried puzzles, each a variant and an id, as finished. Says how many were not."""
    rows = puzzle_results.c
    listed = tuple_(rows.variant, rows.puzzle_id).in_(puzzles)
    unfinished = update(puzzle_results).where(rows.profile_id == profile_id, listed, ~rows.finished)
    return connection.execute(unfinished.values(finished=True)).rowcount


def games_by_fingerprint(
    connection: Connection, profile_id: int, fingerprints: Collection[str]
) -> dict[str, Entry]:
    """With the deleted ones."""
    found = library.entries_where(connection, profile_id, entries.c.fingerprint.in_(fingerprints))
    return {str(entry.fingerprint): entry for entry in found}


def games_without_fingerprint(connection: Connection, profile_id: int) -> list[Entry]:
    """Those played here, and analyses that were changed into the twin of another."""
    return library.entries_where(connection, profile_id, entries.c.fingerprint.is_(None))


def games_begun_at(
    connection: Connection, profile_id: int, moments: Collection[datetime]
) -> list[Entry]:
    """Those played here, with the deleted ones."""
    played = entries.c.fingerprint.is_(None) & games.c.state.is_not(None)
    return library.entries_where(connection, profile_id, played & games.c.created_at.in_(moments))


def enter_played(
    connection: Connection, profile_id: int, game: Game, day: date, updated_at: datetime
) -> Entry:
    """Put a game that has just been stored into the library, as of when it was really played."""
    dated = update(games).where(games.c.public_id == game.id).values(updated_at=updated_at)
    key = connection.execute(dated.returning(games.c.id)).scalar_one()
    library.enter(connection, key, game, [profile_id], day)
    library.refresh(connection, key, game, index=True)
    return library.entries_where(connection, profile_id, games.c.id == key)[0]


def reviewed_half_moves(connection: Connection, entry_id: int) -> int:
    own = select(func.count()).where(reviewed_moves.c.entry_id == entry_id)
    return connection.execute(own).scalar_one()


def game_ids(connection: Connection, profile_id: int) -> set[str]:
    """The public ids of a library's games."""
    own = select(games.c.public_id).join_from(entries, games)
    return set(connection.scalars(own.where(entries.c.profile_id == profile_id)))


def lesson_id(
    connection: Connection, profile_id: int, title: str, text: str, created_at: datetime
) -> int | None:
    same = {"profile_id": profile_id, "title": title, "text": text, "created_at": created_at}
    found: int | None = connection.scalar(select(lessons.c.id).filter_by(**same).limit(1))
    return found


def tournaments_made_at(connection: Connection, profile_id: int, moment: datetime) -> Sequence[str]:
    own = select(tournaments.c.public_id).filter_by(profile_id=profile_id, created_at=moment)
    return connection.scalars(own).all()
