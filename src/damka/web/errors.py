"""Answering each failure with its refusal, over HTTP or on a live connection."""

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

from damka.api.refusals import OUR_FAULT, InvalidRequestError, Refusal, refusal, refusal_of
from damka.api.requests import PATTERNS
from damka.rules import RulesError

from .engine_queue import BusyError, EngineFailedError


class ApiError(HTTPException):
    """Raise it in a route to answer with a `Problem`. `retry_after` also becomes the header."""

    def __init__(self, status: int, code: str, message: str, /, **details: Any) -> None:
        wait = details.get("retry_after")
        super().__init__(status, message, None if wait is None else {"Retry-After": str(wait)})
        self.problem = refusal(status, code, message, **details).problem

    @classmethod
    def of(cls, refused: Refusal) -> "ApiError":
        status, problem = refused
        return cls(status, problem.code, problem.message, **problem.details)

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
        error = _invalid_request(error)
    if isinstance(error, ClientDisconnect):
        return ApiError(400, "bad_request", "The request was cut short.")
    if isinstance(error, BusyError):
        return ApiError(429, "busy", "The engine is busy.", retry_after=error.retry_after)
    if isinstance(error, EngineFailedError):
        return ApiError(503, "engine_failed", "The engine could not start. See the server's log.")
    refused = refusal_of(error)
    return ApiError.of(refused) if refused else None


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
    return ApiError.of(OUR_FAULT).response()


def _invalid_request(error: RequestValidationError) -> InvalidRequestError:
    fields = {
        ".".join(map(str, fault["loc"][1:] or fault["loc"])): _in_words(fault)
        for fault in error.errors()[:10]
    }
    return InvalidRequestError(fields)


def _in_words(fault: dict[str, Any]) -> str:
    if fault["type"] == "string_pattern_mismatch":
        return PATTERNS[fault["ctx"]["pattern"]]
    return str(fault["msg"])
