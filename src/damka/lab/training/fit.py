"""From labelled positions to a file's weights."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from damka.engine.layout import FEATURE_COLUMNS
from damka.engine.native.loader import load
from damka.engine.native.state import new_state
from damka.engine.weights import Weights
from damka.rules import RuleSet

from .descent import Descent
from .factors import Factors, Parameters, summed
from .selfplay import FULL_POINT, Rows

_CHUNK = 1 << 16
_HELD_OUT = 50
"""One position in this many, from whole games at the end, only measures the fit."""
_EPOCHS = 3
_FIRST_SPEED = 1.3
"""It falls evenly to zero."""
_STANDSTILL = 1e-9
"""At this speed Adagrad sums its gradients, and no parameter moves."""


def fit(
    rules: RuleSet,
    rows: Rows,
    seed: int,
    on_progress: Callable[[int, int], None] | None = None,
    prior: Weights | None = None,
) -> Weights:
    """Weights that predict the rows' labels. The same rows and seed give the same weights.

    A fit that goes on from `prior` weights keeps most of what they know, without their games.
    """
    random, factors = np.random.default_rng(seed), Factors.of(rules.size)
    first = Parameters.of(prior, factors) if prior else Parameters.new(factors, random)
    descent = Descent(factors, first)
    split = len(rows) - max(1, len(rows) // _HELD_OUT)
    if prior:
        for start in range(0, split, _CHUNK):
            descent.sweep(*_examples(rules, rows[start : min(start + _CHUNK, split)]), _STANDSTILL)
        descent.weigh_past(_EPOCHS * prior.about["positions"] / split)
    for epoch in range(_EPOCHS):
        order = random.permutation(split)
        for start in range(0, split, _CHUNK):
            done, total = epoch * split + start, _EPOCHS * split
            chunk = _examples(rules, rows[order[start : start + _CHUNK]])
            descent.sweep(*chunk, _FIRST_SPEED * (1 - done / total))
            if on_progress:
                on_progress(done, total)
    held_out = rows[split:]
    loss, _ = descent.sweep(*_examples(rules, held_out), 0)
    points_per_logit = 100 / _worth_of_a_man(rules, descent, held_out)
    about = {
        "positions": split,
        "held_out_loss": round(loss / len(held_out), 5),
        "points_per_logit": round(points_per_logit, 2),
    }
    return summed(rules.size, descent.parameters, descent.factors, about)


def _examples(rules: RuleSet, rows: Rows) -> tuple[NDArray[np.int32], NDArray[np.float32]]:
    """The rows' features, as the kernel's own evaluation lists them, and their labels."""
    rows = np.ascontiguousarray(rows)
    features = np.empty((len(rows), FEATURE_COLUMNS), np.int32)
    state = new_state()
    state.point("rows", rows.ctypes.data)
    state.point("features", features.ctypes.data)
    load("training", rules.name).list_features(state, len(rows))
    return features, ((rows[:, 3] >> 8) / FULL_POINT).astype(np.float32)


def _worth_of_a_man(rules: RuleSet, descent: Descent, rows: Rows) -> float:
    """In logits: what taking away an enemy man gains, on average, in level middlegames."""
    full_board = descent.factors.full_board
    own, other = np.bitwise_count(rows[:, 0]), np.bitwise_count(rows[:, 1])
    level = rows[(own == other) & (rows[:, 2] == 0) & (5 * own >= full_board)]
    fewer = level.copy()
    victims = level[:, 1].copy()
    for skipped in range(full_board // 2):
        later = np.arange(len(level)) % np.bitwise_count(level[:, 1]) > skipped
        victims[later] &= victims[later] - 1
    fewer[:, 1] ^= victims & -victims
    before, after = (descent.sweep(*_examples(rules, x), 0)[1] for x in (level, fewer))
    return float(np.mean(after - before)) if len(level) else 1.0
