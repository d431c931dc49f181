"""Declaring what a request may hold. The server has pydantic check it, and `browser/` its own
small reader, since pydantic would add a fifth to what a phone downloads."""

from collections.abc import Callable
from copy import copy
from functools import cache
from typing import Annotated, Any, Self, get_type_hints

REQUIRED: Any = ...


class Limits:
    """What a value must keep to, in an `Annotated` type, under the names that pydantic uses: `ge`,
    `gt`, `le`, `lt`, `min_length`, `max_length`, `pattern`, `strip_whitespace`, `description`."""

    def __init__(self, **limits: Any) -> None:
        self.limits = limits
        self.default = REQUIRED


def field(default: Any = REQUIRED, **limits: Any) -> Any:
    """The default and the `Limits` of one field of a `Schema`."""
    declared = Limits(**limits)
    declared.default = default
    return declared


class Schema:
    """The base of what routes take as a body or a query. Its fields are its annotations."""

    __slots__ = ("__dict__", "given")

    given: set[str]
    """The fields that the request had, and that are not just defaults."""

    @classmethod
    def of(cls, values: dict[str, Any]) -> Self:
        """From values that keep to their limits. Raises `ValueError` if `check` does."""
        made = cls()
        made.given = set(values)
        for name, (_, default) in fields(cls).items():
            setattr(made, name, values[name] if name in values else copy(default))
        made.check()
        return made

    def check(self) -> None:
        """Raise `ValueError` if the fields do not fit together."""


def _fields(schema: type) -> dict[str, tuple[Any, Any]]:
    """Each field's type, with its limits, and its default or `REQUIRED`."""
    found = {}
    for name, kind in get_type_hints(schema, include_extras=True).items():
        if name not in Schema.__slots__:
            default = getattr(schema, name, REQUIRED)
            is_limited = isinstance(default, Limits)
            found[name] = (
                (Annotated[kind, default], default.default) if is_limited else (kind, default)
            )
    return found


fields: Callable[[type], dict[str, tuple[Any, Any]]] = cache(_fields)


def storable(value: Any) -> Any:
    """PostgreSQL cannot hold a NUL, and UTF-8 cannot hold half of a surrogate pair."""
    if isinstance(value, str):
        if "\0" in value:
            raise ValueError("text may not hold a NUL character")
        value.encode()
    elif isinstance(value, list | dict):
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            storable(item)
    return value
