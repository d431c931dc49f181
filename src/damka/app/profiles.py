"""Profiles: the named ones of one computer, and which of them a browser uses."""

from sqlalchemy import Connection

from damka.errors import ConflictError, NotFoundError
from damka.store import profiles
from damka.store.profiles import Profile

from . import tournament_results
from .context import App
from .views import View

UNKNOWN = "unknown"
"""The claim of a page that has just opened: anyone, but no guest in place of an ended session."""


class ProfileView(View):
    id: int
    name: str | None


def view(profile: Profile) -> ProfileView:
    return ProfileView(id=profile.id, name=profile.name)


def local(app: App) -> list[Profile]:
    """The profiles of this computer. The first is the default."""
    with app.db.read() as connection:
        return profiles.local_profiles(connection)


def chosen(app: App, choice: str | None) -> Profile:
    """The profile whose id a browser has chosen, or else the default."""
    every = local(app)
    return next((profile for profile in every if str(profile.id) == choice), every[0])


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
        tournament_results.forget_player(connection, profile_id, app.now())
        profiles.remove(connection, profile_id)


def _among(every: list[Profile], profile_id: int) -> Profile:
    for profile in every:
        if profile.id == profile_id:
            return profile
    raise NotFoundError("profile")


def _refuse_taken(connection: Connection, name: str, but_by: int | None = None) -> None:
    for other in profiles.local_profiles(connection):
        if other.id != but_by and (other.name or "").casefold() == name.casefold():
            raise ConflictError(f"There is already a profile called {name}.", "name_taken")
