"""From the engine's score to winning chances."""

import json
import math
from functools import cache
from pathlib import Path

from damka.engine.scores import is_proven
from damka.rules import RuleSet

CURVES = Path(__file__).with_name("curves.json")
"""For each size of board, the scale of its logistic curve. `damka lab curve` fits them."""


def winning_chances(rules: RuleSet, score: float) -> float:
    """The result that the side with this score can expect: 1 a win, 0.5 a draw, 0 a loss."""
    if is_proven(round(score)):
        return float(score > 0)
    return logistic(score, _scales()[rules.size])


def logistic(score: float, scale: float) -> float:
    return 0.5 + math.tanh(score / scale / 2) / 2


@cache
def _scales() -> dict[int, float]:
    curves = json.loads(CURVES.read_text(encoding="utf-8"))
    return {int(size): curve["scale"] for size, curve in curves.items()}
