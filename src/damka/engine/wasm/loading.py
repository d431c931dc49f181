"""Loading the engine's files under Pyodide. Each is fetched when it is first needed."""

import ctypes
import pickle
from collections.abc import Callable
from functools import cache
from typing import Any

import damka_page
import js
import pyodide_js
from pyodide.ffi import JsBigInt, to_js

from damka.rules import RuleSet

from ..endgames.material import Material
from ..layout import BAND_SIZE, LANES, layout
from ..native.state import MATERIAL_KINDS, MEMO_SIZE, State, address_of
from . import download, kernel_file, tables_file, weights_file

_DATA_BYTES = 1 << 16
"""Room for the kernel's constant tables, which take a quarter of it."""
_STACK_BYTES = 1 << 19
_ROW = 2 * LANES
_RUN = BAND_SIZE * _ROW
_LOW_BITS = int.from_bytes(b"\xff\x7f" * (_RUN // 2), "little")


class Kernel:
    """The exported functions, as attributes."""

    def __init__(self, code: bytes) -> None:
        pyodide = pyodide_js._module
        self._data, self._stack = bytearray(_DATA_BYTES), bytearray(_STACK_BYTES)
        data, top = address_of(self._data), address_of(self._stack) + _STACK_BYTES
        imports = {
            "__linear_memory": pyodide.memory,
            "__indirect_function_table": pyodide.wasmTable,
            "__stack_pointer": _global(top & -16, mutable=True),
            "__memory_base": _global(data, mutable=False),
        }
        module = js.WebAssembly.Module.new(to_js(code))
        self._exports = damka_page.instantiate(module, to_js(imports), data, _DATA_BYTES)

    def __getattr__(self, name: str) -> Callable[..., int]:
        function = getattr(self._exports, name)

        def call(state: State, *numbers: int) -> int:
            return int(function(ctypes.addressof(state), *map(JsBigInt, numbers)))

        setattr(self, name, call)
        return call


def _global(value: int, *, mutable: bool) -> Any:
    return js.WebAssembly.Global.new(to_js({"value": "i32", "mutable": mutable}), value)


@cache
def load(_unit: str, variant: str) -> Kernel:
    return Kernel(download(kernel_file(variant)))


@cache
def shipped(size: int) -> bytearray:
    """The kernel's array of weights, from what `packing.weights` made of it."""
    array, tables = bytearray(download(weights_file(size))), layout(size)
    at = tables.first_window * _ROW
    for window in range(tables.windows):
        start = tables.size * _ROW + 2 * window * _RUN
        by_place = _lanes(array[start + _RUN : start + 2 * _RUN])
        for row in range(start, start + _RUN, _ROW):
            rest = _add(by_place, _lanes(array[row : row + _ROW] * BAND_SIZE))
            whole = _add(rest, _lanes(array[at : at + _RUN]))
            array[at : at + _RUN] = whole.to_bytes(_RUN, "little")
            at += _RUN
    return array


def _lanes(rows: bytearray) -> int:
    return int.from_bytes(rows, "little")


def _add(first: int, second: int) -> int:
    """Add two runs of 16-bit numbers at once, with no carry from one number to the next (SWAR)."""
    return ((first & _LOW_BITS) + (second & _LOW_BITS)) ^ ((first ^ second) & ~_LOW_BITS)


class Tablebase:
    """The endgame tables that a native engine builds unasked."""

    def __init__(self, rules: RuleSet) -> None:
        self._addresses = (ctypes.c_int64 * (2 * MATERIAL_KINDS))()
        self._memo = (ctypes.c_int64 * MEMO_SIZE)()
        self._held: list[bytearray] = []
        self._pieces = 0
        for counts, *parts in pickle.loads(download(tables_file(rules.name))):
            self._pieces = max(self._pieces, sum(counts))
            for index, part in enumerate(map(bytearray, parts), 2 * Material(*counts).code):
                self._held.append(part)
                self._addresses[index] = address_of(part)

    def attach(self, state: State) -> None:
        state.point("endings", address_of(self._addresses))
        state.point("memo", address_of(self._memo))
        state.ending_pieces, state.compressed_pieces = self._pieces, 0


tablebase = cache(Tablebase)
