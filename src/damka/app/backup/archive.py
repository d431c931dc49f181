"""The backup's file: a zip of `backup.json`, JSON lines for each table, and `games.pdn`.

The PDN is for other programs. A restore reads the games from their rows.
"""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import groupby
from operator import itemgetter
from pathlib import PurePosixPath
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from damka.rules import RulesError
from damka.store import backup
from damka.store.export import rows_of
from damka.store.profiles import Profile
from damka.store.search import Query

from .. import library
from ..context import App
from .row import Row

FORMAT = 1
"""Raise it for a change that an earlier release would misread, and that needs no migration."""
MOST_BYTES = 200 * 2**20
MOST_UNPACKED_BYTES = 500 * 2**20
_LONGEST_LINE = 16 * 2**20
_MOST_FILES = 1000
_CONTENTS, _PDN = "backup.json", "games.pdn"
_ZIP_START, _ZIP_ENTRY = b"PK\3\4", b"PK\1\2"


def write(app: App, profile: Profile, file: IO[bytes]) -> None:
    counts = Counter[str]()
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        with app.db.transaction() as connection:
            revision = backup.revision(connection)
            for table, rows in groupby(rows_of(connection, profile.id), itemgetter(0)):
                with archive.open(f"{table}.jsonl", "w", force_zip64=True) as part:
                    for _table, row in rows:
                        part.write(f"{json.dumps(row, ensure_ascii=False, default=str)}\n".encode())
                        counts[table] += 1
        with archive.open(_PDN, "w", force_zip64=True) as part:
            for text in library.export(app, profile, Query()):
                part.write(text.encode())
        contents = {"damka_backup": FORMAT, "revision": revision, "rows": counts}
        archive.writestr(_CONTENTS, json.dumps(contents, indent=1))


class Archive:
    """A backup that is open for reading. Raises `RulesError` for any other file.

    `revision` is that of the database that it is to go into.
    """

    def __init__(self, file: IO[bytes], revision: str) -> None:
        self._zip = _open_zip(file)
        self._files = _files_of_backup(self._zip)
        self.unpacked_bytes = sum(
            each.file_size for name, each in self._files.items() if name != _PDN
        )
        if self.unpacked_bytes > MOST_UNPACKED_BYTES:
            message = f"A backup may unpack to {MOST_UNPACKED_BYTES // 2**20:,} MB at most."
            raise RulesError(message, "backup_too_large", limit=MOST_UNPACKED_BYTES)
        with checking(_CONTENTS), self._open(_CONTENTS) as part:
            contents = Row(json.loads(part.read(_LONGEST_LINE)))
        if not contents.has("damka_backup"):
            raise _foreign()
        with checking(_CONTENTS):
            is_later = contents.whole("damka_backup", 1, 2**31) > FORMAT
            if not (is_later or contents.matching("revision", r"[0-9]{4}") > revision):
                rows = contents.part("rows")
                self.counts = {table: rows.whole(table, 0, 2**31) for table in rows.data}
                return
        message = "A later release of Damka made this backup. Update Damka to restore it."
        raise RulesError(message, "backup_too_new")

    def lines(self, table: str) -> Iterator[bytes]:
        """A table's rows. That none is changed or lost is known only after the last."""
        name, count = f"{table}.jsonl", 0
        with checking(name):
            if name in self._files:
                with self._open(name) as part:
                    for line in iter(partial(part.readline, _LONGEST_LINE), b""):
                        if line.strip():
                            count += 1
                            yield line
            if count != self.counts.get(table, 0):
                raise ValueError(f"it has {count} rows, not {self.counts.get(table, 0)}")

    def _open(self, name: str) -> IO[bytes]:
        # The other methods unpack with no limit on memory.
        if self._files[name].compress_type not in (ZIP_DEFLATED, ZIP_STORED):
            raise ValueError("it is packed in an unusual way")
        return self._zip.open(self._files[name])


@contextmanager
def checking(part: str, line: int | None = None) -> Iterator[None]:
    """Whatever goes wrong in the block, be it in zlib or in the rules, the file is the cause."""
    try:
        yield
    except Exception as error:
        where = f"{part}, line {line}" if line else part
        cause = str(error)[:200].encode(errors="replace").decode()
        message = f"The backup is damaged ({where}: {cause}). Nothing was restored."
        raise RulesError(message, "backup_damaged", part=part, line=line) from error


def _open_zip(file: IO[bytes]) -> ZipFile:
    file.seek(0)
    if file.read(len(_ZIP_START)) != _ZIP_START:
        raise _foreign()
    # Counted here, since ZipFile would first make an object of each, however many there are.
    pieces = iter(partial(file.read, 2**20), b"")
    if sum(piece.count(_ZIP_ENTRY) for piece in pieces) > _MOST_FILES:
        raise _foreign()
    with checking("the zip file"):
        try:
            return ZipFile(file)
        except BadZipFile:
            raise ValueError("it is cut short, or its list of files is broken") from None


def _files_of_backup(archive: ZipFile) -> dict[str, ZipInfo]:
    """They may be in a folder: Safari unpacks a download, and people then pack the folder."""
    files = {PurePosixPath(each.filename): each for each in archive.infolist()}
    folders = [path.parent for path in files if path.name == _CONTENTS]
    if len(folders) == 1:
        return {path.name: each for path, each in files.items() if path.parent == folders[0]}
    if not folders and {_PDN, "profiles.jsonl"} <= {path.name for path in files}:
        message = "This is an export from before there were backups. Import its games.pdn."
        raise RulesError(message, "backup_too_old")
    raise _foreign()


def _foreign() -> RulesError:
    return RulesError("This file is not a backup of Damka.", "not_a_backup")
