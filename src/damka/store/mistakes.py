"""Queries on the puzzles that come back: those failed, and errors from games."""

from dataclasses import asdict, dataclass, fields
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, delete, func, select, update

from damka.learn.puzzles.puzzle import Puzzle
from damka.learn.puzzles.repetition import Memory

from .database import upsert
from .tables import mistakes

_rows = mistakes.c


@dataclass(frozen=True)
class Mistake:
    puzzle: Puzzle
    memory: Memory
    played: str | None = None
    """The move, if it was made in a game."""
    game: str | None = None


class Tally(NamedTuple):
    total: int
    due: int


def add(connection: Connection, profile_id: int, mistake: Mistake) -> bool:
    """Whether the position is new. One that is there already keeps its schedule."""
    puzzle = mistake.puzzle
    insert = upsert(connection, mistakes).values(
        profile_id=profile_id,
        puzzle_id=puzzle.id,
        variant=puzzle.variant,
        fen=puzzle.fen,
        solution=" ".join(puzzle.solution),
        themes=" ".join(puzzle.themes),
        played=mistake.played,
        game=mistake.game,
        **asdict(mistake.memory),
    )
    counted = insert.on_conflict_do_nothing().execution_options(preserve_rowcount=True)
    return connection.execute(counted).rowcount > 0


def find(connection: Connection, profile_id: int, puzzle_id: str) -> Mistake | None:
    row = connection.execute(select(mistakes).where(_is(profile_id, puzzle_id))).first()
    return _mistake(row) if row else None


def soonest(connection: Connection, profile_id: int, limit: int) -> list[Mistake]:
    """In the order in which they are due."""
    query = select(mistakes).where(_rows.profile_id == profile_id)
    rows = connection.execute(query.order_by(_rows.due_at, _rows.puzzle_id).limit(limit))
    return [_mistake(row) for row in rows]


def tally(connection: Connection, profile_id: int, now: datetime) -> Tally:
    query = select(func.count(), func.count().filter(_rows.due_at <= now))
    return Tally(*connection.execute(query.where(_rows.profile_id == profile_id)).one())


def reschedule(connection: Connection, profile_id: int, puzzle_id: str, memory: Memory) -> None:
    connection.execute(update(mistakes).where(_is(profile_id, puzzle_id)).values(asdict(memory)))


def remove(connection: Connection, profile_id: int, puzzle_id: str) -> None:
    connection.execute(delete(mistakes).where(_is(profile_id, puzzle_id)))


def _is(profile_id: int, puzzle_id: str) -> ColumnElement[bool]:
    return (_rows.profile_id == profile_id) & (_rows.puzzle_id == puzzle_id)


def _mistake(row: Row[Any]) -> Mistake:
    solution, themes = tuple(row.solution.split()), tuple(row.themes.split())
    puzzle = Puzzle(row.variant, row.fen, solution, row.puzzle_id, themes, None)
    memory = Memory(**{field.name: getattr(row, field.name) for field in fields(Memory)})
    return Mistake(puzzle, memory, row.played, row.game)
