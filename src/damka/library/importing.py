"""Importing a file: it is read to its end first, and only then stored, a few games at a time."""

import json
import subprocess
import sys
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from damka.pdn import PdnError
from damka.pdn.reader import mostly_fail
from damka.store.database import Database

from . import reading, search
from .exporting import played_fingerprints
from .pacing import short_write
from .storing import add_games

Stage = Literal["reading", "storing", "asking", "done"]


@dataclass(frozen=True)
class Options:
    encoding: str | None = None
    keep_partial: bool = False
    """Store a bad game too, with its moves up to the bad one."""
    confirmed: bool = False
    """Store the good games even if most of the file's games fail."""


@dataclass
class Report:
    stage: Stage = "reading"
    fraction: float = 0
    games: int = 0
    added: int = 0
    duplicates: int = 0
    failed: int = 0
    partial: int = 0
    mostly_failed: bool = False
    problems: list[dict[str, Any]] = field(default_factory=list)


def import_file(
    db: Database, profile_id: int, file: Path, options: Options
) -> Generator[Report, None, None]:
    """Import step by step, with the report so far after each. It writes a spool beside `file`.

    It may be closed or killed at any step: a game is stored whole or not at all, and importing the
    file again adds the rest. Raises `PdnError` if the file is not PDN, or would not fit.
    """
    report, spool, spooled = Report(), file.with_suffix(".spool"), 0
    with closing(_read_in_child(file, spool, options)) as states:
        for state in states:
            report.fraction, report.games, spooled = state.fraction, state.games, state.spooled
            report.failed, report.partial = state.failed, state.partial
            report.problems += state.problems
            yield report
    report.mostly_failed = report.games > 1 and mostly_fail(report.failed, report.games)
    if report.mostly_failed and spooled and not options.confirmed:
        report.stage = "asking"
    else:
        report.stage = "storing"
        for _ in _store(db, profile_id, spool, report):
            report.fraction = (report.added + report.duplicates) / spooled
            yield report
        report.stage = "done"
    yield report


def _store(db: Database, profile_id: int, spool: Path, report: Report) -> Iterator[None]:
    with db.read() as connection:
        played = played_fingerprints(connection, profile_id)
        room = reading.MAX_GAMES - search.count(connection, profile_id, search.Query())
    with spool.open("rb") as file:
        for batch in filter(None, reading.batches(file)):
            if report.added >= room:
                raise reading.too_many_games()
            new = [filed for filed in batch if filed.game["fingerprint"] not in played]
            with short_write(db) as connection:
                added = add_games(connection, profile_id, new, "imported")
            report.added += added
            report.duplicates += len(batch) - added
            yield


def _read_in_child(
    file: Path, spool: Path, options: Options
) -> Generator[reading.Reading, None, None]:
    settings = json.dumps({"encoding": options.encoding, "keep_partial": options.keep_partial})
    # -P keeps whatever lies in the current folder from being imported.
    command = [sys.executable, "-P", "-m", reading.__name__, str(file), str(spool), settings]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as child:
        assert child.stdout
        try:
            for line in child.stdout:
                state = reading.Reading(**json.loads(line))
                if state.refusal:
                    raise PdnError(**state.refusal)
                yield state
            if child.wait():
                raise ChildProcessError(f"the reader of PDN ended with status {child.returncode}")
        finally:
            child.kill()
