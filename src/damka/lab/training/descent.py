"""Logistic regression by Adagrad: the inner loop of fitting, compiled when it is first used.

The model is the kernel's evaluation, with each weight split into a sum of parameters so that rare
patterns borrow from common ones. `Factors` lays the parameters out, and `fit.py` adds them up.
"""

from math import exp, log, prod, sqrt
from typing import NamedTuple

import numba
import numpy as np
from numpy.typing import NDArray

from damka.engine.layout import KINGS_COUNTED, REGION_SIZE, SCALE_SHAPE, layout
from damka.engine.weights import WINDOW_SIZE, WINDOWS, mirrored

BAND_SIZE = 3**4
ARMIES = prod(SCALE_SHAPE[:2])
LINEAR_TERMS = 3
"""The lead in men, in having a king at all, and in further kings."""

# How fast each group of parameters learns. Those with the least data each learn slowest.
_LINEAR_RATE, _TERM_RATE, _SCALE_RATE = 0.2, 0.08, 0.04
_BAND_RATE, _WINDOW_RATE, _OWN_WINDOW_RATE, _DETAIL_RATE = 0.025, 0.06, 0.035, 0.035
_DAMPING = 0.3
"""Where Adagrad's sums start: a parameter's first few examples move it only a little."""


class Factors(NamedTuple):
    """The offset of each group of parameters; the layout's terms come first, at zero."""

    scale: int
    linear: int
    bands: int
    own_windows: int
    """As the side to move sees them, where the shared ones count alike for both sides."""
    shared_windows: int
    details: int
    size: int
    strips: int
    first_region: int
    full_board: int

    @classmethod
    def of(cls, board_size: int) -> "Factors":
        tables = layout(board_size)
        sizes = [
            tables.terms_size,
            ARMIES**2,
            LINEAR_TERMS,
            tables.regions * WINDOWS * BAND_SIZE,
            tables.regions * WINDOWS * WINDOW_SIZE,
            tables.strips * WINDOWS * WINDOW_SIZE,
            tables.strips * REGION_SIZE,
        ]
        offsets = np.cumsum(sizes).tolist()
        return cls._make([*offsets, tables.strips, tables.first_region, tables.full_board])


Parameters = NDArray[np.float32]
"""A row each: the middlegame value, the ending value, and their sums of squared gradients."""
_MIRRORED = mirrored(12)


def new_parameters(factors: Factors) -> Parameters:
    parameters = np.zeros((factors.size, 4), np.float32)
    parameters[:, 2:] = _DAMPING
    parameters[factors.linear : factors.bands, :2] = [[1.0], [2.0], [1.0]]
    return parameters


@numba.njit(inline="always")
def linear_terms(own: int, other: int) -> tuple[int, int, int]:
    """The `LINEAR_TERMS` of two armies. A king counts as a man too."""
    kings, other_kings = own % (KINGS_COUNTED + 1), other % (KINGS_COUNTED + 1)
    pieces = own // (KINGS_COUNTED + 1) + kings - other // (KINGS_COUNTED + 1) - other_kings
    first = min(kings, 1) - min(other_kings, 1)
    return pieces, first, kings - other_kings - first


@numba.njit(fastmath=True, error_model="numpy")
def _expand(
    row: NDArray[np.int32],
    f: Factors,
    mirror: NDArray[np.int32],
    slots: NDArray[np.int32],
    inputs: NDArray[np.float32],
    rates: NDArray[np.float32],
) -> int:
    """List the parameters that a row of features touches, and return how many there are."""
    count = 0
    for region in range(2 * f.strips):
        index = row[region] - f.first_region - region * REGION_SIZE
        top = region < f.strips
        strip, sign = (region, 1) if top else (2 * f.strips - 1 - region, -1)
        shared = index if top else mirror[index]
        slots[count], inputs[count] = f.details + strip * REGION_SIZE + shared, sign
        rates[count] = _DETAIL_RATE
        count += 1
        band = index
        for window in range(WINDOWS):
            own, both = region * WINDOWS + window, strip * WINDOWS + window
            slots[count] = f.bands + own * BAND_SIZE + band % BAND_SIZE
            slots[count + 1] = f.own_windows + own * WINDOW_SIZE + index % WINDOW_SIZE
            slots[count + 2] = f.shared_windows + both * WINDOW_SIZE + shared % WINDOW_SIZE
            inputs[count], inputs[count + 1], inputs[count + 2] = 1, 1, sign
            rates[count], rates[count + 1] = _BAND_RATE, _OWN_WINDOW_RATE
            rates[count + 2] = _WINDOW_RATE
            count += 3
            band, index, shared = band // BAND_SIZE, index // 9, shared // 9
    armies = row[2 * f.strips] // 2
    for term, amount in enumerate(linear_terms(armies // ARMIES, armies % ARMIES)):
        slots[count], inputs[count], rates[count] = f.linear + term, amount, _LINEAR_RATE
        count += 1
    for column in range(2 * f.strips, len(row) - 1):
        if row[column] >= 0:
            slots[count], inputs[count], rates[count] = row[column], 1, _TERM_RATE
            count += 1
    return count


@numba.njit(fastmath=True, error_model="numpy")
def _sweep(
    p: Parameters,
    f: Factors,
    mirror: NDArray[np.int32],
    features: NDArray[np.int32],
    labels: NDArray[np.float32],
    speed: float,
    logits: NDArray[np.float32],
) -> float:
    slots, inputs = np.empty(128, np.int32), np.empty(128, np.float32)
    rates = np.empty(128, np.float32)
    loss = 0.0
    for i in range(len(features)):
        row = features[i]
        count = _expand(row, f, mirror, slots, inputs, rates)
        early = np.float32(min(row[-1] / f.full_board, 1))
        late = np.float32(1 - early)
        lead = np.float32(0)
        for j in range(count):
            lead += inputs[j] * (early * p[slots[j], 0] + late * p[slots[j], 1])
        own, other = divmod(row[2 * f.strips] // 2, ARMIES)
        scaled = f.scale + (own * ARMIES + other if lead > 0 else other * ARMIES + own)
        scale = exp(p[scaled, 0])
        logits[i] = logit = scale * lead
        chances = min(max(1 / (1 + exp(min(max(-float(logit), -20), 20))), 1e-6), 1 - 1e-6)
        loss -= labels[i] * log(chances) + (1 - labels[i]) * log(1 - chances)
        if not speed:
            continue
        error = chances - labels[i]
        p[scaled, 2] += (error * logit) ** 2
        moved = p[scaled, 0] - speed * _SCALE_RATE * 4 * error * logit / sqrt(p[scaled, 2])
        p[scaled, 0] = min(moved, 0)
        error, pace = np.float32(error * scale), np.float32(speed)
        for j in range(count):
            slot, pull, rate = slots[j], error * inputs[j], pace * rates[j]
            first, second = pull * early, pull * late
            p[slot, 2] += first * first
            p[slot, 3] += second * second
            p[slot, 0] -= rate * first / np.sqrt(p[slot, 2])
            p[slot, 1] -= rate * second / np.sqrt(p[slot, 3])
    return loss


def sweep(
    parameters: Parameters,
    factors: Factors,
    features: NDArray[np.int32],
    labels: NDArray[np.float32],
    speed: float,
) -> tuple[float, NDArray[np.float32]]:
    """Learn from each row in turn, or at speed 0 only judge them. Returns the summed loss and
    each row's logit."""
    logits = np.empty(len(features), np.float32)
    return _sweep(parameters, factors, _MIRRORED, features, labels, speed, logits), logits
