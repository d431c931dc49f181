"""Queries on tournaments, which are loaded and saved as `Tournament` values."""

import json
from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from damka.tournament.tournament import Leg, Online, Opening, Pairing, Player, Round, Tournament

from .database import upsert
from .tables import tournament_games, tournament_seats, tournaments

_FIND = select(*tournaments.c["id", "profile_id", "version", "state"]).where(
    tournaments.c.public_id == bindparam("id")
)
_SEATS = select(*tournament_seats.c["player", "profile_id"]).where(
    tournament_seats.c.tournament_id == bindparam("key")
)
_VERSION = select(tournaments.c.version).where(tournaments.c.public_id == bindparam("id"))
_DUE = select(tournaments.c.public_id).where(tournaments.c.due_at <= bindparam("now"))


class Record(NamedTuple):
    """A game's moves."""

    fen: str | None
    moves: list[str]


def find(connection: Connection, tournament_id: str, *, lock: bool = False) -> Tournament | None:
    """With `lock`, nobody else changes it until the transaction ends."""
    if not tournament_id.isalnum():
        return None
    query = _FIND.with_for_update(key_share=True) if lock else _FIND
    if (row := connection.execute(query, {"id": tournament_id}).first()) is None:
        return None
    tournament = from_state(row.state, tournament_id, row.profile_id, row.version)
    seats = {seat.player: seat.profile_id for seat in connection.execute(_SEATS, {"key": row.id})}
    for player in tournament.players:
        player.profile_id = seats.get(player.id)
    return tournament


def add(connection: Connection, tournament: Tournament, now: datetime) -> None:
    fixed = {"public_id": tournament.id, "profile_id": tournament.owner, "created_at": now}
    statement = insert(tournaments).values(fixed | _row(tournament)).returning(tournaments.c.id)
    _save_seats(connection, connection.execute(statement).scalar_one(), tournament)


def save(connection: Connection, tournament: Tournament, due_at: datetime | None) -> bool:
    """Store its next version, unless the one that it was made from is no longer the latest."""
    same = [tournaments.c.public_id == tournament.id, tournaments.c.version == tournament.version]
    tournament.version += 1
    statement = update(tournaments).where(*same).values(_row(tournament) | {"due_at": due_at})
    if (key := connection.scalar(statement.returning(tournaments.c.id))) is not None:
        _save_seats(connection, key, tournament)
    return key is not None


def snapshot(tournament: Tournament) -> object:
    """All that `save` would store, by which to tell whether a tournament has changed."""
    return _row(tournament), [player.profile_id for player in tournament.players]


def remove(connection: Connection, tournament_id: str) -> None:
    connection.execute(delete(tournaments).where(tournaments.c.public_id == tournament_id))


def organised_by(connection: Connection, profile_id: int) -> int:
    own = select(func.count()).where(tournaments.c.profile_id == profile_id)
    return connection.execute(own).scalar_one()


def played_by(connection: Connection, profile_id: int) -> Sequence[str]:
    """The ids of those that a profile plays in, the latest first."""
    query = select(tournaments.c.public_id).join(tournament_seats)
    own = query.where(tournament_seats.c.profile_id == profile_id)
    return connection.scalars(own.order_by(tournaments.c.id.desc())).all()


def of_profile(connection: Connection, profile_id: int) -> Sequence[str]:
    """The ids of those that a profile organises or plays in, the latest first."""
    seated = select(tournament_seats.c.tournament_id).filter_by(profile_id=profile_id)
    own = (tournaments.c.profile_id == profile_id) | tournaments.c.id.in_(seated)
    query = select(tournaments.c.public_id).where(own).order_by(tournaments.c.id.desc())
    return connection.scalars(query).all()


def due(connection: Connection, now: datetime) -> Sequence[str]:
    return connection.scalars(_DUE, {"now": now}).all()


def version_of(connection: Connection, tournament_id: str) -> int | None:
    return connection.scalar(_VERSION, {"id": tournament_id}) if tournament_id.isalnum() else None


def save_record(
    connection: Connection, tournament_id: str, where: tuple[int, int, int], record: Record
) -> None:
    """`where` is the game's round, its board, and its number there."""
    key = dict(zip(("round", "place", "number"), where, strict=True))
    moves = {"start_fen": record.fen, "moves": " ".join(record.moves)}
    row = upsert(connection, tournament_games).values(
        tournament_id=_key_of(tournament_id), **key, **moves
    )
    connection.execute(
        row.on_conflict_do_update(index_elements=["tournament_id", *key], set_=moves)
    )


def records(connection: Connection, tournament_id: str) -> dict[tuple[int, int, int], Record]:
    own = select(tournament_games).filter_by(tournament_id=_key_of(tournament_id))
    return {
        (row.round, row.place, row.number): Record(row.start_fen, row.moves.split())
        for row in connection.execute(own)
    }


def from_state(text: str, tournament_id: str, owner: int, version: int) -> Tournament:
    """From the column `state`. None of its players has a profile yet."""
    state = json.loads(text)
    state |= {
        "online": state["online"] and Online(**state["online"]),
        "openings": [Opening(**each) for each in state["openings"]],
        "players": [Player(**each) for each in state["players"]],
        "rounds": [_round(**each) for each in state["rounds"]],
        "next_round_at": state["next_round_at"] and datetime.fromisoformat(state["next_round_at"]),
    }
    return Tournament(id=tournament_id, owner=owner, version=version, **state)


def _key_of(tournament_id: str) -> Any:
    return select(tournaments.c.id).filter_by(public_id=tournament_id).scalar_subquery()


def _save_seats(connection: Connection, key: int, tournament: Tournament) -> None:
    seats = {(each.id, each.profile_id) for each in tournament.players if each.profile_id}
    if seats != {*map(tuple, connection.execute(_SEATS, {"key": key}))}:
        connection.execute(delete(tournament_seats).filter_by(tournament_id=key))
        if rows := [{"tournament_id": key, "player": p, "profile_id": id_} for p, id_ in seats]:
            connection.execute(insert(tournament_seats), rows)


def _row(tournament: Tournament) -> dict[str, Any]:
    state = json.dumps(tournament, ensure_ascii=False, separators=(",", ":"), default=_plain)
    return {"version": tournament.version, "state": state}


def _plain(value: object) -> object:
    """What has a column of its own stays out of the JSON."""
    match value:
        case datetime():
            return value.isoformat()
        case Tournament():
            return _without(value, "id", "owner", "version")
        case Player():
            return _without(value, "profile_id")
    return vars(value)


def _without(value: object, *names: str) -> dict[str, Any]:
    return {name: each for name, each in vars(value).items() if name not in names}


def _round(boards: list[Any], paired_at: str, **fields: Any) -> Round:
    pairings = [Pairing([Leg(**leg) for leg in board["legs"]]) for board in boards]
    return Round(pairings, datetime.fromisoformat(paired_at), **fields)
