"""Handing the routes of `damka.api` to FastAPI, which checks requests and describes them."""

import inspect
import operator
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cache, partial, reduce, wraps
from types import UnionType
from typing import Annotated, Any, Union, cast, get_args, get_origin

from fastapi import APIRouter, Depends, Header, Path, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse
from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    create_model,
    field_validator,
)

from damka.api.routing import BODY_BYTES, KEY_HEADER, Download, Parameter, Route
from damka.api.schema import REQUIRED, Limits, Schema, fields, storable

from .body_limit import body_limit
from .dependencies import CurrentApp, CurrentProfile, CurrentSite, only_on

RAW_BODY = {
    "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
}


class _Checked(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)
    _storable = field_validator("*")(storable)


def mount(api: APIRouter, route: Route, dependencies: Sequence[Any]) -> None:
    """A route of the server's own may be a coroutine, take FastAPI's kinds of parameter too, and
    return a `Response`."""
    extra = {} if route.body_limit == BODY_BYTES else body_limit(route.body_limit)
    if any(each.source == "bytes" for each in route.parameters):
        extra["requestBody"] = RAW_BODY
    options: dict[str, Any] = {}
    if route.media_type:
        kind, _, charset = route.media_type.partition(";")
        content = {kind: {"schema": {"type": "string"}} if charset else {}}
        options = {"response_class": Response, "responses": {200: {"content": content}}}
    api.add_api_route(
        route.path,
        _endpoint(route),
        methods=[route.method],
        status_code=route.status,
        tags=[route.tag],
        dependencies=[*dependencies, only_on(route.only)] if route.only else dependencies,
        **{"openapi_extra": extra or None, **options, **route.for_fastapi},
    )


def checked(kind: Any) -> Any:
    """The type for pydantic that checks one of ours, and gives its values."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        notes = [note for each in arguments[1:] for note in _for_pydantic(each)]
        return Annotated[checked(arguments[0]), *notes]
    if origin in (Union, UnionType):
        return reduce(operator.or_, map(checked, arguments))
    if origin in (list, dict):
        return origin[*map(checked, arguments)]
    if isinstance(kind, type) and issubclass(kind, Schema):
        return _model(cast(Any, kind))
    return AwareDatetime if kind is datetime else kind


def _for_pydantic(note: object) -> list[object]:
    if not isinstance(note, Limits):
        return [note]
    if "strip_whitespace" in note.limits:
        return [StringConstraints(**note.limits)]
    return [Field(**note.limits)]


@cache
def _model(schema: Any) -> Any:
    def plain(model: BaseModel) -> Any:
        return schema.of({name: getattr(model, name) for name in model.model_fields_set})

    declared: dict[str, Any] = {
        name: (checked(kind), default) for name, (kind, default) in fields(schema).items()
    }
    model = create_model(schema.__name__, __base__=_Checked, __doc__=schema.__doc__, **declared)
    return Annotated[model, AfterValidator(plain)]


async def _body(request: Request) -> bytes:
    return await request.body()


def _parameter(parameter: Parameter) -> inspect.Parameter:
    name, source, kind, default = parameter
    given = {
        "app": CurrentApp,
        "profile": CurrentProfile,
        "bytes": Annotated[bytes, Depends(_body)],
    }
    places: dict[str, Any] = {
        "path": Path,
        "query": Query,
        "key": partial(Header, alias=KEY_HEADER),
    }
    if source in given:
        kind = given[source]
    elif source in places:
        kind = Annotated[checked(kind), places[source]()]
    else:
        kind = checked(kind)
    default = inspect.Parameter.empty if default is REQUIRED else default
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=kind)


def _endpoint(route: Route) -> Callable[..., Any]:
    function = route.function

    @wraps(function)
    async def endpoint(*, _site: Any, **arguments: Any) -> Any:
        work = partial(function, **arguments)
        if inspect.iscoroutinefunction(function):
            answer = await work()
        else:
            answer = await (_site.quick.run if route.quick else run_in_threadpool)(work)
        return _file(answer, route.media_type) if isinstance(answer, Download) else answer

    # FastAPI would look through the wrapper, and take it for the function that it wraps.
    del endpoint.__wrapped__
    site = _parameter(Parameter("_site", "value", CurrentSite, REQUIRED))
    returned = Response if route.media_type else inspect.signature(function).return_annotation
    endpoint.__signature__ = inspect.Signature(  # type: ignore[attr-defined]
        [*map(_parameter, route.parameters), site], return_annotation=returned
    )
    return endpoint


def _file(download: Download, media_type: str | None) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{download.name}"'}
    if isinstance(download.content, str | bytes):
        return Response(download.content, headers=headers, media_type=media_type)
    return StreamingResponse(download.content, headers=headers, media_type=media_type)
