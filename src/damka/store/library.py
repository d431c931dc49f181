"""Putting games into a profile's library, reading them and taking them out."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    bindparam,
    case,
    delete,
    exists,
    func,
    insert,
    select,
    union,
    update,
)

from damka.play.game import COLORS, Game, new_game_id
from damka.rules import Board, Color
from damka.rules.replay import positions_of, replay

from .database import upsert
from .search_keys import keys_by_phase, name_words
from .tables import entries, games, phases, players

NO_RESULT = "none"


@dataclass(frozen=True, slots=True)
class Entry:
    """A game as one library has it. The tables explain the fields."""

    id: int
    public_id: str
    profile_id: int
    version: int
    source: Any
    variant: str
    start_fen: str | None
    moves: str
    half_moves: int
    white: str
    black: str
    color: Color | None
    """The side that the profile played, if it played just one."""
    level: str | None
    result: Any
    reason: str | None
    engine_help: bool
    played_on: date | None
    first_day: date | None
    last_day: date | None
    date: str
    event: str
    last_fen: str | None
    fingerprint: str | None
    created_at: datetime
    updated_at: datetime
    deleted_at: datetime | None
    collection: str | None
    pdn: str | None = None

    @property
    def allows_engine(self) -> bool:
        return self.engine_help or self.result is not None

    def board(self) -> Board:
        """A new board with the main line played."""
        return replay(self.variant, self.start_fen, self.moves.split())


@dataclass(frozen=True, slots=True)
class GameRows:
    """An imported or saved game, worked out into columns before any transaction begins."""

    game: dict[str, Any]
    names: dict[Color, str]
    entry: dict[str, Any]
    phases: dict[int, str]

    @property
    def fingerprint(self) -> str:
        return str(self.entry["fingerprint"])


def _select_entries() -> Select[Any]:
    white, black = players.alias("white"), players.alias("black")
    own = [side.c.profile_id.is_not_distinct_from(entries.c.profile_id) for side in (white, black)]
    joined = entries.join(games)
    for side, color in zip((white, black), COLORS, strict=True):
        joined = joined.outerjoin(side, (side.c.game_id == games.c.id) & (side.c.color == color))
    return select(
        *entries.c["id", "profile_id", "first_day", "last_day", "date", "event", "last_fen"],
        *entries.c["fingerprint", "deleted_at", "collection"],
        *games.c["public_id", "version", "source", "variant", "start_fen", "moves", "half_moves"],
        *games.c["result", "reason", "engine_help", "played_on", "created_at", "updated_at"],
        func.coalesce(white.c.name, "").label("white"),
        func.coalesce(black.c.name, "").label("black"),
        case((own[0] & own[1], None), (own[0], "white"), (own[1], "black")).label("color"),
        func.coalesce(white.c.level, black.c.level).label("level"),
    ).select_from(joined)


_LISTED = _select_entries()
WHOLE = _LISTED.add_columns(games.c.pdn)
KEPT = entries.c.deleted_at.is_(None)
_OWNERS = select(entries.c.profile_id).where(entries.c.game_id == bindparam("key"))
_DATE_GAME = update(games).where(games.c.id == bindparam("key"), games.c.played_on.is_(None))
_ENTER = insert(entries)


def find(connection: Connection, profile_id: int, public_id: str) -> Entry | None:
    """The profile's game of that id, unless it was deleted."""
    if not public_id.isalnum():
        return None
    query = WHOLE.where(games.c.public_id == public_id, entries.c.profile_id == profile_id, KEPT)
    return next(_entries(connection, query), None)


def listed(connection: Connection, entry_ids: Sequence[int], *, pdn: bool = False) -> list[Entry]:
    """In the order given, and with their texts only if `pdn` asks for them."""
    query = (WHOLE if pdn else _LISTED).where(entries.c.id.in_(entry_ids))
    found = {entry.id: entry for entry in _entries(connection, query)}
    return [found[each] for each in entry_ids if each in found]


def entries_where(
    connection: Connection, profile_id: int, condition: ColumnElement[bool]
) -> list[Entry]:
    """With their texts, and with those that are deleted."""
    return list(_entries(connection, WHOLE.where(entries.c.profile_id == profile_id, condition)))


def played(connection: Connection, profile_id: int) -> Iterator[Entry]:
    """The profile's games that were played here."""
    own = games.c.id.in_(select(players.c.game_id).where(players.c.profile_id == profile_id))
    return _entries(connection, _LISTED.where(own, entries.c.profile_id == profile_id, KEPT))


def add(
    connection: Connection,
    profile_id: int,
    batch: Sequence[GameRows],
    source: str,
    now: datetime,
    collection: str | None = None,
) -> int:
    """Store the games that the profile does not have yet, and say how many that is.

    A game that it has stays where it is. One that it had deleted comes back, and counts.
    """
    new = {rows.fingerprint: rows for rows in batch}
    known = select(*entries.c["id", "fingerprint", "deleted_at"]).where(
        entries.c.profile_id == profile_id, entries.c.fingerprint.in_(new)
    )
    deleted = []
    for row in connection.execute(known).all():
        del new[row.fingerprint]
        deleted += [row.id] if row.deleted_at else []
    if deleted:
        set_deleted(connection, deleted, None)
        set_collection(connection, deleted, collection)
    owner = {"profile_id": profile_id, "source": source, "collection": collection}
    return len(deleted) + (_insert(connection, new, owner, now) if new else 0)


def twin_of(connection: Connection, profile_id: int, rows: GameRows) -> Entry | None:
    """The profile's game that is the same as this one, even if it is among the deleted."""
    same = (entries.c.profile_id == profile_id) & (entries.c.fingerprint == rows.fingerprint)
    return next(_entries(connection, WHOLE.where(same)), None)


def replace(connection: Connection, entry: Entry, rows: GameRows, now: datetime) -> bool:
    """Store the next version of an imported or saved game. False if `entry` is out of date."""
    current = (games.c.public_id == entry.public_id) & (games.c.version == entry.version)
    changed = update(games).where(current).values(version=entry.version + 1, updated_at=now)
    key = connection.scalar(changed.values(rows.game).returning(games.c.id))
    if key is None:
        return False
    twin = twin_of(connection, entry.profile_id, rows)
    columns = rows.entry | ({"fingerprint": None} if twin and twin.id != entry.id else {})
    connection.execute(update(entries).where(entries.c.id == entry.id).values(columns))
    connection.execute(delete(players).where(players.c.game_id == key))
    connection.execute(insert(players), _player_rows(key, rows))
    connection.execute(delete(phases).where(phases.c.entry_id == entry.id))
    connection.execute(insert(phases), _phase_rows(entry.profile_id, entry.id, rows.phases))
    return True


def enter(
    connection: Connection, key: int, game: Game, profile_ids: Collection[int], day: date
) -> None:
    """Put a game that is being played into these profiles' libraries, where it is not yet."""
    if not (missing := set(profile_ids) - set(connection.scalars(_OWNERS, {"key": key}))):
        return
    connection.execute(_DATE_GAME, {"key": key, "played_on": day})
    columns = {
        **_summary(game),
        "game_id": key,
        "source": game.opponent,
        "variant": game.variant,
        "first_day": day,
        "last_day": day,
        "date": "",
        "event": game.fixture.name if game.fixture else "",
    }
    connection.execute(_ENTER, [columns | {"profile_id": each} for each in missing])


def withdraw(connection: Connection, key: int) -> None:
    """Take a game out of every library."""
    connection.execute(delete(entries).where(entries.c.game_id == key))
    connection.execute(update(games).where(games.c.id == key).values(played_on=None))


def refresh(connection: Connection, key: int, game: Game, *, index: bool) -> None:
    """Bring a played game's entries up to date, with or without its positions."""
    board = game.board()
    changed = update(entries).where(entries.c.game_id == key)
    changed = changed.values(**_summary(game), last_fen=board.fen() if index else None)
    owners = connection.execute(changed.returning(*entries.c["profile_id", "id"])).all()
    connection.execute(delete(phases).where(phases.c.entry_id.in_([row.id for row in owners])))
    if index and owners:
        keys = keys_by_phase(positions_of(board))
        rows = [row for each in owners for row in _phase_rows(each.profile_id, each.id, keys)]
        connection.execute(insert(phases), rows)


def set_deleted(connection: Connection, entry_ids: Sequence[int], moment: datetime | None) -> None:
    """Delete games at a moment, by which they can be found again, or with None bring them back."""
    connection.execute(update(entries).where(entries.c.id.in_(entry_ids)).values(deleted_at=moment))


def set_collection(connection: Connection, entry_ids: Sequence[int], name: str | None) -> None:
    connection.execute(update(entries).where(entries.c.id.in_(entry_ids)).values(collection=name))


def collections(connection: Connection, profile_id: int) -> dict[str | None, int]:
    """How many games each has. None stands for the profile's own games."""
    counts = select(entries.c.collection, func.count()).group_by(entries.c.collection)
    return dict(connection.execute(counts.where(entries.c.profile_id == profile_id, KEPT)).all())


def deleted_at(connection: Connection, profile_id: int, moment: datetime) -> Sequence[int]:
    own = select(entries.c.id).where(entries.c.profile_id == profile_id)
    return connection.scalars(own.where(entries.c.deleted_at == moment)).all()


def purge(connection: Connection, deleted_before: datetime, limit: int) -> int:
    """Remove for good up to `limit` entries that were deleted before then. Returns how many."""
    batch = select(entries.c.id).where(entries.c.deleted_at < deleted_before).limit(limit)
    statement = delete(entries).where(entries.c.id.in_(batch)).returning(entries.c.game_id)
    keys = connection.scalars(statement).all()
    connection.execute(delete(games).where(games.c.id.in_(keys), ~_in_a_library()))
    return len(keys)


def remove_games_of(connection: Connection, profile_id: int) -> None:
    """Delete a profile's games, except those that are also somebody else's."""
    own = union(
        *(select(t.c.game_id).where(t.c.profile_id == profile_id) for t in (entries, players))
    )
    seated = exists().where(players.c.game_id == games.c.id, players.c.profile_id != profile_id)
    shared = _in_a_library(entries.c.profile_id != profile_id) | seated & (games.c.half_moves == 0)
    connection.execute(delete(games).where(games.c.id.in_(own), ~shared))


def _in_a_library(*conditions: ColumnElement[bool]) -> ColumnElement[bool]:
    return exists().where(entries.c.game_id == games.c.id, *conditions)


def _entries(connection: Connection, query: Select[Any]) -> Iterator[Entry]:
    return (Entry(**row) for row in connection.execute(query).mappings().all())


def _insert(
    connection: Connection, new: dict[str, GameRows], owner: dict[str, Any], now: datetime
) -> int:
    by_id = {new_game_id(): rows for rows in new.values()}
    common = {"version": 1, "source": owner["source"], "created_at": now, "updated_at": now}
    added = connection.execute(
        insert(games).returning(*games.c["public_id", "id"]),
        [rows.game | common | {"public_id": each} for each, rows in by_id.items()],
    )
    keys = {row.public_id: row.id for row in added}
    by_key = {keys[each]: rows for each, rows in by_id.items()}
    # Another request may be storing the same games.
    entered = connection.execute(
        upsert(connection, entries).on_conflict_do_nothing().returning(*entries.c["id", "game_id"]),
        [rows.entry | owner | {"game_id": key} for key, rows in by_key.items()],
    ).all()
    if twins := by_key.keys() - {row.game_id for row in entered}:
        connection.execute(delete(games).where(games.c.id.in_(twins)))
    seats, positions = [], []
    for row in entered:
        seats += _player_rows(row.game_id, by_key[row.game_id])
        positions += _phase_rows(owner["profile_id"], row.id, by_key[row.game_id].phases)
    if entered:
        connection.execute(insert(players), seats)
        connection.execute(insert(phases), positions)
    return len(entered)


def _summary(game: Game) -> dict[str, Any]:
    names = {f"{color}_words": name_words(seat.name) for color, seat in game.seats.items()}
    return names | {"result": (game.outcome.winner or "draw") if game.outcome else NO_RESULT}


def _player_rows(key: int, rows: GameRows) -> list[dict[str, Any]]:
    return [{"game_id": key, "color": color, "name": name} for color, name in rows.names.items()]


def _phase_rows(profile_id: int, entry_id: int, keys: dict[int, str]) -> list[dict[str, Any]]:
    return [
        {"owner_id": profile_id, "phase": phase, "entry_id": entry_id, "positions": positions}
        for phase, positions in keys.items()
    ]
