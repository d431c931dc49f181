"""The evaluation as it is fitted. A window's row is its bands' rows plus one of its own, and the
material's is a row for each lead plus one of its own, so that rare cases borrow from common ones.
"""

from math import prod
from typing import Any, NamedTuple

import numba
import numpy as np
from numpy.typing import NDArray

from damka.engine.layout import (
    BAND_SIZE,
    FULL_HEAD,
    FULL_SCALE,
    KING_CASES,
    KINGS_COUNTED,
    LANES,
    LINEAR_LANES,
    SCALE_SHAPE,
    UNIT,
    layout,
)
from damka.engine.weights import Weights

Floats = NDArray[np.float32]
ARMIES = prod(SCALE_SHAPE[:2])
LEADS = 3
"""The lead in men, in having a king at all, and in further kings."""
_HIDDEN_UNIT = 128
"""A hidden unit's value 1, in a file."""
_SPREAD = 0.06
"""The size of the random values with which the hidden units start. Larger ones fit worse."""


class Factors(NamedTuple):
    """The offset of each group of rows. The terms and the windows stand as in the layout."""

    first_window: int
    bands: int
    leads: int
    windows: int
    strips: int
    full_board: int

    @classmethod
    def of(cls, board_size: int) -> "Factors":
        tables = layout(board_size)
        leads = tables.heads + tables.bands * tables.strips * BAND_SIZE
        shape = tables.windows, tables.strips, tables.full_board
        return cls(tables.first_window, tables.heads, leads, *shape)


class Parameters(NamedTuple):
    """All in logits."""

    rows: Floats
    heads: Floats
    """For the middlegame and the ending: one for each king case, and a last that all add."""
    scale: Floats
    """Its logarithm."""

    @classmethod
    def new(cls, f: Factors, random: np.random.Generator) -> "Parameters":
        """Material alone, and hidden units that each see a random sum of the men's squares."""
        hidden = LANES - LINEAR_LANES
        rows = np.zeros((f.leads + LEADS, LANES), np.float32)
        rows[f.leads :, :LINEAR_LANES] = [[1.0], [2.0], [1.0]]
        bands = rows[f.bands : f.leads].reshape(-1, BAND_SIZE, LANES)
        for digits in np.indices((3,) * 4).reshape(4, -1):
            square = random.uniform(-_SPREAD, _SPREAD, (len(bands), 3, hidden))
            square[:, 0] = 0
            bands[..., LINEAR_LANES:] += square[:, digits]
        heads = np.zeros((KING_CASES + 1, 2, LANES), np.float32)
        heads[-1, :, :LINEAR_LANES] = np.eye(2)
        heads[-1, :, LINEAR_LANES:] = np.repeat([_SPREAD, -_SPREAD], hidden // 2)
        return cls(rows, heads, np.zeros(ARMIES**2, np.float32))

    @classmethod
    def of(cls, weights: Weights, f: Factors) -> "Parameters":
        """Parameters that `summed` turns back into these weights."""
        per_logit, units = _units(weights.about)
        tables = weights.terms, weights.windows, weights.bands
        rows = np.zeros((f.leads + LEADS, LANES))
        rows[: f.leads] = np.concatenate([table.reshape(-1, LANES) for table in tables]) / units
        heads = np.zeros((KING_CASES + 1, 2, LANES))
        heads[:-1] = weights.heads[:, [f.full_board, 0]] * units / (FULL_HEAD * per_logit)
        scale = np.log(np.maximum(weights.scale.ravel(), 0.25) / FULL_SCALE)
        return cls(*(table.astype(np.float32) for table in (rows, heads, scale)))


def _units(about: dict[str, Any]) -> tuple[float, NDArray[np.float64]]:
    """What a file holds for one logit, and for the value 1 in each lane."""
    per_logit = UNIT * about["points_per_logit"]
    return per_logit, np.where(np.arange(LANES) < LINEAR_LANES, per_logit, _HIDDEN_UNIT)


@numba.njit(inline="always")
def leads(own: int, other: int) -> tuple[int, int, int]:
    """The `LEADS` of one army over another. A king counts as a man too."""
    kings, other_kings = own % (KINGS_COUNTED + 1), other % (KINGS_COUNTED + 1)
    pieces = own // (KINGS_COUNTED + 1) + kings - other // (KINGS_COUNTED + 1) - other_kings
    first = min(kings, 1) - min(other_kings, 1)
    return pieces, first, kings - other_kings - first


def summed(size: int, p: Parameters, f: Factors, about: dict[str, Any]) -> Weights:
    """Add the parameters up into the tables of a file."""
    per_logit, units = _units(about)
    rows = p.rows * units

    terms = rows[: f.first_window]
    amounts = np.array([leads(own, other) for own in range(ARMIES) for other in range(ARMIES)])
    terms[: 2 * ARMIES**2] += np.repeat(amounts @ rows[f.leads :], 2, axis=0)

    early = np.linspace(0, 1, f.full_board + 1)[:, None]
    pairs = p.heads[:-1] + p.heads[-1]
    heads = early * pairs[:, None, 0] + (1 - early) * pairs[:, None, 1]

    tables = {
        "terms": terms,
        "bands": rows[f.bands : f.leads],
        "windows": rows[f.first_window : f.bands],
        "heads": heads * FULL_HEAD * per_logit / units,
        "scale": FULL_SCALE * np.exp(p.scale),
    }
    shapes = Weights.shapes(size)
    whole = {name: np.rint(tables[name]).astype(np.int16).reshape(shapes[name]) for name in shapes}
    return Weights(size, **whole, about=about)
