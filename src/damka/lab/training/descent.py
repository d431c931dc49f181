"""Gradient descent by Adagrad: the inner loop of fitting, compiled when it is first used."""

from collections.abc import Callable
from math import exp, log, sqrt
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba.extending import intrinsic
from numpy.typing import NDArray

from damka.engine.layout import BAND_SIZE, FEATURE_COLUMNS, LANES, LINEAR_LANES, WINDOW_SIZE

from .factors import ARMIES, Factors, Floats, Parameters, leads

Integers = NDArray[np.int32]

_TERM, _WINDOW, _BAND, _LEAD = range(4)
_RATES = np.array([[0.08, 0.05], [0.06, 0.035], [0.025, 0.06], [0.2, 0.05]], np.float32)
"""How fast each of those groups of rows learns, in its linear lanes and in its hidden ones."""
_HEAD_RATE, _SCALE_RATE = 0.05, 0.16
_DAMPING, _HIDDEN_DAMPING = 0.3, 0.01
"""Where Adagrad's sums start: a parameter's first few examples move it only a little."""
_Function = TypeVar("_Function", bound=Callable[..., Any])

if TYPE_CHECKING:

    def _add_row(target: Floats, to: int, source: Floats, row: int, factor: float) -> None: ...

else:

    @intrinsic
    def _add_row(_, target, to, source, row, factor):
        """`target[to] += factor * source[row]`, as one vector: Numba would not make it one."""
        vector, places = ir.VectorType(ir.FloatType(), LANES), ir.VectorType(ir.IntType(32), LANES)

        def code(context, builder, _, a):
            def address(kind, array, index):
                data = context.make_array(kind)(context, builder, array).data
                return builder.gep(builder.bitcast(data, vector.as_pointer()), [index])

            first = builder.insert_element(vector(None), a[4], places.element(0))
            factors = builder.shuffle_vector(first, first, places(None))
            step = builder.fmul(factors, builder.load(address(source, a[2], a[3]), align=4))
            place = address(target, a[0], a[1])
            builder.store(builder.fadd(builder.load(place, align=4), step), place, align=4)

        return numba.void(target, numba.int64, source, numba.int64, numba.float32), code


class _Work(NamedTuple):
    """The values of the position in hand."""

    used: Integers
    """Its rows of parameters: each one's number, its group, and how many times it counts."""
    lanes: Floats
    """Their sum, with no hidden unit below zero."""
    head: Floats
    pulls: Floats
    """The gradient of the hidden units."""


class Descent:
    """Parameters, and Adagrad's sums of their squared gradients."""

    def __init__(self, factors: Factors, parameters: Parameters) -> None:
        self.factors = factors
        self.parameters = p = parameters
        # A row has a sum for each linear lane, and one for all its hidden units.
        rows = np.full((len(p.rows), LINEAR_LANES + 1), _DAMPING, np.float32)
        rows[:, -1] = _HIDDEN_DAMPING
        self._sums = Parameters(rows, *(np.full_like(x, _DAMPING) for x in (p.heads, p.scale)))
        used = np.zeros((2 * FEATURE_COLUMNS, 3), np.int32)
        self._work = _Work(used, *np.zeros((3, 1, LANES), np.float32))

    def weigh_past(self, times: float) -> None:
        """Count the positions so far that many times, so that later ones move the parameters as
        little as they would after so many."""
        for sums in self._sums:
            sums *= max(times, 1)

    def sweep(self, features: Integers, labels: Floats, speed: float) -> tuple[float, Floats]:
        """Learn from each position in turn, or at speed 0 only judge them. Returns the summed
        loss and each position's logit."""
        logits = np.empty(len(features), np.float32)
        model = self.parameters, self._sums, self.factors, self._work
        return _sweep(*model, features, labels, float(speed), logits), logits


def _compiled(function: _Function) -> _Function:
    """With no reference counts, as nothing here makes an array."""
    options: dict[str, Any] = {"fastmath": True, "error_model": "numpy", "_nrt": False}
    return cast(_Function, numba.njit(function, forceinline=True, **options))


@_compiled
def _note(used: Integers, count: int, row: int, group: int, amount: int) -> int:
    used[count, 0], used[count, 1], used[count, 2] = row, group, amount
    return count + 1


@_compiled
def _expand(features: Integers, f: Factors, used: Integers) -> int:
    """List the rows of parameters behind a position's features, and return how many there are."""
    count = 0
    for window in range(f.windows):
        lower, upper = divmod((features[window] - f.first_window) % WINDOW_SIZE, BAND_SIZE)
        count = _note(used, count, features[window], _WINDOW, 1)
        count = _note(used, count, f.bands + (window + f.strips) * BAND_SIZE + lower, _BAND, 1)
        if window < f.strips:
            count = _note(used, count, f.bands + window * BAND_SIZE + upper, _BAND, 1)
    own, other = divmod(features[f.windows] // 2, ARMIES)
    for lead, amount in enumerate(leads(own, other)):
        if amount:
            count = _note(used, count, f.leads + lead, _LEAD, amount)
    for column in range(f.windows, len(features) - 1):
        if features[column] >= 0:
            count = _note(used, count, features[column], _TERM, 1)
    return count


@_compiled
def _lead(p: Parameters, work: _Work, count: int, case: int, early: float) -> float:
    """The position's logit before it is scaled."""
    for lane in range(LANES):
        work.lanes[0, lane] = work.head[0, lane] = 0
    for i in range(count):
        _add_row(work.lanes, 0, p.rows, work.used[i, 0], work.used[i, 2])
    for each in (case, len(p.heads) - 1):
        _add_row(work.head, 0, p.heads[each], 0, early)
        _add_row(work.head, 0, p.heads[each], 1, 1 - early)
    for lane in range(LINEAR_LANES, LANES):
        work.lanes[0, lane] = max(work.lanes[0, lane], np.float32(0))
    lead = np.float32(0)
    for lane in range(LANES):
        lead += work.head[0, lane] * work.lanes[0, lane]
    return float(lead)


@_compiled
def _learn_rows(
    rows: Floats, sums: Floats, work: _Work, count: int, pull: float, speed: float
) -> None:
    early, late = np.float32(pull) * work.head[0, 0], np.float32(pull) * work.head[0, 1]
    hidden = np.float32(0)
    for lane in range(LINEAR_LANES, LANES):
        work.pulls[0, lane] = np.float32(pull) * work.head[0, lane] * (work.lanes[0, lane] > 0)
        hidden += work.pulls[0, lane] ** 2 / np.float32(LANES)
    for i in range(count):
        row, group, amount = work.used[i, 0], work.used[i, 1], np.float32(work.used[i, 2])
        square, pace = amount * amount, -np.float32(speed) * amount
        sums[row, 0] += square * early * early
        sums[row, 1] += square * late * late
        sums[row, 2] += square * hidden
        _add_row(rows, row, work.pulls, 0, pace * _RATES[group, 1] / np.sqrt(sums[row, 2]))
        rows[row, 0] += pace * _RATES[group, 0] * early / np.sqrt(sums[row, 0])
        rows[row, 1] += pace * _RATES[group, 0] * late / np.sqrt(sums[row, 1])


@_compiled
def _learn_head(head: Floats, sums: Floats, lanes: Floats, pull: float, speed: float) -> None:
    for lane in range(LINEAR_LANES, len(head)):
        gradient = np.float32(pull) * lanes[lane]
        sums[lane] += gradient * gradient
        head[lane] -= np.float32(speed * _HEAD_RATE) * gradient / np.sqrt(sums[lane])


@_compiled
def _sweep(
    p: Parameters,
    sums: Parameters,
    f: Factors,
    work: _Work,
    features: Integers,
    labels: Floats,
    speed: float,
    logits: Floats,
) -> float:
    loss = 0.0
    for i in range(len(features)):
        count = _expand(features[i], f, work.used)
        case, pieces = divmod(features[i, -1], f.full_board + 1)
        early = pieces / f.full_board
        lead = _lead(p, work, count, case, early)
        own, other = divmod(features[i, f.windows] // 2, ARMIES)
        armies = own * ARMIES + other if lead > 0 else other * ARMIES + own
        scale = exp(p.scale[armies])
        logits[i] = logit = scale * lead
        chances = min(max(1 / (1 + exp(min(max(-logit, -20), 20))), 1e-6), 1 - 1e-6)
        loss -= labels[i] * log(chances) + (1 - labels[i]) * log(1 - chances)
        if not speed:
            continue
        error = chances - labels[i]
        sums.scale[armies] += (error * logit) ** 2
        step = speed * _SCALE_RATE * error * logit / sqrt(sums.scale[armies])
        p.scale[armies] = min(p.scale[armies] - step, 0)
        _learn_rows(p.rows, sums.rows, work, count, error * scale, speed)
        for each in (case, len(p.heads) - 1):
            for phase, share in enumerate((early, 1 - early)):
                head, squares = p.heads[each, phase], sums.heads[each, phase]
                _learn_head(head, squares, work.lanes[0], error * scale * share, speed)
    return loss
