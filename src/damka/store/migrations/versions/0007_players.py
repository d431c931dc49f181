"""Each game once, with a row for each of its players.

Until now every player had a copy in `games`, and a game played here a third in `plays`. Each copy
becomes an entry of its profile's library and keeps its id, which reviews and the index refer to.
"""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

from damka.rules import Board
from damka.store.schema import Id, Timestamp, profile_column
from damka.store.search_keys import name_words

revision = "0007"
down_revision = "0006"

_REBUILT = ("reviewed_moves", "library_phases", "library_entries", "plays", "games")
_PLAYED = "('computer', 'local', 'friend')"


def upgrade() -> None:
    for name in _REBUILT:
        op.execute(f"CREATE TABLE old_{name} AS SELECT * FROM {name}")
        op.drop_table(name)
    games, players = _games(), _players()
    _library()
    _copy_games()
    _copy_library()
    if op.get_bind().dialect.name == "postgresql":
        for name in ("games", "library_entries"):
            op.execute(
                f"SELECT setval(pg_get_serial_sequence('{name}', 'id'), max(id)) FROM {name}"
            )
    _copy_plays(games, players)
    _copy_other_players()
    _spell_names()
    for name in _REBUILT:
        op.drop_table(f"old_{name}")


def _partial_index(table: str, name: str, column: str, condition: str) -> None:
    where = sa.text(condition)
    op.create_index(
        f"ix_{table}_{name}", table, [column], sqlite_where=where, postgresql_where=where
    )


def _owned_by(table: str, name: str, **options: Any) -> sa.Column[int]:
    owner = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(name, Id, owner, nullable=False, **options)


def _games() -> sa.Table:
    games = op.create_table(
        "games",
        sa.Column("id", Id, primary_key=True),
        sa.Column("public_id", sa.String(16), nullable=False, index=True, unique=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("source", sa.String(16), nullable=False),
        sa.Column("variant", sa.String(32), nullable=False),
        sa.Column("start_fen", sa.Text),
        sa.Column("moves", sa.Text, nullable=False),
        sa.Column("half_moves", sa.Integer, nullable=False),
        sa.Column("result", sa.String(5)),
        sa.Column("reason", sa.String(32)),
        sa.Column("played_on", sa.Date),
        sa.Column("pdn", sa.Text),
        sa.Column("state", sa.Text),
        sa.Column("engine_help", sa.Boolean, nullable=False),
        sa.Column("watchers", sa.Boolean, nullable=False),
        sa.Column("due_at", Timestamp),
        sa.Column("created_at", Timestamp, nullable=False),
        sa.Column("updated_at", Timestamp, nullable=False),
    )
    _partial_index("games", "due_at", "due_at", "due_at IS NOT NULL")
    _partial_index("games", "unplayed", "created_at", "state IS NOT NULL AND half_moves = 0")
    return games


def _players() -> sa.Table:
    players = op.create_table(
        "players",
        _owned_by("games", "game_id", primary_key=True),
        sa.Column("color", sa.String(5), primary_key=True),
        sa.Column("profile_id", Id, sa.ForeignKey("profiles.id", ondelete="SET NULL")),
        sa.Column("name", sa.Text),
        sa.Column("level", sa.String(16)),
    )
    _partial_index("players", "profile_id", "profile_id", "profile_id IS NOT NULL")
    return players


def _library() -> None:
    op.create_table(
        "library_entries",
        sa.Column("id", Id, primary_key=True),
        profile_column(),
        _owned_by("games", "game_id"),
        sa.Column("deleted_at", Timestamp),
        sa.Column("fingerprint", sa.String(64)),
        sa.Column("source", sa.String(16), nullable=False),
        sa.Column("variant", sa.String(32), nullable=False),
        sa.Column("result", sa.String(5), nullable=False),
        sa.Column("first_day", sa.Date),
        sa.Column("last_day", sa.Date),
        sa.Column("white_words", sa.Text, nullable=False),
        sa.Column("black_words", sa.Text, nullable=False),
        sa.Column("date", sa.Text, nullable=False),
        sa.Column("event", sa.Text, nullable=False),
        sa.Column("last_fen", sa.Text),
        sa.Index("ix_library_entries_profile_id", "profile_id", "id"),
        sa.Index("ix_library_entries_game_id", "game_id", "profile_id", unique=True),
        sa.Index("ix_library_entries_fingerprint", "profile_id", "fingerprint", unique=True),
        sqlite_autoincrement=True,
    )
    _partial_index("library_entries", "deleted_at", "deleted_at", "deleted_at IS NOT NULL")
    _partial_index("library_entries", "unindexed", "profile_id", "last_fen IS NULL")
    op.create_table(
        "library_phases",
        sa.Column("owner_id", Id, primary_key=True),
        sa.Column("phase", sa.Integer, primary_key=True),
        _owned_by("library_entries", "entry_id", primary_key=True),
        sa.Column("positions", sa.Text, nullable=False),
        sa.Index("ix_library_phases_entry_id", "entry_id"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "reviewed_moves",
        _owned_by("library_entries", "entry_id", primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("verdict", sa.Text, nullable=False),
    )


def _copy_games() -> None:
    same = (
        "id, public_id, source, variant, start_fen, moves, half_moves, result, reason, played_on, "
        "pdn, created_at, updated_at"
    )
    op.execute(f"""
        INSERT INTO games ({same}, version, engine_help, watchers)
        SELECT {same}, 1, source <> 'friend', source = 'friend' FROM old_games
        WHERE id IN (SELECT min(id) FROM old_games GROUP BY public_id)""")


def _copy_library() -> None:
    # An unfinished game's index could be a move behind, and such games now have none.
    op.execute(f"""
        INSERT INTO library_entries (
            id, profile_id, game_id, deleted_at, fingerprint, source, variant, result,
            first_day, last_day, white_words, black_words, date, event, last_fen)
        SELECT o.id, o.profile_id, g.id, o.deleted_at, o.fingerprint, o.source, o.variant,
            coalesce(o.result, 'none'), e.first_day, e.last_day, o.white, o.black,
            coalesce(e.date, ''), coalesce(e.event, ''),
            CASE WHEN o.result IS NOT NULL OR o.source NOT IN {_PLAYED} THEN e.last_fen END
        FROM old_games o JOIN games g ON g.public_id = o.public_id
        LEFT JOIN old_library_entries e ON e.game_id = o.id""")
    op.execute("""
        INSERT INTO library_phases (owner_id, phase, entry_id, positions)
        SELECT owner_id, phase, game_id, positions FROM old_library_phases
        WHERE game_id IN (SELECT id FROM library_entries WHERE last_fen IS NOT NULL)""")
    op.execute("""
        INSERT INTO reviewed_moves (entry_id, number, verdict)
        SELECT game_id, number, verdict FROM old_reviewed_moves""")


def _copy_plays(games: sa.Table, players: sa.Table) -> None:
    connection = op.get_bind()
    plays = sa.text("SELECT profile_id, guest_id, state, due_at, updated_at FROM old_plays")
    for play in connection.execute(plays.columns(due_at=Timestamp, updated_at=Timestamp)).all():
        state = json.loads(play.state)
        row = _game_row(state) | {"due_at": play.due_at, "updated_at": play.updated_at}
        recorded = games.update().where(games.c.public_id == state["id"]).values(row)
        key = connection.scalar(recorded.returning(games.c.id))
        if key is None:
            new = games.insert().values(**row, public_id=state["id"], created_at=play.updated_at)
            key = connection.scalar(new.returning(games.c.id))
        rows = _player_rows(state, {play.profile_id, play.guest_id})
        connection.execute(players.insert(), [each | {"game_id": key} for each in rows])


def _game_row(state: dict[str, Any]) -> dict[str, Any]:
    outcome, with_friend = state["outcome"], state["opponent"] == "friend"
    rest = {name: state[name] for name in ("offer", "declined", "rematch_id", "clock", "coach")}
    return {
        "version": state["version"],
        "source": state["opponent"],
        "variant": state["variant"],
        "start_fen": None if state["fen"] == Board(state["variant"]).fen() else state["fen"],
        "moves": " ".join(state["moves"]),
        "half_moves": len(state["moves"]),
        "result": outcome and (outcome["winner"] or "draw"),
        "reason": outcome and outcome["reason"],
        "state": json.dumps(rest, ensure_ascii=False),
        "engine_help": not with_friend,
        "watchers": with_friend,
    }


def _player_rows(state: dict[str, Any], profile_ids: set[int]) -> list[dict[str, Any]]:
    rows = []
    for color in ("white", "black"):
        if seat := state["seats"].get(color):
            owner = seat["profile_id"] if seat["profile_id"] in profile_ids else None
            rows.append({"color": color, "profile_id": owner, "name": seat["name"], "level": None})
        elif state["level"]:
            rows.append({"color": color, "profile_id": None, "name": None, "level": state["level"]})
    return rows


def _copy_other_players() -> None:
    for color in ("white", "black"):
        op.execute(f"""
            INSERT INTO players (game_id, color, name)
            SELECT g.id, '{color}', o.{color} FROM old_games o JOIN games g ON g.id = o.id
            WHERE g.state IS NULL""")


def _spell_names() -> None:
    """Neither database can fold case and accents as the search does."""
    connection = op.get_bind()
    spellings = op.create_table(
        "old_names", sa.Column("name", sa.Text, primary_key=True), sa.Column("words", sa.Text)
    )
    names = sa.text("SELECT white FROM old_games UNION SELECT black FROM old_games")
    rows = [{"name": name, "words": name_words(name)} for name in connection.scalars(names)]
    op.bulk_insert(spellings, rows)
    op.execute("""
        UPDATE library_entries SET
            white_words = (SELECT words FROM old_names WHERE name = white_words),
            black_words = (SELECT words FROM old_names WHERE name = black_words)""")
    op.drop_table("old_names")
