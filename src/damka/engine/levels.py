"""The levels, as rows of data. `docs/programmers/performance.md` has their matches."""

from dataclasses import dataclass

from damka.rules.errors import RulesError, quoted


@dataclass(frozen=True)
class Level:
    rung: int
    """Its place on the ladder, from 1. For a level off the ladder, the rung nearest in strength."""
    depth: int | None = None
    """Search every move exactly this many half-moves deep, and then play out captures."""
    nodes: int | None = None
    time: float | None = None
    misjudgement: int = 0
    """The standard deviation of its error about each move, in hundredths of a man."""
    sight: float | None = None
    """It overlooks half of the blows that are this hard to see, by `oversights.difficulty`."""
    rashness: int = 0
    """How much it likes a move that lets the opponent capture, as beginners love an exchange."""
    finishing_nodes: int | None = None
    """Its search once it is ahead against a few pieces, since catching a king takes a deep one."""


LADDER = {
    f"level-{level.rung}": level
    for level in (
        Level(1, depth=1, misjudgement=110, sight=-0.5, rashness=170, finishing_nodes=10_000),
        Level(2, depth=1, misjudgement=100, sight=0.8, rashness=85, finishing_nodes=10_000),
        Level(3, depth=1, misjudgement=90, sight=2, rashness=40, finishing_nodes=10_000),
        Level(4, depth=1, misjudgement=65, sight=3.2, finishing_nodes=10_000),
        Level(5, depth=2, misjudgement=48, sight=4.5, finishing_nodes=10_000),
        Level(6, depth=2, misjudgement=29, sight=6.2, finishing_nodes=10_000),
        Level(7, depth=3, misjudgement=20, sight=7.5, finishing_nodes=10_000),
        Level(8, nodes=600, misjudgement=13, sight=10.5, finishing_nodes=20_000),
        Level(9, nodes=1_400, misjudgement=9, sight=12.5, finishing_nodes=200_000),
        Level(10, nodes=4_500, misjudgement=5, sight=15, finishing_nodes=200_000),
        Level(11, nodes=11_000, misjudgement=3, finishing_nodes=200_000),
        Level(12, time=1.0),
    )
}
NEWCOMERS = {"novice": "level-1", "amateur": "level-5", "strong": "level-9", "master": "level-12"}
"""The four rungs that a newcomer is offered have second names."""
FIXED_DEPTHS = {
    "easy": Level(8, depth=3, misjudgement=4),
    "medium": Level(9, depth=5, misjudgement=3),
    "hard": Level(10, depth=7, misjudgement=2),
}
LEVELS = {name: LADDER[rung] for name, rung in NEWCOMERS.items()} | FIXED_DEPTHS | LADDER
MASTER = LEVELS["master"]


def level_named(name: str) -> Level:
    """Raises a `ValueError` that lists the levels if there is none of that name."""
    if not isinstance(name, str) or name not in LEVELS:
        raise RulesError(
            f"unknown level {quoted(name)}: choose {level_names()}",
            "unknown-level",
            known=list(LEVELS),
        )
    return LEVELS[name]


def level_names() -> str:
    """All the names, in a short phrase for a message."""
    first, *_, last = LADDER
    return ", ".join([f"{first} to {last}", *NEWCOMERS, *FIXED_DEPTHS])
