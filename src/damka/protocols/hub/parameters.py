"""The parameters that Damka declares to a Hub program, and the limits that it accepts."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from damka.engine.engine import MAX_HASH_MB
from damka.engine.levels import LEVELS
from damka.engine.limits import MAX_NODES, MAX_SECONDS, MAX_THREADS
from damka.engine.native.state import MAX_DEPTH
from damka.protocols.engine_player import Settings
from damka.protocols.player import Clock, Limit
from damka.rules.errors import quoted

from . import text

_TYPES: dict[str, dict[str, Any]] = {
    "variant": {"type": "enum", "values": " ".join(text.VARIANTS)},
    "level": {"type": "enum", "values": " ".join(LEVELS)},
    "threads": {"type": "int", "min": 1, "max": MAX_THREADS},
    "hash": {"type": "int", "min": 1, "max": MAX_HASH_MB},
    "tables": {"type": "bool"},
    "weights": {"type": "string"},
    "numbering": {"type": "enum", "values": "standard pydraughts"},
}
_SHORTEST = 0.001


@dataclass(frozen=True)
class Parameters:
    """Each parameter's value, as Hub writes it."""

    values: Mapping[str, str]

    @classmethod
    def of(cls, variant: str, settings: Settings) -> Self:
        values = {
            "variant": text.HUB_NAMES[variant],
            "level": settings.level,
            "threads": str(settings.threads),
            "hash": str(settings.hash_mb),
            "tables": str(settings.tables).lower(),
            "weights": settings.weights or "",
            "numbering": "standard",
        }
        return cls(values)

    @property
    def variant(self) -> str:
        return text.VARIANTS[self.values["variant"]]

    @property
    def settings(self) -> Settings:
        level, threads, hash_mb, weights, tables = (
            self.values[name] for name in ("level", "threads", "hash", "weights", "tables")
        )
        return Settings(level, int(threads), int(hash_mb), weights or None, tables == "true")

    def declarations(self) -> Iterator[str]:
        for name, value in self.values.items():
            yield text.compose("param", name=name, value=value, **_TYPES[name])

    def changed(self, name: str, value: str) -> Self:
        """Raises `ValueError` for a bad value. An unknown name is ignored, as Hub asks."""
        if name not in _TYPES:
            return self
        if name == "variant":
            value = text.HUB_NAMES.get(value, value)
        _check(name, value, _TYPES[name])
        return replace(self, values={**self.values, name: value})


def _check(name: str, value: str, declared: Mapping[str, Any]) -> None:
    if declared["type"] == "int":
        least, most = declared["min"], declared["max"]
        if not (value.isdecimal() and least <= int(value) <= most):
            raise ValueError(f"{name} must be from {least} to {most}, not {quoted(value)}")
    elif declared["type"] != "string":
        choices = declared.get("values", "true false").split()
        if value not in choices:
            raise ValueError(f"{name} must be one of {', '.join(choices)}, not {quoted(value)}")


def with_level(limit: Limit, arguments: Mapping[str, str]) -> Limit:
    """The limit once a `level` line is added to it. Raises `ValueError` for a bad number.

    One that is merely too large is how some programs say "no limit".
    """
    known = ("depth", "nodes", "move-time", "time", "inc", "moves")
    given = {name: _number(name, arguments[name]) for name in known if name in arguments}
    if "depth" in given:
        limit = replace(limit, depth=min(int(given["depth"]), MAX_DEPTH))
    if "nodes" in given:
        limit = replace(limit, nodes=min(int(given["nodes"]), MAX_NODES))
    if "move-time" in given:
        limit = replace(limit, time=_seconds(given["move-time"]))
    if "time" in given:
        increment = max(0.0, given.get("inc", 0))
        moves = max(0, int(given.get("moves", 0))) or None
        limit = replace(limit, clock=Clock(_seconds(given["time"] + increment), increment, moves))
    return limit


def _seconds(value: float) -> float:
    """A clock that has run out still gets its move."""
    return min(max(value, _SHORTEST), MAX_SECONDS)


def _number(name: str, value: str) -> float:
    try:
        if math.isfinite(number := float(value)):
            return number
    except ValueError:
        pass
    raise ValueError(f"{name} must be a number, not {quoted(value)}")
