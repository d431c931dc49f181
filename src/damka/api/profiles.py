"""Named profiles, for several people at one computer."""

from collections.abc import Iterator
from functools import partial
from tempfile import TemporaryFile
from typing import IO, Annotated

from damka.app import profiles
from damka.app.backup import archive
from damka.app.context import App
from damka.app.profiles import ProfileView
from damka.store.profiles import Profile

from .requests import Name
from .routing import Download, Router
from .schema import Limits, Schema, field

router = Router("profiles")

ProfileId = Annotated[int, Limits(ge=1, le=2**53)]


class Naming(Schema):
    name: Name


class ProfileChoice(Schema):
    id: int = field(ge=1, le=2**53)


@router.get("/profile")
def get_profile(profile: Profile) -> ProfileView:
    """The profile that this browser is using."""
    return profiles.view(profile)


@router.get("/profiles", only="local")
def list_profiles(app: App) -> list[ProfileView]:
    """The profiles of this computer. The first is the default."""
    return [profiles.view(profile) for profile in profiles.local(app)]


@router.post("/profiles", status=201, only="local")
def create_profile(naming: Naming, app: App) -> ProfileView:
    return profiles.create(app, naming.name)


@router.patch("/profiles/{profile_id}", only="local")
def rename_profile(profile_id: ProfileId, naming: Naming, app: App) -> ProfileView:
    return profiles.rename(app, profile_id, naming.name)


@router.delete("/profiles/{profile_id}", status=204, only="local")
def delete_profile(profile_id: ProfileId, app: App) -> None:
    """Delete a profile, with its games and progress. The last one stays."""
    profiles.delete(app, profile_id)


@router.get("/account/export", media_type="application/zip")
def export_account(app: App, profile: Profile) -> Download:
    """Your backup: your games as PDN, and each table's rows as JSON lines."""
    # By way of a file, so that a slow download holds no database connection.
    file = TemporaryFile()  # noqa: SIM115
    archive.write(app, profile, file)
    return Download("damka.zip", _chunks(file))


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        yield from iter(partial(file.read, 2**18), b"")
