"""Getting a rule set ready ahead of its first search."""

from damka.rules import Board

from .engine import Engine

_ready: set[str] = set()


def prepare(variant: str) -> None:
    """Load the rule set's kernel, weights and endgame tables. From a cold cache this takes some
    seconds, most of them in a child process."""
    if variant not in _ready:
        Engine(hash_mb=1).analyse(Board(variant), depth=1)
        _ready.add(variant)
