"""A move's grade, from the winning chances that it loses."""

from typing import Literal

from damka.rules import RuleSet

from .chances import winning_chances
from .texts import Text

Grade = Literal["forced", "best", "good", "inaccuracy", "mistake", "blunder"]

GRADE_NAMES: dict[Grade, Text] = {
    "forced": Text(en="Forced move", ru="Вынужденный ход"),
    "best": Text(en="Best move", ru="Лучший ход"),
    "good": Text(en="Good move", ru="Хороший ход"),
    "inaccuracy": Text(en="Inaccuracy", ru="Неточность"),
    "mistake": Text(en="Mistake", ru="Ошибка"),
    "blunder": Text(en="Blunder", ru="Зевок"),
}
LEAST_LOSS: dict[Grade, float] = {"blunder": 0.28, "mistake": 0.14, "inaccuracy": 0.08}
"""The winning chances that a move must lose to get each grade, the worst first."""
ERRORS = tuple(LEAST_LOSS)
SERIOUS: tuple[Grade, ...] = ("blunder", "mistake")

DECIDED = 220
"""The score beyond which a game is won or lost whatever the details: over two men."""
CERTAIN = 0.99
"""The winning chances that say the same. On the small board less than two men gives them."""
NEARLY_CERTAIN = 0.96
"""Beyond these chances one more man changes little, and losing it is only an inaccuracy."""
A_MAN = 75
"""A change of score that is about a man's worth."""
CHEAPEST_MAN = 40
"""The least that a man lost for nothing costs: on a full board the engine counts it for little."""
MARGIN = 10
"""A longer search finds a large loss larger still, so a blunder is given this much more weight."""
EQUAL = 2
"""Scores this close are the same."""


def grade_of(
    rules: RuleSet, best: int, played: int, *, loses_material: bool = False, margin: int = MARGIN
) -> Grade:
    """The grade of a move, from its score and that of the best move."""
    if best - played <= EQUAL:
        return "best"
    if is_decided(rules, best, played):
        return "good"
    # A man is a man, also where the curve is flat, as it is for a side that is one up or down.
    if loses_material and best - played + margin >= CHEAPEST_MAN:
        is_open = winning_chances(rules, max(-best, played)) < NEARLY_CERTAIN
        return "blunder" if is_open else "inaccuracy"
    before = winning_chances(rules, best)
    if before - winning_chances(rules, played - margin) >= LEAST_LOSS["blunder"]:
        return "blunder"
    loss = before - winning_chances(rules, played)
    return next((grade for grade, least in LEAST_LOSS.items() if loss >= least), "good")


def is_decided(rules: RuleSet, best: int, played: int) -> bool:
    """Whether the game was lost before a move, or is still easily won after it."""
    lead = max(-best, played)
    return lead >= DECIDED or winning_chances(rules, lead) >= CERTAIN
