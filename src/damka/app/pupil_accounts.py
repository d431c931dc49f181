"""Accounts that a coach makes for pupils on a public server, and their sign-in cards.

The coach may reset such an account's password for as long as it stays in a class of theirs, even
after the pupil has chosen another: children forget passwords, and no e-mail address is kept.
"""

import secrets

from damka.errors import NotAllowedError
from damka.store import accounts, profiles, sessions
from damka.store.profiles import Profile
from damka.store.tables import NAME_LENGTH

from . import passwords
from .classes import enrol, own_class, own_pupil
from .context import App
from .views import View

_PASSWORD_DIGITS = 10
"""Digits are typed alike on every keyboard."""


class SignInCard(View):
    """The password is given this once. The server keeps only its hash."""

    pupil_id: int
    name: str
    sign_in_name: str
    password: str


def create(app: App, coach: Profile, class_id: int, name: str) -> SignInCard:
    """The account is called as the pupil is, with a number after that if the name is taken."""
    with app.db.read() as connection:
        own_class(connection, coach, class_id)
    password, now = _new_password(), app.now()
    password_hash = passwords.hash_of(password)
    with app.db.write() as connection:
        own = own_class(connection, coach, class_id)
        profile = profiles.create(connection, None, now, local=False)
        pupil = enrol(connection, own, profile.id, name, now, made_by_coach=True)
        sign_in_name, digits = name, 2
        while not accounts.create(connection, profile.id, sign_in_name, password_hash, now):
            number = f" {10 ** (digits - 1) + secrets.randbelow(9 * 10 ** (digits - 1))}"
            sign_in_name, digits = name[: NAME_LENGTH - len(number)].rstrip() + number, digits + 1
        profiles.rename(connection, profile.id, sign_in_name)
    return SignInCard(pupil_id=pupil.id, name=name, sign_in_name=sign_in_name, password=password)


def reset_password(app: App, coach: Profile, class_id: int, pupil_id: int) -> SignInCard:
    """The pupil is signed out everywhere."""
    password = _new_password()
    password_hash = passwords.hash_of(password)
    with app.db.write() as connection:
        pupil = own_pupil(connection, coach, class_id, pupil_id)
        if not pupil.made_by_coach or pupil.profile_name is None:
            message = "A coach may reset the password only of an account that they made."
            raise NotAllowedError(message, "not_your_account")
        accounts.set_password(connection, pupil.profile_id, password_hash)
        sessions.end_all(connection, pupil.profile_id)
    return SignInCard(
        pupil_id=pupil.id, name=pupil.name, sign_in_name=pupil.profile_name, password=password
    )


def _new_password() -> str:
    return f"{secrets.randbelow(10**_PASSWORD_DIGITS):0{_PASSWORD_DIGITS}}"
