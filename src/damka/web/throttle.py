"""A public server's rate limits. Each leaves room for a club that shares one address.

An allowance can be spent at once, and comes back evenly over its period.
"""

import hashlib
import ipaddress
import logging
import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from sqlalchemy.exc import SQLAlchemyError
from starlette.requests import HTTPConnection

from damka.app.context import App
from damka.errors import NotFoundError
from damka.store import rates
from damka.store.accounts import name_key

from .errors import ApiError

_MINUTE, _HOUR, _DAY = 60, 3600, 86_400


@dataclass(frozen=True)
class Limit:
    name: str
    amount: float
    seconds: float

    def spend(self, app: App, who: object, amount: float = 1) -> None:
        """Take from an allowance, or take nothing and raise `ApiError`."""
        # Asking first keeps a flood of refused requests away from the write lock.
        self.check(app, who, amount)
        with app.db.write(durable=False) as connection:
            now = app.now().timestamp()
            self._refuse(rates.postpone(connection, self._key(who), now, self._cost(amount)) - now)

    def check(self, app: App, who: object, amount: float = 0) -> None:
        """Raise `ApiError` unless `amount` is left."""
        with app.db.read() as connection:
            full_in = rates.full_at(connection, self._key(who)) - app.now().timestamp()
        self._refuse(max(full_in, 0) + self._cost(amount))

    def charge(self, app: App, who: object, amount: float) -> None:
        """Take what has been used already, even if that leaves a debt."""
        with app.db.write(durable=False) as connection:
            rates.postpone(connection, self._key(who), app.now().timestamp(), self._cost(amount))

    def _refuse(self, full_in: float) -> None:
        """An allowance that would take longer than its period to refill is overdrawn."""
        if (excess := full_in - self.seconds) > 0.001:
            wait = math.ceil(excess)
            message = f"Too many requests of this kind. Try again in {wait} s."
            raise ApiError(429, "rate_limited", message, retry_after=wait)

    def _cost(self, amount: float) -> float:
        """The seconds in which that much comes back."""
        return amount / self.amount * self.seconds

    def _key(self, who: object) -> str:
        return hashlib.sha256(f"{self.name} {who}".encode()).hexdigest()


GUESTS = Limit("guests", 400, _HOUR)
PASSWORDS = Limit("passwords", 120, 10 * _MINUTE)
# The first is tight, and counts each address apart, so that a stranger cannot lock a player out.
GUESSES = Limit("guesses", 10, 10 * _MINUTE)
GUESSES_FROM_ANYWHERE = Limit("guesses from anywhere", 200, _HOUR)
WRONG_CODES = Limit("wrong class codes", 30, 10 * _MINUTE)
PUPIL_PASSWORDS = Limit("pupils' passwords", 150, _HOUR)
NEW_GAMES = Limit("new games", 300, 10 * _MINUTE)
GAME_TEXTS = Limit("game texts", 300, 10 * _MINUTE)
PAIRINGS = Limit("pairings", 600, _HOUR)
EXPORTS = Limit("exports", 60, _HOUR)
UPLOADED_MEGABYTES = Limit("uploads", 1000, _DAY)
RESTORED_MEGABYTES = Limit("restores", 200, _DAY)
ENGINE_SECONDS = Limit("engine", 15 * _MINUTE, 30 * _MINUTE)

# What an upload counts as, at the least, and when its size is not announced.
_SMALL_UPLOAD, _LARGE_UPLOAD = 5, 200
_SHORTEST_SEARCH = 0.1

BY_OPERATION = {
    "sign_up": PASSWORDS,
    "sign_in": PASSWORDS,
    "change_password": PASSWORDS,
    "delete_account": PASSWORDS,
    "create_pupil_account": PUPIL_PASSWORDS,
    "reset_pupil_password": PUPIL_PASSWORDS,
    "start_game": NEW_GAMES,
    "ask_for_rematch": NEW_GAMES,
    "read_text": GAME_TEXTS,
    "write_tree": GAME_TEXTS,
    "open_library_game": GAME_TEXTS,
    "save_library_game": GAME_TEXTS,
    "replace_library_game": GAME_TEXTS,
    "add_repertoire": GAME_TEXTS,
    "move_library_games": GAME_TEXTS,
    "create_tournament": NEW_GAMES,
    "pair_round": PAIRINGS,
    "enter_players": PAIRINGS,
    "set_board_moves": GAME_TEXTS,
    "export_tournament": EXPORTS,
    "export_account": EXPORTS,
    "export_library": EXPORTS,
    "export_grid": EXPORTS,
    "import_games": UPLOADED_MEGABYTES,
    "restore_backup": UPLOADED_MEGABYTES,
}
"""These are counted by address, since a new guest costs a visitor nothing."""

log = logging.getLogger(__name__)


async def throttle(request: HTTPConnection) -> None:
    """A dependency of every route."""
    app: App = request.app.state.site.app
    limit = BY_OPERATION.get(request.scope["route"].name)
    if limit and app.public:
        amount = _megabytes(request) if limit is UPLOADED_MEGABYTES else 1
        await request.app.state.site.quick.run(limit.spend, app, address_of(request), amount)


def count_guess(app: App, request: HTTPConnection, name: str | None) -> None:
    """Call it before an account's password is checked. A guest has no name, and no password."""
    if name is not None:
        GUESSES.spend(app, (name_key(name), address_of(request)))
        GUESSES_FROM_ANYWHERE.spend(app, name_key(name))


@contextmanager
def trying_a_code(app: App, request: HTTPConnection) -> Iterator[None]:
    """Only wrong class codes count, so that a whole class can join from one address.

    Each try is paid for first, or many at once would all get in before one was counted.
    """
    address, is_wrong = address_of(request), False
    WRONG_CODES.spend(app, address)
    try:
        yield
    except NotFoundError:
        is_wrong = True
        raise
    finally:
        if not is_wrong:
            WRONG_CODES.charge(app, address, -1)


def count_restore(app: App, request: HTTPConnection, unpacked_bytes: int) -> None:
    """A small zip may hold much, and checking it takes longer than reading as much PDN."""
    if app.public:
        megabytes = min(unpacked_bytes / 2**20, RESTORED_MEGABYTES.amount)
        RESTORED_MEGABYTES.spend(app, address_of(request), megabytes)


def forget_full_allowances(app: App) -> None:
    with app.db.write() as connection:
        rates.purge(connection, app.now().timestamp())


def address_of(request: HTTPConnection) -> str:
    """Where a request comes from. With IPv6 that is a network, since one user has all of it."""
    host = request.client.host if request.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


class EngineMeter:
    """Counts each profile's seconds of search, whichever route asked for them."""

    def __init__(self, app: App) -> None:
        self._app = app

    def check(self, owner: int) -> None:
        ENGINE_SECONDS.check(self._app, owner, _SHORTEST_SEARCH)

    def charge(self, owner: int, seconds: float) -> None:
        try:
            ENGINE_SECONDS.charge(self._app, owner, max(seconds, _SHORTEST_SEARCH))
        except SQLAlchemyError as error:
            log.error("A search was not counted: %r", error)


def _megabytes(request: HTTPConnection) -> float:
    length = request.headers.get("content-length", "")
    megabytes = int(length) / 2**20 if length.isdecimal() else _LARGE_UPLOAD
    return min(max(megabytes, _SMALL_UPLOAD), _LARGE_UPLOAD)
