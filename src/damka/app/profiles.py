"""Profiles: the named ones of one computer, and exporting or deleting any."""

import json
from itertools import groupby
from operator import itemgetter
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from sqlalchemy import Connection

from damka.errors import ConflictError, NotFoundError
from damka.store import profiles
from damka.store.export import rows_of
from damka.store.profiles import Profile
from damka.store.search import Query

from . import library
from .context import App
from .views import View


class ProfileView(View):
    id: int
    name: str | None


def view(profile: Profile) -> ProfileView:
    return ProfileView(id=profile.id, name=profile.name)


def local(app: App) -> list[Profile]:
    """The profiles of this computer. The first is the default."""
    with app.db.read() as connection:
        return profiles.local_profiles(connection)


def ensure_default(app: App) -> None:
    with app.db.write() as connection:
        if not profiles.local_profiles(connection):
            profiles.create(connection, None, app.now(), local=True)


def find(app: App, profile_id: int) -> Profile:
    return _among(local(app), profile_id)


def create(app: App, name: str) -> ProfileView:
    with app.db.write() as connection:
        _refuse_taken(connection, name)
        return view(profiles.create(connection, name, app.now(), local=True))


def rename(app: App, profile_id: int, name: str) -> ProfileView:
    with app.db.write() as connection:
        _among(profiles.local_profiles(connection), profile_id)
        _refuse_taken(connection, name, but_by=profile_id)
        profiles.rename(connection, profile_id, name)
    return ProfileView(id=profile_id, name=name)


def delete(app: App, profile_id: int) -> None:
    """Delete a local profile, with its games and progress. The last one stays."""
    with app.db.write() as connection:
        every = profiles.local_profiles(connection)
        if every == [_among(every, profile_id)]:
            raise ConflictError("The last profile cannot be deleted.", "last_profile")
        profiles.remove(connection, profile_id)


def export(app: App, profile: Profile, file: IO[bytes]) -> None:
    """Write a zip: `games.pdn`, and JSON lines for each table that has rows of the profile's."""
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        with app.db.transaction() as connection:
            for table, rows in groupby(rows_of(connection, profile.id), itemgetter(0)):
                with archive.open(f"{table}.jsonl", "w", force_zip64=True) as part:
                    for _table, row in rows:
                        part.write(f"{json.dumps(row, ensure_ascii=False, default=str)}\n".encode())
        with archive.open("games.pdn", "w", force_zip64=True) as part:
            for text in library.export(app, profile, Query()):
                part.write(text.encode())


def _among(every: list[Profile], profile_id: int) -> Profile:
    for profile in every:
        if profile.id == profile_id:
            return profile
    raise NotFoundError("profile")


def _refuse_taken(connection: Connection, name: str, but_by: int | None = None) -> None:
    for other in profiles.local_profiles(connection):
        if other.id != but_by and (other.name or "").casefold() == name.casefold():
            raise ConflictError(f"There is already a profile called {name}.", "name_taken")
