"""The library's games as PDN."""

from collections.abc import Iterator, Sequence

from sqlalchemy import Connection, select

from damka.pdn import Game
from damka.pdn.tags import write_result
from damka.rules import rule_set
from damka.store.database import Database
from damka.store.games import COLUMNS, GameRecord
from damka.store.tables.games import games
from damka.store.tables.library import entries

from .filing import fingerprint
from .search import SOURCES

_BATCH = 200


def pdn_of(record: GameRecord) -> str:
    """A game's text: as it was imported or saved, or made from the moves of one played here."""
    return record.pdn or str(Game.from_board(record.board(), played_tags(record)))


def export(db: Database, game_ids: Sequence[int]) -> Iterator[str]:
    """The text of many games, piece by piece. No connection is held between the pieces."""
    for at in range(0, len(game_ids), _BATCH):
        batch = select(*COLUMNS).where(games.c.id.in_(game_ids[at : at + _BATCH]))
        with db.read() as connection:
            rows = connection.execute(batch.order_by(games.c.id)).all()
        yield "".join(pdn_of(GameRecord(*row)) + "\n" for row in rows)


def played_tags(record: GameRecord) -> dict[str, str]:
    """The tags of a game that was played here."""
    names = {"white": record.white, "black": record.black}
    if record.level:
        names["black" if record.color == "white" else "white"] = f"Damka ({record.level})"
    tags = {
        "Event": "Casual game",
        "Site": "Damka",
        "Date": f"{record.played_on or record.created_at:%Y.%m.%d}",
        "Round": "-",
        "White": names["white"] or "?",
        "Black": names["black"] or "?",
        "Result": write_result(rule_set(record.variant), record.result),
    }
    return tags | ({"Termination": record.reason} if record.reason else {})


def played_fingerprints(connection: Connection, profile_id: int) -> set[str]:
    """The fingerprints that the games played here would have, if exported and imported again."""
    played = (
        select(*COLUMNS)
        .join_from(entries, games)
        .where(entries.c.profile_id == profile_id, ~entries.c.deleted)
        .where(entries.c.source.in_(SOURCES["played"]))
    )
    records = (GameRecord(*row) for row in connection.execute(played))
    return {
        fingerprint(each.variant, each.start_fen, each.moves, played_tags(each), [])
        for each in records
    }
