"""Mapping a compiled unit into this process."""

import ctypes
import threading
from collections.abc import Callable

import llvmlite.binding as llvm

from .cache import object_code
from .portable import EXPORT_PREFIX
from .state import State
from .target import target_machine

_loaded: dict[tuple[str, str], "Kernel"] = {}
_locks: dict[tuple[str, str], threading.Lock] = {}


class Kernel:
    """A unit's exported functions, as attributes. A call releases the interpreter's lock."""

    def __init__(self, code: bytes) -> None:
        self._engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), target_machine())
        self._engine.add_object_file(llvm.ObjectFileRef.from_data(code))
        self._engine.finalize_object()

    def __getattr__(self, name: str) -> Callable[..., int]:
        address = self._engine.get_function_address(EXPORT_PREFIX + name)
        if not address:
            raise AttributeError(f"the kernel exports no {name}")
        function = ctypes.CFUNCTYPE(ctypes.c_int64)(address)

        def call(state: State, *numbers: int) -> int:
            result: int = function(ctypes.byref(state), *map(ctypes.c_int64, numbers))
            return result

        setattr(self, name, call)
        return call


def load(unit: str, variant: str) -> Kernel:
    """A module of `kernel/`, compiled for a rule set. From a cold cache this takes seconds."""
    key = unit, variant
    with _locks.setdefault(key, threading.Lock()):
        if key not in _loaded:
            _loaded[key] = Kernel(object_code(unit, variant))
        return _loaded[key]
