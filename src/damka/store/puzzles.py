"""Queries on puzzle results and ratings."""

from dataclasses import asdict
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, Table, insert, select, update

from damka.learn.puzzles.glicko import Rating
from damka.learn.puzzles.puzzle import Puzzle

from .database import upsert
from .tables import player_ratings, profiles, puzzle_ratings, puzzle_results


class Result(NamedTuple):
    """A first try."""

    solved: bool
    finished: bool
    themes: tuple[str, ...]
    rating: int
    at: datetime


def lock_player(connection: Connection, profile_id: int) -> None:
    """Keep two tabs from rating from the same start, until the transaction ends."""
    own = select(profiles.c.id).where(profiles.c.id == profile_id)
    connection.execute(own.with_for_update(key_share=True))


def player_rating(
    connection: Connection, profile_id: int, variant: str
) -> tuple[Rating, datetime] | None:
    """With the moment at which it was last changed."""
    query = select(player_ratings).where(_of_player(player_ratings, profile_id, variant))
    row = connection.execute(query).first()
    return (_rating(row), row.rated_at) if row else None


def set_player_rating(
    connection: Connection, profile_id: int, variant: str, rating: Rating, now: datetime
) -> None:
    key = {"profile_id": profile_id, "variant": variant}
    _put(connection, player_ratings, key, asdict(rating) | {"rated_at": now})


def puzzle_rating(connection: Connection, puzzle: Puzzle) -> Rating | None:
    """None until it has moved from its first estimate."""
    row = connection.execute(select(puzzle_ratings).where(_of(puzzle_ratings, puzzle))).first()
    return _rating(row) if row else None


def set_puzzle_rating(connection: Connection, puzzle: Puzzle, rating: Rating) -> None:
    key = {"variant": puzzle.variant, "puzzle_id": puzzle.id}
    _put(connection, puzzle_ratings, key, asdict(rating))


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


def was_tried(connection: Connection, profile_id: int, puzzle: Puzzle) -> bool:
    query = select(puzzle_results.c.solved).where(_result(profile_id, puzzle))
    return connection.execute(query).first() is not None


def add_result(connection: Connection, profile_id: int, puzzle: Puzzle, result: Result) -> None:
    key = {"profile_id": profile_id, "variant": puzzle.variant, "puzzle_id": puzzle.id}
    row = result._asdict() | {"themes": " ".join(result.themes), "created_at": result.at}
    connection.execute(insert(puzzle_results), key | row)


def set_finished(connection: Connection, profile_id: int, puzzle: Puzzle) -> None:
    finished = update(puzzle_results).values(finished=True)
    connection.execute(finished.where(_result(profile_id, puzzle)))


def _put(connection: Connection, table: Table, key: dict[str, Any], values: dict[str, Any]) -> None:
    statement = upsert(connection, table).values(key | values)
    connection.execute(statement.on_conflict_do_update(index_elements=list(key), set_=values))


def _result(profile_id: int, puzzle: Puzzle) -> ColumnElement[bool]:
    return (puzzle_results.c.profile_id == profile_id) & _of(puzzle_results, puzzle)


def _of_player(table: Table, profile_id: int, variant: str) -> ColumnElement[bool]:
    return (table.c.profile_id == profile_id) & (table.c.variant == variant)


def _of(table: Table, puzzle: Puzzle) -> ColumnElement[bool]:
    return (table.c.variant == puzzle.variant) & (table.c.puzzle_id == puzzle.id)


def _rating(row: Row[Any]) -> Rating:
    return Rating(row.value, row.deviation, row.volatility)
