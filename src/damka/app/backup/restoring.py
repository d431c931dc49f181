"""Restoring a backup: all of it is checked first, and only then stored, a few rows at a time.

It merges, and takes nothing away. It may be stopped at any step, and restoring again adds the rest.
"""

import json
import pickle
from collections.abc import Callable, Generator, Iterator, Sequence
from tempfile import TemporaryFile
from typing import IO, Any

from sqlalchemy import Connection

from damka.errors import ConflictError
from damka.rules import RulesError
from damka.store import backup, profiles
from damka.store.profiles import Profile
from damka.store.puzzles import lock_player
from damka.store.search import Matches, Query
from damka.store.tables import NAME_LENGTH

from ..context import App
from . import games, teaching, tournaments, training
from .archive import Archive, checking
from .merging import WHOLE, Part, RestoreReport, Target
from .row import Row

MOST_AWAITING = 100
"""Games in which the computer is to move. A real backup has one or two, and each is a search."""
_BATCH_ROWS = 100
_BATCH_BYTES = 200_000
_MOST_BATCH_BYTES = 64 * 2**20


def _read_name(row: Row) -> str | None:
    return row.label("name", NAME_LENGTH) if row.has("name") else None


def _take_name(connection: Connection, target: Target, names: Sequence[str]) -> None:
    """Only a local profile that has no name takes the backup's, if that is free."""
    if target.profile.local and target.profile.name is None:
        taken = {(each.name or "").casefold() for each in profiles.local_profiles(connection)}
        if names[0].casefold() not in taken:
            profiles.rename(connection, target.profile.id, names[0])
            target.report.name = names[0]


PARTS = {
    # The games are first, since other rows name them.
    "games": Part(games.read_game, games.merge_games),
    "reviewed_moves": Part(games.read_verdict, games.merge_reviews, together="game_id"),
    "repertoire_positions": Part(games.read_card, games.merge_repertoires, together="game_id"),
    "solved_exercises": Part(training.read_exercise, training.merge_exercises),
    "course_records": Part(training.read_course, training.merge_courses),
    "player_ratings": Part(training.read_rating, training.merge_ratings),
    "puzzle_results": Part(training.read_puzzle, training.merge_puzzles),
    "puzzle_runs": Part(training.read_run, training.merge_runs),
    "mistakes": Part(training.read_mistake, training.merge_mistakes),
    "error_causes": Part(training.read_cause, training.merge_causes, together=WHOLE),
    "ladder_results": Part(training.read_result, training.merge_results),
    "lessons": Part(teaching.read_lesson, teaching.merge_lessons),
    "exercises": Part(teaching.read_exercise, teaching.merge_exercises, together=WHOLE),
    "tournaments": Part(tournaments.read_tournament, tournaments.merge_tournaments),
    "tournament_games": Part(tournaments.read_record, tournaments.merge_records),
    "profiles": Part(_read_name, _take_name),
}

_TIES = ("classes", "pupils", "homework", "homework_work", "homework_mistakes", "tournament_seats")
NOT_RESTORED = {
    "players": "a game's row in the backup names its players",
    "library_entries": "a game's row in the backup has its entry",
    "library_phases": "it is worked out from the games",
    "accounts": "a backup has no password, and signs nobody in",
    "sessions": "a backup signs nobody in",
    "rates": "it belongs to the server",
    "puzzle_ratings": "it belongs to the server",
    **dict.fromkeys(_TIES, "it ties the profile to other people, who have not agreed"),
}
"""Every other table, with the reason. A test holds both lists to the schema."""


def restore(
    app: App, profile: Profile, file: IO[bytes], allow: Callable[[int], None] = lambda _size: None
) -> Generator[RestoreReport, None, None]:
    """Restore step by step, with the report so far after each. The first step only opens the file.

    `allow` is told how many bytes there are to read, and may raise to refuse them.
    """
    with app.db.read() as connection:
        archive = Archive(file, backup.revision(connection))
    allow(archive.unpacked_bytes)
    report = RestoreReport(had_ties=any(map(archive.counts.get, _TIES)))
    target = Target(profile, app.now(), report)
    yield report
    # What has been checked waits in a file, since a large library would not fit in memory.
    with TemporaryFile() as spool:
        batches = 0
        for table, batch in _within_limits(app, target, _checked(archive, report)):
            if batch:
                pickle.dump((table, batch), spool)
                batches += 1
            yield report
        spool.seek(0)
        for number in range(1, batches + 1):
            table, batch = pickle.load(spool)
            with app.db.write_batch() as connection:
                lock_player(connection, profile.id)
                PARTS[table].merge(connection, target, batch)
            while target.changed:
                app.announce(target.changed.pop())
            report.stage, report.fraction = "storing", number / batches
            yield report
    report.stage, report.fraction = "done", 1
    yield report


def _checked(archive: Archive, report: RestoreReport) -> Iterator[tuple[str, list[Any]]]:
    """Each table's rows in batches. An empty batch only says that the work goes on."""
    done, notes = 0, dict[object, str]()
    for table, part in PARTS.items():
        batch, size, group = list[Any](), 0, None
        for number, line in enumerate(archive.lines(table), 1):
            with checking(f"{table}.jsonl", number):
                row = Row(json.loads(line), notes)
                is_bound = part.together and row.data.get(part.together) == group
                if is_bound and size > _MOST_BATCH_BYTES:
                    raise ValueError("too many rows belong together")
                value, group = part.read(row), row.data.get(part.together or "")
            if not is_bound and (len(batch) >= _BATCH_ROWS or size > _BATCH_BYTES):
                yield table, batch
                batch, size = [], 0
            elif number % _BATCH_ROWS == 0:
                yield table, []
            batch += [] if value is None else [value]
            size, done = size + len(line), done + len(line)
            report.fraction = done / archive.unpacked_bytes
        if batch:
            yield table, batch


def _within_limits(
    app: App, target: Target, batches: Iterator[tuple[str, list[Any]]]
) -> Iterator[tuple[str, list[Any]]]:
    with app.db.read() as connection:
        room = app.most_games - Matches(connection, target.profile.id, Query()).count()
    awaiting = 0
    for table, batch in batches:
        if table == "games" and batch:
            with app.db.read() as connection:
                room -= (new := games.new_games(connection, target, batch))
            if new and room < 0:
                message = f"A library holds at most {app.most_games:,} games. Nothing was restored."
                raise ConflictError(message, "backup_does_not_fit", limit=app.most_games)
            played = (each.game for each in batch if isinstance(each, games.PlayedGame))
            awaiting += sum(game.awaits() is not None for game in played)
            if awaiting > MOST_AWAITING:
                message = f"The backup has over {MOST_AWAITING} games with the computer to move."
                raise RulesError(message, "backup_damaged", part="games.jsonl", line=None)
        yield table, batch
