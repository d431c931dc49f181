"""Queries on puzzle results and ratings."""

from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, Table, select, update

from damka.learn.puzzles.glicko import Rating
from damka.learn.puzzles.puzzle import Puzzle
from damka.learn.puzzles.rating import NEWCOMER, PERIOD, first_rating, rate
from damka.learn.puzzles.repetition import Memory
from damka.store import mistakes
from damka.store.database import upsert
from damka.store.tables.puzzles import player_ratings, puzzle_ratings, puzzle_results


class Result(NamedTuple):
    """A first try."""

    solved: bool
    finished: bool
    themes: tuple[str, ...]
    rating: int
    at: datetime


@dataclass(frozen=True)
class Effect:
    change: int | None
    """Of the player's rating. None where the try was not rated."""
    due_at: datetime | None
    """When the puzzle comes back, if it does."""


def record(
    connection: Connection, profile_id: int, puzzle: Puzzle, now: datetime, *, solved: bool
) -> Effect:
    """Note that a puzzle was played to its end, or that a move was wrong or help was taken.

    Only the first thing that happens to a shipped puzzle is rated, so it is safe to repeat.
    """
    change = None
    if puzzle.rating is not None:
        change = _rate_first_try(connection, profile_id, puzzle, now, solved)
        if not solved:
            mistakes.add(connection, profile_id, mistakes.Mistake(puzzle, Memory(now)))
    memory = mistakes.review(connection, profile_id, puzzle.id, now, solved=solved)
    return Effect(change, memory.due_at if memory else None)


def player_rating(connection: Connection, profile_id: int, variant: str, now: datetime) -> Rating:
    query = select(player_ratings).where(_of_player(player_ratings, profile_id, variant))
    row = connection.execute(query).first()
    return _rating(row).rested(max(0, (now - row.rated_at) / PERIOD)) if row else NEWCOMER


def puzzle_rating(connection: Connection, puzzle: Puzzle) -> Rating:
    row = connection.execute(select(puzzle_ratings).where(_of(puzzle_ratings, puzzle))).first()
    return _rating(row) if row else first_rating(puzzle)


def moved_ratings(connection: Connection, variant: str) -> dict[str, float]:
    """By id, the ratings of the puzzles that are no longer at their first estimate."""
    rows = puzzle_ratings.c
    query = select(rows.puzzle_id, rows.value).where(rows.variant == variant)
    return {row.puzzle_id: row.value for row in connection.execute(query)}


def results(connection: Connection, profile_id: int, variant: str) -> dict[str, Result]:
    """By the puzzle's id, the oldest first."""
    query = select(puzzle_results).where(_of_player(puzzle_results, profile_id, variant))
    return {
        row.puzzle_id: Result(
            row.solved, row.finished, tuple(row.themes.split()), row.rating, row.created_at
        )
        for row in connection.execute(query.order_by(puzzle_results.c.created_at))
    }


def _rate_first_try(
    connection: Connection, profile_id: int, puzzle: Puzzle, now: datetime, solved: bool
) -> int | None:
    owner = {"profile_id": profile_id, "variant": puzzle.variant}
    # The player's row is the lock that keeps two tabs from rating from the same start.
    player_row = _of_player(player_ratings, profile_id, puzzle.variant)
    first = upsert(connection, player_ratings).values(**owner, **asdict(NEWCOMER), rated_at=now)
    connection.execute(first.on_conflict_do_nothing())
    connection.execute(select(player_ratings).where(player_row).with_for_update())

    result = (puzzle_results.c.profile_id == profile_id) & _of(puzzle_results, puzzle)
    if connection.execute(select(puzzle_results).where(result)).first():
        if solved:
            connection.execute(update(puzzle_results).where(result).values(finished=True))
        return None

    before = player_rating(connection, profile_id, puzzle.variant, now)
    opponent = puzzle_rating(connection, puzzle)
    after, moved = rate(before, opponent, solved=solved)
    connection.execute(
        update(player_ratings).where(player_row).values(**asdict(after), rated_at=now)
    )
    if moved != opponent:
        _keep_rating(connection, puzzle, moved)
    connection.execute(
        puzzle_results.insert().values(
            **owner,
            puzzle_id=puzzle.id,
            solved=solved,
            finished=solved,
            themes=" ".join(puzzle.themes),
            rating=round(after.value),
            created_at=now,
        )
    )
    return round(after.value) - round(before.value)


def _keep_rating(connection: Connection, puzzle: Puzzle, rating: Rating) -> None:
    key = {"variant": puzzle.variant, "puzzle_id": puzzle.id}
    insert = upsert(connection, puzzle_ratings).values(**key, **asdict(rating))
    connection.execute(insert.on_conflict_do_update(index_elements=list(key), set_=asdict(rating)))


def _of_player(table: Table, profile_id: int, variant: str) -> ColumnElement[bool]:
    return (table.c.profile_id == profile_id) & (table.c.variant == variant)


def _of(table: Table, puzzle: Puzzle) -> ColumnElement[bool]:
    return (table.c.variant == puzzle.variant) & (table.c.puzzle_id == puzzle.id)


def _rating(row: Row[Any]) -> Rating:
    return Rating(row.value, row.deviation, row.volatility)
