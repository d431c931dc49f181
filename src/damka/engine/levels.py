"""The levels of play, as rows of data. `docs/performance.md` has the matches between them."""

from dataclasses import dataclass

from damka.rules.errors import RulesError, quoted


@dataclass(frozen=True)
class Level:
    name: str
    depth: int | None = None
    """Search every move exactly this many half-moves deep, and then play out captures."""
    nodes: int | None = None
    ending_nodes: int | None = None
    """In place of `nodes` in a sparse ending: catching a king takes a deep search."""
    time: float | None = None
    misjudgement: int = 0
    """The standard deviation of its error about each move, in hundredths of a man."""
    oversight: float = 0
    """The chance that it does not notice that a move loses a piece at once."""


LEVELS = {
    level.name: level
    for level in (
        Level("novice", depth=1, misjudgement=40, oversight=0.13),
        Level("amateur", depth=2, misjudgement=20, oversight=0.02),
        Level("strong", nodes=2_000, ending_nodes=1_000_000, misjudgement=8),
        Level("master", time=1.0),
        Level("easy", depth=3, misjudgement=4),
        Level("medium", depth=5, misjudgement=3),
        Level("hard", depth=7, misjudgement=2),
    )
}


def level_named(name: str) -> Level:
    """Raises a `ValueError` that lists the levels if there is none of that name."""
    if not isinstance(name, str) or name not in LEVELS:
        message = f"unknown level {quoted(name)}: choose one of {', '.join(LEVELS)}"
        raise RulesError(message, "unknown-level", known=list(LEVELS))
    return LEVELS[name]
