"""Classes and their pupils: what a coach does with them, and how a pupil joins and leaves.

To anybody but its coach, a class that is asked for by its id does not exist.
"""

import re
import secrets
from datetime import datetime

from sqlalchemy import Connection

from damka.errors import ConflictError, NotAllowedError, NotFoundError
from damka.rules import RulesError
from damka.store import classes, profiles
from damka.store.accounts import name_key
from damka.store.classes import Class, Pupil
from damka.store.profiles import Profile
from damka.store.puzzles import lock_player

from .context import App
from .views import Variant, View

MOST_CLASSES = 20
"""That one coach has, or that one pupil is in."""
MOST_PUPILS = 60

# Each letter is on both a Latin and a Russian keyboard, and no two signs look alike.
_CODE_SIGNS = "ACEHKMPTX2345679"
_FROM_RUSSIAN = str.maketrans("АСЕНКМРТХЗ", "ACEHKMPTX3")
_CODE_LENGTH = 9


class PupilView(View):
    id: int
    profile_id: int
    name: str
    sign_in_name: str | None
    """Given only for an account that this coach made, and so may reset the password of."""
    joined_at: datetime


class ClassView(View):
    id: int
    name: str
    variant: Variant
    code: str | None
    """What pupils join by. Null while joining is closed, and on one computer with profiles."""
    pupils: list[PupilView]
    """By name."""


class ClassInvitation(View):
    """What somebody who has a class's code learns before joining."""

    name: str
    coach: str | None
    joined: bool


def of_coach(app: App, coach: Profile) -> list[ClassView]:
    """The coach's classes, each with its pupils."""
    with app.db.read() as connection:
        return [class_view(connection, each) for each in classes.of_coach(connection, coach.id)]


def view(app: App, coach: Profile, class_id: int) -> ClassView:
    with app.db.read() as connection:
        return class_view(connection, own_class(connection, coach, class_id))


def create(app: App, coach: Profile, name: str, variant: str) -> ClassView:
    if app.public and coach.name is None:
        message = "A coach needs an account, or the class would be lost with the browser's cookies."
        raise NotAllowedError(message, "needs_account")
    with app.db.write() as connection:
        lock_player(connection, coach.id)
        _refuse_past(classes.of_coach(connection, coach.id), MOST_CLASSES, "classes")
        code = _new_code() if app.public else None
        class_id = classes.create(connection, coach.id, name, variant, code, app.now())
    return view(app, coach, class_id)


def change(app: App, coach: Profile, class_id: int, name: str, variant: str) -> ClassView:
    with app.db.write() as connection:
        own_class(connection, coach, class_id)
        classes.change(connection, class_id, name=name, variant=variant)
    return view(app, coach, class_id)


def set_joining(app: App, coach: Profile, class_id: int, *, is_open: bool) -> ClassView:
    """Give the class a new code, or none. The old one stops working either way."""
    with app.db.write() as connection:
        own_class(connection, coach, class_id)
        classes.change(connection, class_id, code=_new_code() if is_open else None)
    return view(app, coach, class_id)


def delete(app: App, coach: Profile, class_id: int) -> None:
    """Its homework and the work on it go too. The pupils' profiles stay."""
    with app.db.write() as connection:
        own_class(connection, coach, class_id)
        classes.remove(connection, class_id)


def add_profile(
    app: App, coach: Profile, class_id: int, name: str, profile_id: int | None = None
) -> PupilView:
    """On one computer: take in a profile, or else the one of that name, made if need be."""
    if app.public:
        raise NotAllowedError("On a public server pupils join by themselves.", "local_only")
    with app.db.write() as connection:
        own, local = own_class(connection, coach, class_id), profiles.local_profiles(connection)
        if profile_id is None:
            namesakes = (each for each in local if name_key(each.name or "") == name_key(name))
            found = next(namesakes, None)
            profile_id = (found or profiles.create(connection, name, app.now(), local=True)).id
        elif all(each.id != profile_id for each in local):
            raise NotFoundError("profile")
        return pupil_view(enrol(connection, own, profile_id, name, app.now()))


def rename_pupil(app: App, coach: Profile, class_id: int, pupil_id: int, name: str) -> None:
    """Only in this class: the profile keeps its own name."""
    with app.db.write() as connection:
        pupil = own_pupil(connection, coach, class_id, pupil_id)
        classes.lock(connection, class_id)
        others = [each for each in classes.pupils_of(connection, class_id) if each.id != pupil.id]
        _refuse_namesake(others, name)
        classes.rename_pupil(connection, pupil.id, name)


def remove_pupil(app: App, coach: Profile, class_id: int, pupil_id: int) -> None:
    with app.db.write() as connection:
        classes.remove_pupil(connection, own_pupil(connection, coach, class_id, pupil_id).id)


def invitation(app: App, profile: Profile, code: str) -> ClassInvitation:
    with app.db.read() as connection:
        found = _with_code(connection, code)
        joined = place_in(connection, profile, found.id) is not None
    return ClassInvitation(name=found.name, coach=found.coach_name, joined=joined)


def join(app: App, profile: Profile, code: str, name: str) -> None:
    """Joining again changes nothing."""
    with app.db.write() as connection:
        found = _with_code(connection, code)
        lock_player(connection, profile.id)
        if place_in(connection, profile, found.id):
            return
        # An account that this coach made stays in their care when it moves on to another class.
        taught = {each.id for each in classes.of_coach(connection, found.coach_id)}
        places = classes.places_of(connection, profile.id)
        made = any(each.made_by_coach and each.class_id in taught for each in places)
        enrol(connection, found, profile.id, name, app.now(), made_by_coach=made)


def leave(app: App, profile: Profile, class_id: int) -> None:
    """The pupil's work on its homework is deleted. Leaving again changes nothing."""
    with app.db.write() as connection:
        if place := place_in(connection, profile, class_id):
            classes.remove_pupil(connection, place.id)


def enrol(
    connection: Connection,
    into: Class,
    profile_id: int,
    name: str,
    now: datetime,
    *,
    made_by_coach: bool = False,
) -> Pupil:
    if profile_id == into.coach_id:
        raise ConflictError("A coach cannot be a pupil in their own class.", "own_class")
    classes.lock(connection, into.id)
    others = classes.pupils_of(connection, into.id)
    _refuse_namesake(others, name)
    if any(each.profile_id == profile_id for each in others):
        raise ConflictError("This profile is in the class already.", "already_pupil")
    _refuse_past(others, MOST_PUPILS, "pupils")
    _refuse_past(classes.places_of(connection, profile_id), MOST_CLASSES, "classes")
    return classes.add_pupil(
        connection, into.id, profile_id, name, now, made_by_coach=made_by_coach
    )


def own_class(connection: Connection, coach: Profile, class_id: int) -> Class:
    found = classes.find(connection, class_id)
    if found is None or found.coach_id != coach.id:
        raise NotFoundError("class")
    return found


def own_pupil(connection: Connection, coach: Profile, class_id: int, pupil_id: int) -> Pupil:
    for pupil in classes.pupils_of(connection, own_class(connection, coach, class_id).id):
        if pupil.id == pupil_id:
            return pupil
    raise NotFoundError("pupil")


def place_in(connection: Connection, profile: Profile, class_id: int) -> Pupil | None:
    places = classes.places_of(connection, profile.id)
    return next((each for each in places if each.class_id == class_id), None)


def roll(connection: Connection, class_id: int) -> list[Pupil]:
    """The pupils by name. Unicode has "ё" after "я", where no class register has it."""
    found = classes.pupils_of(connection, class_id)
    return sorted(found, key=lambda pupil: name_key(pupil.name).replace("ё", "е"))


def class_view(connection: Connection, own: Class) -> ClassView:
    pupils = [pupil_view(each) for each in roll(connection, own.id)]
    return ClassView(id=own.id, name=own.name, variant=own.variant, code=own.code, pupils=pupils)


def pupil_view(pupil: Pupil) -> PupilView:
    return PupilView(
        id=pupil.id,
        profile_id=pupil.profile_id,
        name=pupil.name,
        sign_in_name=pupil.profile_name if pupil.made_by_coach else None,
        joined_at=pupil.joined_at,
    )


def _new_code() -> str:
    return "".join(secrets.choice(_CODE_SIGNS) for _ in range(_CODE_LENGTH))


def _with_code(connection: Connection, typed: str) -> Class:
    code = re.sub(r"[\W_]", "", typed.upper().translate(_FROM_RUSSIAN))
    if found := classes.with_code(connection, code):
        return found
    raise NotFoundError("class code: check it, or ask the coach for a new one", "wrong_code")


def _refuse_namesake(others: list[Pupil], name: str) -> None:
    if not name_key(name):
        raise RulesError("A name needs a visible character.", "invalid_request")
    if any(name_key(each.name) == name_key(name) for each in others):
        message = f"The class has a pupil called {name} already. Add a surname or an initial."
        raise ConflictError(message, "pupil_name_taken", name=name)


def _refuse_past(present: list[Class] | list[Pupil], most: int, things: str) -> None:
    if len(present) >= most:
        raise ConflictError(f"The limit is {most} {things}.", f"too_many_{things}", most=most)
