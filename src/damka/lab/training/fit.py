"""From labelled positions to a file's weights."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from damka.engine.layout import FEATURE_COLUMNS, FULL_SCALE, SCALE_SHAPE, UNIT
from damka.engine.native.loader import load, new_state
from damka.engine.weights import WINDOW_SIZE, WINDOWS, Weights, mirrored
from damka.rules import RuleSet

from .descent import ARMIES, BAND_SIZE, Factors, Parameters, linear_terms, new_parameters, sweep
from .selfplay import FULL_POINT, Rows

_CHUNK = 1 << 18
_HELD_OUT = 50
"""One position in this many, from whole games at the end, only measures the fit."""
_SPEEDS = (1.0, 0.5)
_SMALLEST_DETAIL = 2
"""Smaller details, in the weights' units, are noise that would only swell the file."""


def fit(
    rules: RuleSet, rows: Rows, seed: int, on_progress: Callable[[int, int], None] | None = None
) -> Weights:
    """Weights that predict the rows' labels. The same rows and seed give the same weights."""
    factors = Factors.of(rules.size)
    parameters = new_parameters(factors)
    split = len(rows) - max(1, len(rows) // _HELD_OUT)
    random = np.random.default_rng(seed)
    for epoch, speed in enumerate(_SPEEDS):
        order = random.permutation(split)
        for start in range(0, split, _CHUNK):
            sweep(
                parameters, factors, *_examples(rules, rows[order[start : start + _CHUNK]]), speed
            )
            if on_progress:
                on_progress(epoch * split + start, len(_SPEEDS) * split)
    held_out = rows[split:]
    loss, _ = sweep(parameters, factors, *_examples(rules, held_out), 0)
    points_per_logit = 100 / _worth_of_a_man(rules, parameters, factors, held_out)
    about = {
        "positions": split,
        "held_out_loss": round(loss / len(held_out), 5),
        "points_per_logit": round(points_per_logit, 2),
    }
    return _summed(rules.size, parameters, factors, UNIT * points_per_logit, about)


def _examples(rules: RuleSet, rows: Rows) -> tuple[NDArray[np.int32], NDArray[np.float32]]:
    """The rows' features, as the kernel's own evaluation lists them, and their labels."""
    rows = np.ascontiguousarray(rows)
    features = np.empty((len(rows), FEATURE_COLUMNS), np.int32)
    state = new_state()
    state.point("rows", rows.ctypes.data)
    state.point("features", features.ctypes.data)
    load("training", rules.name).list_features(state, len(rows))
    return features, ((rows[:, 3] >> 8) / FULL_POINT).astype(np.float32)


def _worth_of_a_man(rules: RuleSet, parameters: Parameters, factors: Factors, rows: Rows) -> float:
    """In logits: what taking away an enemy man gains, on average, in level middlegames."""
    own, other = np.bitwise_count(rows[:, 0]), np.bitwise_count(rows[:, 1])
    level = rows[(own == other) & (rows[:, 2] == 0) & (5 * own >= factors.full_board)]
    fewer = level.copy()
    victims = level[:, 1].copy()
    for skipped in range(factors.full_board // 2):
        later = np.arange(len(level)) % np.bitwise_count(level[:, 1]) > skipped
        victims[later] &= victims[later] - 1
    fewer[:, 1] ^= victims & -victims
    before, after = (sweep(parameters, factors, *_examples(rules, x), 0)[1] for x in (level, fewer))
    return float(np.mean(after - before)) if len(level) else 1.0


def _summed(
    size: int, parameters: Parameters, f: Factors, per_logit: float, about: dict[str, Any]
) -> Weights:
    """Add the parameters up into the tables of a file."""
    values = parameters[:, :2] * per_logit
    terms = values[: f.scale].copy()
    leads = np.array([linear_terms(own, other) for own in range(ARMIES) for other in range(ARMIES)])
    terms[: 2 * ARMIES**2] += np.repeat(leads @ values[f.linear : f.bands], 2, axis=0)

    windows = values[f.own_windows : f.shared_windows].reshape(-1, WINDOWS, WINDOW_SIZE, 2).copy()
    shared = values[f.shared_windows : f.details].reshape(-1, WINDOWS, WINDOW_SIZE, 2)
    windows += np.concatenate([shared, -shared[::-1, ::-1, mirrored(8)]])
    bands = values[f.bands : f.own_windows].reshape(-1, WINDOWS, BAND_SIZE, 2)
    near, far = np.arange(WINDOW_SIZE) % BAND_SIZE, np.arange(WINDOW_SIZE) // BAND_SIZE
    windows[:, 0] += bands[:, 0, near] + bands[:, 1, far]
    windows[:, 2] += bands[:, 2, far]

    details = values[f.details :].reshape(f.strips, -1, 2)
    details[np.abs(details) < _SMALLEST_DETAIL] = 0
    scale = FULL_SCALE * np.exp(parameters[f.scale : f.linear, 0]).reshape(SCALE_SHAPE)
    tables = (np.rint(table).astype(np.int16) for table in (terms, scale, windows, details))
    return Weights(size, next(tables), next(tables), next(tables), next(tables), about)
