"""Queries on games that are played here, which are loaded and saved as `Game` values."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import (
    Boolean,
    Connection,
    Text,
    bindparam,
    cast,
    delete,
    exists,
    func,
    insert,
    literal_column,
    select,
    text,
    update,
)

from damka.play.clock import Clock
from damka.play.game import Coaching, Fixture, Game, Offer, Seat
from damka.rules import Outcome

from .tables import entries, games, players

_STATE_FIELDS = (
    "offer",
    "declined",
    "rematch_id",
    "clock",
    "coach",
    "utc_offset",
    "request_keys",
    "helped",
    "fixture",
)
_OWN_ENTRY = (entries.c.game_id == games.c.id) & (entries.c.profile_id == players.c.profile_id)
_FIND = (
    select(
        *games.c["id", "public_id", "version", "variant", "start_fen", "moves", "result", "reason"],
        *games.c["state", "engine_help", "watchers"],
        *players.c["color", "profile_id", "name", "level"],
        entries.c.deleted_at,
    )
    .select_from(games.join(players).outerjoin(entries, _OWN_ENTRY))
    .where(games.c.public_id == bindparam("id"), games.c.state.is_not(None))
)
_IS_INDEXED = literal_column(
    "EXISTS (SELECT 1 FROM library_entries WHERE game_id = games.id AND last_fen IS NOT NULL)",
    Boolean,
)
_SAVE = (
    update(games)
    .where(games.c.public_id == bindparam("key"), games.c.version == bindparam("old"))
    .returning(games.c.id, _IS_INDEXED)
)
_ADD, _ADD_PLAYERS = insert(games).returning(games.c.id), insert(players)
# As one row, since SQLite's driver gives up the interpreter for each.
_VERSIONS = select(
    func.aggregate_strings(games.c.public_id + " " + cast(games.c.version, Text), " ")
).where(games.c.public_id.in_(bindparam("ids")))
_DUE = select(games.c.public_id).where(games.c.due_at <= bindparam("now")).order_by(games.c.due_at)


@dataclass(frozen=True)
class StoredGame:
    """A game's rows: one for each player, with the game's columns and the player's entry."""

    rows: Sequence[Any]

    @property
    def key(self) -> int:
        return int(self.rows[0].id)

    @property
    def is_deleted(self) -> bool:
        """Whether every player has deleted it. A tournament's game is still the tournament's."""
        is_unwanted = all(row.deleted_at for row in self.rows if row.profile_id)
        return is_unwanted and not self.game().fixture

    def game(self) -> Game:
        row = self.rows[0]
        state = json.loads(row.state)
        return Game(
            row.variant,
            row.start_fen,
            {each.color: Seat(each.profile_id, each.name, each.level) for each in self.rows},
            row.engine_help,
            row.watchers,
            state["clock"] and _clock(**state["clock"]),
            state["coach"] and _coaching(**state["coach"]),
            row.public_id,
            row.version,
            row.moves.split(),
            row.result and Outcome(None if row.result == "draw" else row.result, row.reason),
            state["offer"] and Offer(**state["offer"]),
            state["declined"] and Offer(**state["declined"]),
            state["rematch_id"],
            state.get("utc_offset"),
            state.get("request_keys", []),
            # Release 1 did not note help, so its games cannot be vouched for.
            state.get("helped", True),
            state.get("fixture") and _fixture(**state["fixture"]),
        )


def find(connection: Connection, game_id: str) -> StoredGame | None:
    if not game_id.isalnum():
        return None
    rows = connection.execute(_FIND, {"id": game_id}).all()
    return StoredGame(rows) if rows else None


def add(connection: Connection, game: Game, now: datetime, due_at: datetime | None) -> None:
    fixed = {
        "public_id": game.id,
        "source": game.opponent,
        "variant": game.variant,
        "start_fen": game.fen,
        "engine_help": game.engine_help,
        "watchers": game.watchers,
        "created_at": now,
    }
    added = connection.execute(_ADD, fixed | _row(game, now, due_at))
    _add_players(connection, added.scalar_one(), game)


def save(
    connection: Connection, game: Game, now: datetime, due_at: datetime | None
) -> tuple[int, bool] | None:
    """Store the next version of a game, unless the one before it is no longer the latest.

    Gives its key, and whether its earlier positions are in the libraries' index.
    """
    which = {"key": game.id, "old": game.version - 1}
    saved = connection.execute(_SAVE, which | _row(game, now, due_at)).first()
    return (saved[0], saved[1]) if saved else None


def save_players(connection: Connection, key: int, game: Game) -> None:
    connection.execute(delete(players).where(players.c.game_id == key))
    _add_players(connection, key, game)


def versions(connection: Connection, game_ids: Collection[str]) -> dict[str, int]:
    words = (connection.scalar(_VERSIONS, {"ids": list(game_ids)}) or "").split()
    return dict(zip(words[::2], map(int, words[1::2]), strict=True))


def unfinished(connection: Connection, profile_id: int, limit: int) -> Sequence[str]:
    """The ids of a profile's games that have begun and not ended, the latest first.

    A game has begun once it is in the profile's library, or another person has joined it.
    """
    kept = exists().where(
        entries.c.game_id == games.c.id,
        entries.c.profile_id == profile_id,
        entries.c.deleted_at.is_(None),
    )
    joined = exists().where(players.c.game_id == games.c.id, players.c.profile_id != profile_id)
    query = select(games.c.public_id).where(
        _played_by(profile_id), games.c.result.is_(None), kept | joined
    )
    return connection.scalars(query.order_by(games.c.updated_at.desc()).limit(limit)).all()


def invitations(connection: Connection, profile_id: int, limit: int) -> Sequence[str]:
    """The ids of a profile's games whose second seat is free, the latest first."""
    seated = select(func.count()).where(players.c.game_id == games.c.id).scalar_subquery()
    query = select(games.c.public_id).where(_played_by(profile_id), games.c.watchers, seated == 1)
    return connection.scalars(query.order_by(games.c.updated_at.desc()).limit(limit)).all()


def running_with_friends(connection: Connection, profile_id: int) -> Sequence[str]:
    """The ids of a profile's friend games that have not ended, with its invitations."""
    running = games.c.watchers & games.c.result.is_(None)
    query = select(games.c.public_id).where(_played_by(profile_id), running)
    return connection.scalars(query).all()


def remove(connection: Connection, game: Game) -> bool:
    """Delete a game for good. False if this version of it is no longer the latest."""
    same = (games.c.public_id == game.id) & (games.c.version == game.version)
    return bool(connection.execute(delete(games).where(same)).rowcount)


def remove_entry(connection: Connection, game_id: str, profile_id: int) -> None:
    """Take a game out of the library of a profile that no longer plays it."""
    key = select(games.c.id).where(games.c.public_id == game_id).scalar_subquery()
    own = (entries.c.game_id == key) & (entries.c.profile_id == profile_id)
    connection.execute(delete(entries).where(own))


def shared(connection: Connection, profile_id: int) -> Sequence[str]:
    """The ids of the games that a profile has with another, or with a tournament's player who is
    still only a name."""
    is_named = players.c.profile_id.is_(None) & players.c.name.is_not(None)
    is_other = (players.c.profile_id != profile_id) | is_named
    other = exists().where(players.c.game_id == games.c.id, is_other)
    return connection.scalars(select(games.c.public_id).where(_played_by(profile_id), other)).all()


def due(connection: Connection, now: datetime) -> Sequence[str]:
    """The ids of the games that a server should have looked at by `now`."""
    return connection.scalars(_DUE, {"now": now}).all()


def claim(
    connection: Connection, game_ids: Sequence[str], now: datetime, until: datetime
) -> Sequence[str]:
    """Keep other servers off these games for a while. Returns those that were still unclaimed."""
    free = select(games.c.id).where(games.c.public_id.in_(game_ids), games.c.due_at <= now)
    statement = update(games).where(games.c.id.in_(free.with_for_update(skip_locked=True)))
    return connection.scalars(statement.values(due_at=until).returning(games.c.public_id)).all()


def idle_and_unindexed(connection: Connection, before: datetime, limit: int) -> Sequence[str]:
    """The ids of games that are not in the index of positions, and untouched since `before`.

    They stay so until the transaction ends.
    """
    query = select(games.c.public_id).join_from(entries, games).where(entries.c.last_fen.is_(None))
    idle = query.where(games.c.updated_at < before).limit(limit)
    return connection.scalars(idle.with_for_update(of=games)).all()


def purge_unplayed(connection: Connection, before: datetime, limit: int) -> int:
    """Remove up to `limit` games with no moves, untouched since `before`. Returns how many."""
    unplayed = text("state IS NOT NULL AND half_moves = 0")  # As its index spells it.
    batch = select(games.c.id).where(unplayed, games.c.updated_at < before).limit(limit)
    return connection.execute(delete(games).where(games.c.id.in_(batch))).rowcount


def _played_by(profile_id: int) -> Any:
    return games.c.id.in_(select(players.c.game_id).where(players.c.profile_id == profile_id))


def _add_players(connection: Connection, key: int, game: Game) -> None:
    rows = [{"game_id": key, "color": color, **vars(seat)} for color, seat in game.seats.items()]
    connection.execute(_ADD_PLAYERS, rows)


def _row(game: Game, now: datetime, due_at: datetime | None) -> dict[str, Any]:
    state = {name: getattr(game, name) for name in _STATE_FIELDS}
    return {
        "version": game.version,
        "moves": " ".join(game.moves),
        "half_moves": len(game.moves),
        "result": game.outcome and (game.outcome.winner or "draw"),
        "reason": game.outcome and game.outcome.reason,
        "state": json.dumps(state, ensure_ascii=False, default=_plain),
        "due_at": due_at,
        "updated_at": now,
    }


def _plain(value: object) -> object:
    return value.isoformat() if isinstance(value, datetime) else vars(value)


def _clock(running: list[Any] | None, **fields: Any) -> Clock:
    since = (running[0], datetime.fromisoformat(running[1])) if running else None
    return Clock(running=since, **fields)


def _fixture(move_by: str | None, arrived: list[Any], **fields: Any) -> Fixture:
    deadline = datetime.fromisoformat(move_by) if move_by else None
    return Fixture(move_by=deadline, arrived=tuple(arrived), **fields)


def _coaching(grades: dict[str, Any], **fields: Any) -> Coaching:
    return Coaching({int(number): grade for number, grade in grades.items()}, **fields)
