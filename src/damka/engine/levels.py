"""The levels of play, as rows of data. `docs/performance.md` has the matches between them."""

from dataclasses import dataclass

from damka.rules.errors import RulesError, quoted


@dataclass(frozen=True)
class Level:
    name: str
    depth: int | None = None
    """Search every move exactly this many half-moves deep, and then play out captures."""
    nodes: int | None = None
    time: float | None = None
    misjudgement: int = 0
    """The standard deviation of its error about each move, in hundredths of a man."""
    opening_misjudgement: int = 4
    """The least of that in the first moves, so that games differ."""


LEVELS = {
    level.name: level
    for level in (
        Level("novice", depth=1, misjudgement=90),
        Level("amateur", depth=2, misjudgement=25),
        Level("strong", nodes=6_000, misjudgement=6),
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
