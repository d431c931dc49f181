"""Every failure is answered in one shape, with a code that the page translates."""

import logging
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from sqlalchemy import exc
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.responses import JSONResponse, Response
from starlette.status import WS_1013_TRY_AGAIN_LATER
from starlette.websockets import WebSocket, WebSocketState

from damka.app.views import Problem
from damka.errors import ConflictError, NotAllowedError, NotFoundError
from damka.rules import RulesError
from damka.store.database import HOW_TO_RECOVER, is_damaged, is_disk_full

from .engine_queue import BusyError, EngineFailedError
from .requests import PATTERNS

log = logging.getLogger(__name__)

_DATABASE_ERRORS = (exc.OperationalError, exc.InterfaceError, exc.IntegrityError, exc.TimeoutError)
_STATUS: dict[type, int] = {NotAllowedError: 403, NotFoundError: 404, ConflictError: 409}


class ApiError(HTTPException):
    """Raise it in a route to answer with a `Problem`. `retry_after` also becomes the header."""

    def __init__(self, status: int, code: str, message: str, /, **details: Any) -> None:
        wait = details.get("retry_after")
        super().__init__(status, message, None if wait is None else {"Retry-After": str(wait)})
        # A message may quote the request, and with it half of a surrogate pair.
        self.problem = Problem(code=code, message=_encodable(message), details=_encodable(details))

    def response(self) -> Response:
        return JSONResponse(vars(self.problem), self.status_code, self.headers)


def api_error(error: Exception) -> ApiError | None:
    """How to tell a client of `error`, or None if it is a fault of ours."""
    if isinstance(error, ApiError):
        return error
    if isinstance(error, HTTPException):
        code = HTTPStatus(error.status_code).phrase.lower().replace(" ", "_")
        translated = ApiError(error.status_code, code, str(error.detail))
        translated.headers = error.headers
        return translated
    if isinstance(error, RequestValidationError):
        return _invalid_request(error)
    if isinstance(error, RulesError):
        return ApiError(_STATUS.get(type(error), 422), error.code, str(error), **error.details)
    if isinstance(error, ClientDisconnect):
        return ApiError(400, "bad_request", "The request was cut short.")
    if isinstance(error, BusyError):
        return ApiError(429, "busy", "The engine is busy.", retry_after=error.retry_after)
    if isinstance(error, EngineFailedError):
        return ApiError(503, "engine_failed", "The engine could not start. See the server's log.")
    if is_damaged(error):
        message = f"The database is damaged. {HOW_TO_RECOVER}"
        log.error(message)
        return ApiError(500, "database_damaged", message)
    if isinstance(error, _DATABASE_ERRORS) or is_disk_full(error):
        return _database_error(error)
    return None


def handle_errors(app: FastAPI) -> None:
    refusals = (HTTPException, RequestValidationError, RulesError, ClientDisconnect, BusyError)
    for kind in (*refusals, EngineFailedError, OSError, exc.SQLAlchemyError):
        app.add_exception_handler(kind, _answer)  # type: ignore[arg-type]
    app.add_exception_handler(Exception, _apologise)


async def _answer(request: HTTPConnection, error: Exception) -> Response | None:
    known = api_error(error)
    if known is None:
        raise error
    if not isinstance(request, WebSocket):
        return known.response()
    # A page cannot read the status of a refused handshake, but it can read a closing code.
    if request.application_state == WebSocketState.CONNECTING:
        await request.accept()
    if request.application_state == WebSocketState.CONNECTED:
        passing = known.status_code == 429 or known.status_code >= 500
        code = WS_1013_TRY_AGAIN_LATER if passing else 4000 + known.status_code
        await request.close(code, known.problem.code)
    return None


async def _apologise(_request: HTTPConnection, _error: Exception) -> Response:
    return ApiError(500, "server_error", "Something went wrong on the server.").response()


def _invalid_request(error: RequestValidationError) -> ApiError:
    fields = {
        ".".join(map(str, fault["loc"][1:] or fault["loc"])): _in_words(fault)
        for fault in error.errors()[:10]
    }
    message = "; ".join(f"{field}: {fault}" for field, fault in fields.items())
    return ApiError(422, "invalid_request", message, fields=fields)


def _in_words(fault: dict[str, Any]) -> str:
    if fault["type"] == "string_pattern_mismatch":
        return PATTERNS[fault["ctx"]["pattern"]]
    return str(fault["msg"])


def _database_error(error: Exception) -> ApiError:
    log.error("The database failed: %s", getattr(error, "orig", error))
    if isinstance(error, exc.IntegrityError):
        # As when a profile is deleted in one tab while another is saving to it.
        return ApiError(409, "out_of_date", "Another request changed this meanwhile.")
    if is_disk_full(error):
        return ApiError(507, "disk_full", "The server's disk is full, so this was not saved.")
    return ApiError(503, "database_unavailable", "The database is not answering.", retry_after=1)


def _encodable(value: Any) -> Any:
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    if isinstance(value, dict):
        return {_encodable(key): _encodable(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_encodable(item) for item in value]
    return value
