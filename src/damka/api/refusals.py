"""Every failure is answered in one shape, with a code that the page translates."""

import logging
from typing import Any, NamedTuple

from sqlalchemy import exc

from damka.app.views import Problem
from damka.errors import ConflictError, NotAllowedError, NotFoundError
from damka.rules import RulesError
from damka.store.database import HOW_TO_RECOVER, is_damaged, is_disk_full

log = logging.getLogger(__name__)

_DATABASE_ERRORS = (exc.OperationalError, exc.InterfaceError, exc.IntegrityError, exc.TimeoutError)
_STATUS: dict[type, int] = {NotAllowedError: 403, NotFoundError: 404, ConflictError: 409}


class Refusal(NamedTuple):
    status: int
    problem: Problem


class InvalidRequestError(RulesError):
    """A request that breaks its limits. `fields` has the fault of each field."""

    def __init__(self, fields: dict[str, str]) -> None:
        message = "; ".join(f"{field}: {fault}" for field, fault in fields.items())
        super().__init__(message, "invalid_request", fields=fields)


def refusal(status: int, code: str, message: str, /, **details: Any) -> Refusal:
    # A message may quote the request, and with it half of a surrogate pair.
    problem = Problem(code=code, message=_encodable(message), details=_encodable(details))
    return Refusal(status, problem)


def too_large(limit: int) -> Refusal:
    return refusal(413, "too_large", f"The request is over {limit:,} bytes.", limit=limit)


def refusal_of(error: Exception) -> Refusal | None:
    """How to tell a client of an error of the app or its database. None if it is our fault."""
    if isinstance(error, RulesError):
        return refusal(_STATUS.get(type(error), 422), error.code, str(error), **error.details)
    if is_damaged(error):
        message = f"The database is damaged. {HOW_TO_RECOVER}"
        log.error(message)
        return refusal(500, "database_damaged", message)
    if not (isinstance(error, _DATABASE_ERRORS) or is_disk_full(error)):
        return None
    log.error("The database failed: %s", getattr(error, "orig", error))
    if isinstance(error, exc.IntegrityError):
        # As when a profile is deleted in one tab while another is saving to it.
        return refusal(409, "out_of_date", "Another request changed this meanwhile.")
    if is_disk_full(error):
        return refusal(507, "disk_full", "The server's disk is full, so this was not saved.")
    return refusal(503, "database_unavailable", "The database is not answering.", retry_after=1)


def _encodable(value: Any) -> Any:
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    if isinstance(value, dict):
        return {_encodable(key): _encodable(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_encodable(item) for item in value]
    return value


NEEDS = {
    "local": refusal(403, "local_only", "This works only on a local server."),
    "public": refusal(403, "needs_public", "A local server has profiles in place of accounts."),
}
"""By the kind of server that a route is only for."""
OTHER_PROFILE = refusal(409, "other_profile", "This browser now uses another profile.")
OUR_FAULT = refusal(500, "server_error", "Something went wrong on the server.")
