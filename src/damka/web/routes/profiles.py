"""Named profiles, for several people at one computer."""

from typing import Annotated

from fastapi import APIRouter, Depends, Path, Request
from pydantic import Field
from sqlalchemy import Connection

from damka.store import profiles
from damka.store.profiles import Profile
from damka.web.deps import CurrentProfile, CurrentSite, Db
from damka.web.errors import ApiError
from damka.web.identity import choose_profile
from damka.web.schemas import Name, Schema

router = APIRouter(tags=["profiles"])

ProfileId = Annotated[int, Path(ge=1, le=2**53)]


class ProfileView(Schema):
    id: int
    name: str | None


class Naming(Schema):
    name: Name


class ProfileChoice(Schema):
    id: int = Field(ge=1, le=2**53)


async def _local_only(site: CurrentSite) -> None:
    if site.settings.public:
        raise ApiError(403, "local_only", "A public server has accounts in place of profiles.")


LOCAL_ONLY = [Depends(_local_only)]


@router.get("/profile")
def get_profile(profile: CurrentProfile) -> ProfileView:
    """The profile that this browser is using."""
    return _view(profile)


@router.put("/profile", dependencies=LOCAL_ONLY)
def switch_profile(choice: ProfileChoice, db: Db, request: Request) -> ProfileView:
    """Use another profile in this browser."""
    with db.read() as connection:
        profile = _local_profile(connection, choice.id)
    choose_profile(request, profile)
    return _view(profile)


@router.get("/profiles", dependencies=LOCAL_ONLY)
def list_profiles(db: Db) -> list[ProfileView]:
    """The profiles of this computer. The first is the default."""
    with db.read() as connection:
        return [_view(profile) for profile in profiles.local_profiles(connection)]


@router.post("/profiles", status_code=201, dependencies=LOCAL_ONLY)
def create_profile(naming: Naming, db: Db) -> ProfileView:
    with db.write() as connection:
        _refuse_taken(connection, naming.name)
        return _view(profiles.create(connection, naming.name, local=True))


@router.patch("/profiles/{profile_id}", dependencies=LOCAL_ONLY)
def rename_profile(profile_id: ProfileId, naming: Naming, db: Db) -> ProfileView:
    with db.write() as connection:
        _local_profile(connection, profile_id)
        _refuse_taken(connection, naming.name, but_by=profile_id)
        profiles.rename(connection, profile_id, naming.name)
    return ProfileView(id=profile_id, name=naming.name)


@router.delete("/profiles/{profile_id}", status_code=204, dependencies=LOCAL_ONLY)
def delete_profile(profile_id: ProfileId, db: Db) -> None:
    """Delete a profile, with its games and progress. The last one stays."""
    with db.write() as connection:
        _local_profile(connection, profile_id)
        if len(profiles.local_profiles(connection)) == 1:
            raise ApiError(409, "last_profile", "The last profile cannot be deleted.")
        profiles.remove(connection, profile_id)


def _view(profile: Profile) -> ProfileView:
    return ProfileView(id=profile.id, name=profile.name)


def _local_profile(connection: Connection, profile_id: int) -> Profile:
    profile = profiles.find(connection, profile_id)
    if profile is None or not profile.local:
        raise ApiError(404, "not_found", "There is no such profile.")
    return profile


def _refuse_taken(connection: Connection, name: str, but_by: int | None = None) -> None:
    for other in profiles.local_profiles(connection):
        if other.id != but_by and (other.name or "").casefold() == name.casefold():
            raise ApiError(409, "name_taken", f"There is already a profile called {name}.")
