"""Queries on a profile's record of games."""

import secrets
from dataclasses import dataclass, fields
from datetime import date, datetime
from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from damka.rules import Board
from damka.store.tables.games import games
from damka.store.tables.plays import plays

# No letters that look alike, since an invitation may be read aloud or copied by hand.
_ID_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
_ID_LENGTH = 14


@dataclass(frozen=True, slots=True)
class GameRecord:
    """A row of `games`; the table explains the fields."""

    id: int
    public_id: str
    profile_id: int
    source: str
    variant: str
    start_fen: str | None
    moves: str
    half_moves: int
    white: str
    black: str
    color: str | None
    level: str | None
    result: str | None
    reason: str | None
    played_on: date | None
    pdn: str | None
    fingerprint: str | None
    created_at: datetime
    updated_at: datetime
    deleted_at: datetime | None

    def board(self) -> Board:
        """A new board with the main line played."""
        board = Board(self.variant, self.start_fen)
        for move in self.moves.split():
            board.push(move)
        return board


COLUMNS = [games.c[field.name] for field in fields(GameRecord)]

_FIND = select(*COLUMNS).where(
    games.c.public_id == bindparam("public_id"),
    games.c.profile_id == bindparam("profile_id"),
    games.c.deleted_at.is_(None),
)
_ONE = (games.c.public_id == bindparam("key")) & (games.c.profile_id == bindparam("owner"))
_REWRITE = update(games).where(_ONE).returning(games.c.id)


def new_public_id() -> str:
    """An id of 69 random bits: knowing a friend game's id is the right to watch it."""
    number = secrets.randbelow(len(_ID_LETTERS) ** _ID_LENGTH)
    letters = []
    for _ in range(_ID_LENGTH):
        number, digit = divmod(number, len(_ID_LETTERS))
        letters.append(_ID_LETTERS[digit])
    return "".join(letters)


def find(connection: Connection, profile_id: int, public_id: str) -> GameRecord | None:
    """The profile's game of that id, unless it was deleted."""
    if not public_id.isalnum():
        return None
    row = connection.execute(_FIND, {"profile_id": profile_id, "public_id": public_id}).first()
    return GameRecord(*row) if row else None


def add(
    connection: Connection, profile_id: int, board: Board, *, source: str, **columns: Any
) -> GameRecord:
    """Store the game on `board`, with any other `columns`."""
    values = {"public_id": new_public_id(), **columns_of(board), **columns}
    statement = insert(games).values(profile_id=profile_id, source=source, **values)
    return GameRecord(*connection.execute(statement.returning(*COLUMNS)).one())


def rewrite(
    connection: Connection, profile_id: int, public_id: str, columns: dict[str, Any]
) -> int | None:
    """Change the `columns` of a game. Returns its `id`, or None if the profile has no such game."""
    return connection.execute(_REWRITE, {"key": public_id, "owner": profile_id, **columns}).scalar()


def remove(connection: Connection, profile_id: int, public_id: str) -> None:
    connection.execute(delete(games).where(_ONE), {"key": public_id, "owner": profile_id})


def columns_of(board: Board) -> dict[str, Any]:
    """The columns that `GameRecord.board` reads."""
    usual = board.start_fen == Board(board.variant).start_fen
    return {
        "variant": board.variant,
        "start_fen": None if usual else board.start_fen,
        "moves": " ".join(map(str, board.moves)),
        "half_moves": len(board.moves),
    }


def purge(connection: Connection, deleted_before: datetime, limit: int) -> int:
    """Remove for good up to `limit` games that were deleted before then. Returns how many."""
    batch = select(games.c.id).where(games.c.deleted_at < deleted_before).limit(limit)
    statement = delete(games).where(games.c.id.in_(batch)).returning(games.c.public_id)
    purged = connection.scalars(statement).all()
    unwanted = ~select(games.c.id).where(games.c.public_id == plays.c.id).exists()
    connection.execute(delete(plays).where(plays.c.id.in_(purged), unwanted))
    return len(purged)
