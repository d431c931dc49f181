"""Finding a profile's games, and the moves that they played from a position."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date
from typing import Any

from sqlalchemy import ColumnElement, Connection, Integer, Row, Select, Text, func, select
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement

from damka.rules import Board, Move
from damka.store.tables.games import games
from damka.store.tables.library import entries, phases

from .filing import NO_RESULT
from .keys import KEY_LENGTH, folded, phase_of, position_key

SOURCES = {
    "played": ("computer", "local", "friend"),
    "imported": ("imported",),
    "analysis": ("analysis",),
}

_RESULT = func.coalesce(
    entries.c.result,
    select(games.c.result).where(games.c.id == entries.c.game_id).scalar_subquery(),
    NO_RESULT,
)
_OF_THE_GAME = "public_id source variant white black color level result reason half_moves"
_LISTED = (
    *(games.c[name] for name in _OF_THE_GAME.split()),
    *(entries.c[name] for name in ("date", "event", "first_day", "last_day", "last_fen")),
)


@dataclass(frozen=True)
class Query:
    """Which games are wanted. What is left out does not matter."""

    player: str = ""
    """Each word is a part of either player's name, in any case."""
    variant: str | None = None
    result: str | None = None
    source: str | None = None
    since: date | None = None
    until: date | None = None
    reached: Board | None = None
    """A position of the main line, under this board's rule set."""


@dataclass(frozen=True)
class Continuation:
    move: Move
    results: Counter[str]


def count(connection: Connection, profile_id: int, query: Query) -> int:
    return int(connection.execute(_matching(profile_id, query, func.count())).scalar_one())


def page(
    connection: Connection, profile_id: int, query: Query, by_date: bool, offset: int, limit: int
) -> list[Row[Any]]:
    """Some of the games, the last added first or the last played first."""
    game_id = _id_column(query)
    order = [entries.c.first_day.desc().nulls_last()] if by_date else []
    wanted = _matching(profile_id, query, game_id).order_by(*order, game_id.desc())
    ids = connection.scalars(wanted.offset(offset).limit(limit)).all()
    listed = select(games.c.id, *_LISTED).join_from(games, entries).where(games.c.id.in_(ids))
    rows = {row.id: row for row in connection.execute(listed)}
    return [rows[each] for each in ids if each in rows]


def ids(connection: Connection, profile_id: int, query: Query) -> list[int]:
    """The keys of all the games, in the order they were added."""
    game_id = _id_column(query)
    return list(connection.scalars(_matching(profile_id, query, game_id).order_by(game_id)))


def continuations(
    connection: Connection, profile_id: int, board: Board
) -> tuple[int, list[Continuation]]:
    """How many games reached a position, and what they played there, the most usual first.

    A game that came back to the position counts once, with its first move from it.
    """
    at = _Find(phases.c.positions, position_key(board.position))
    following = func.substr(phases.c.positions, at + KEY_LENGTH, KEY_LENGTH, type_=Text)
    # SQLite sorts for a GROUP BY, which takes longer than counting the pieces of one string.
    joined = func.aggregate_strings(following + ":" + _RESULT, ",")
    played = connection.scalar(_matching(profile_id, Query(reached=board), joined))
    results: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for pair, number in Counter(played.split(",") if played else ()).items():
        key, result = pair.split(":")
        results[key][result] = number
    total = sum(counts.total() for counts in results.values())
    found = [
        Continuation(move, counts)
        for move in board.legal_moves
        if (counts := results.pop(position_key(board.position.after(move)), None))
    ]
    return total, sorted(found, key=lambda each: -each.results.total())


def _id_column(query: Query) -> ColumnElement[int]:
    """Sorting by the key of the table that the search starts from costs nothing."""
    return phases.c.game_id if query.reached else entries.c.game_id


def _matching(profile_id: int, query: Query, *columns: ColumnElement[Any]) -> Select[Any]:
    found = select(*columns)
    if board := query.reached:
        found = found.join_from(phases, entries, entries.c.game_id == phases.c.game_id).where(
            phases.c.owner_id == profile_id,
            phases.c.phase == phase_of(board.position),
            _Find(phases.c.positions, position_key(board.position)) > 0,
            entries.c.variant == board.variant,
        )
    else:
        found = found.select_from(entries).where(entries.c.profile_id == profile_id)
    return found.where(~entries.c.deleted, *_filters(query))


def _filters(query: Query) -> list[ColumnElement[bool]]:
    words = folded(query.player).replace(",", " ").replace(".", " ").split()
    filters = [_Find(entries.c.players, word) > 0 for word in words]
    if query.variant:
        filters.append(entries.c.variant == query.variant)
    if query.source:
        filters.append(entries.c.source.in_(SOURCES[query.source]))
    if query.since:
        filters.append(entries.c.last_day >= query.since)
    if query.until:
        filters.append(entries.c.first_day <= query.until)
    if query.result:
        filters.append(_RESULT.in_([query.result]))
    return filters


class _Find(FunctionElement[int]):
    """Where a text first occurs in another, from 1, or 0. Unlike LIKE, it has no wildcards."""

    type = Integer()
    inherit_cache = True


@compiles(_Find)
def _compile_find(element: _Find, compiler: SQLCompiler, **options: Any) -> str:
    name = "instr" if compiler.dialect.name == "sqlite" else "strpos"
    return f"{name}({compiler.process(element.clauses, **options)})"
