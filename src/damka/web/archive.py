"""All that is a profile's, as one zip file."""

import json
from itertools import groupby
from operator import itemgetter
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from damka.library import exporting, search
from damka.store.database import Database
from damka.store.export import rows_of


def write_archive(file: IO[bytes], database: Database, profile_id: int) -> None:
    """`games.pdn`, and for each table that has rows of the profile's, a file of JSON lines."""
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        with database.read() as connection:
            game_ids = search.ids(connection, profile_id, search.Query())
            for table, rows in groupby(rows_of(connection, profile_id), itemgetter(0)):
                with archive.open(f"{table}.jsonl", "w", force_zip64=True) as part:
                    for _table, row in rows:
                        part.write(f"{json.dumps(row, ensure_ascii=False, default=str)}\n".encode())
        with archive.open("games.pdn", "w", force_zip64=True) as part:
            for text in exporting.export(database, game_ids):
                part.write(text.encode())
