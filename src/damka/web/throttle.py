"""A public server's rate limits. Each leaves room for a club that shares one address."""

import ipaddress
import logging

from anyio import to_thread
from sqlalchemy.exc import SQLAlchemyError
from starlette.requests import HTTPConnection

from damka.store.database import Database
from damka.store.rates import Limit
from damka.web.site import Site

_MINUTE, _HOUR, _DAY = 60, 3600, 86_400

GUESTS = Limit("guests", 200, _HOUR)
PASSWORDS = Limit("passwords", 120, 10 * _MINUTE)
# The first is tight, and counts each address apart, so that a stranger cannot lock a player out.
GUESSES = Limit("guesses", 10, 10 * _MINUTE)
GUESSES_FROM_ANYWHERE = Limit("guesses from anywhere", 200, _HOUR)
NEW_GAMES = Limit("new games", 300, 10 * _MINUTE)
GAME_TEXTS = Limit("game texts", 300, 10 * _MINUTE)
EXPORTS = Limit("exports", 60, _HOUR)
UPLOADED_MEGABYTES = Limit("uploads", 1000, _DAY)
ENGINE_SECONDS = Limit("engine", 15 * _MINUTE, 30 * _MINUTE)

# What an upload counts as, at the least, and when its size is not announced.
_SMALL_UPLOAD, _LARGE_UPLOAD = 5, 200
_SHORTEST_SEARCH = 0.1

BY_OPERATION = {
    "sign_up": PASSWORDS,
    "sign_in": PASSWORDS,
    "change_password": PASSWORDS,
    "delete_account": PASSWORDS,
    "start_game": NEW_GAMES,
    "ask_for_rematch": NEW_GAMES,
    "read_text": GAME_TEXTS,
    "write_tree": GAME_TEXTS,
    "save_library_game": GAME_TEXTS,
    "replace_library_game": GAME_TEXTS,
    "export_account": EXPORTS,
    "export_library": EXPORTS,
    "import_games": UPLOADED_MEGABYTES,
}
"""These are counted by address, since a new guest costs a visitor nothing."""

log = logging.getLogger(__name__)


async def throttle(request: HTTPConnection) -> None:
    """A dependency of every route."""
    site: Site = request.app.state.site
    limit = BY_OPERATION.get(request.scope["route"].name)
    if limit and site.settings.public:
        amount = _megabytes(request) if limit is UPLOADED_MEGABYTES else 1
        await to_thread.run_sync(limit.spend, site.db, address_of(request), amount)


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

    def __init__(self, database: Database) -> None:
        self._database = database

    def check(self, owner: int) -> None:
        ENGINE_SECONDS.check(self._database, owner, _SHORTEST_SEARCH)

    def charge(self, owner: int, seconds: float) -> None:
        try:
            ENGINE_SECONDS.charge(self._database, owner, max(seconds, _SHORTEST_SEARCH))
        except SQLAlchemyError as error:
            log.error("A search was not counted: %r", error)


def _megabytes(request: HTTPConnection) -> float:
    length = request.headers.get("content-length", "")
    megabytes = int(length) / 2**20 if length.isdecimal() else _LARGE_UPLOAD
    return min(max(megabytes, _SMALL_UPLOAD), _LARGE_UPLOAD)
