"""What the kernel needs of Numba and LLVM. Only `portable.translate` leads here."""

import ctypes
import inspect
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar, cast, get_args

import llvmlite.binding as llvm
import numba
import numpy as np
from llvmlite import ir
from numba import types
from numba.core.imputils import lower_constant
from numba.core.typing.templates import AttributeTemplate
from numba.extending import (
    infer_getattr,
    intrinsic,
    lower_getattr_generic,
    lower_setattr_generic,
    models,
    register_model,
    typeof_impl,
)

from .constants import SYMBOL_PREFIX, Constants
from .state import State, field_types

_Function = TypeVar("_Function", bound=Callable[..., Any])
EXPORTS: dict[str, Any] = {}
_BARE: dict[str, Any] = {
    "_nrt": False,
    "error_model": "numpy",
    "no_cpython_wrapper": True,
    "no_cfunc_wrapper": True,
}
"""No reference counts, exceptions or wrappers: the code must run without Numba."""

if TYPE_CHECKING:
    RULES: Constants
    STATE: Any
    INTEGER: Any

    def popcount(bits: int) -> int: ...
    def lowest_index(bits: int) -> int: ...
    def reverse(bits: int) -> int: ...
    def mix(value: int, factor: int) -> int: ...
    def whole(constant: int) -> int: ...
    def address_of(cells: object, index: int) -> int: ...
    def peek(address: int, bits: int) -> int: ...
    def load_shared(cells: object, index: int) -> int: ...
    def store_shared(cells: object, index: int, value: int) -> None: ...
    def prefetch(cells: object, index: int) -> None: ...
    def call_clock(function: int, address: int) -> None: ...
    def call_back(function: int, first: int, second: int, third: int, fourth: int) -> None: ...

else:
    INTEGER = types.int64
    _I8, _I32, _I64 = ir.IntType(8), ir.IntType(32), ir.IntType(64)

    class _StateType(types.Type):
        """One machine pointer. Arrays read as raw pointers: no reference counts, no checks."""

    STATE = _StateType("State")
    register_model(_StateType)(models.OpaqueModel)
    _FIELDS = field_types(State)

    def _field_type(name):
        if _FIELDS[name] is ctypes.c_int64:
            return INTEGER
        return types.CPointer(numba.from_dtype(np.dtype(_FIELDS[name]._type_)))

    def _field_address(builder, state, name, kind):
        return builder.bitcast(builder.gep(state, [_I64(getattr(State, name).offset)]), kind)

    @infer_getattr
    class _Fields(AttributeTemplate):
        key = _StateType

        def generic_resolve(self, _, name):
            return _field_type(name)

    @lower_getattr_generic(_StateType)
    def _get_field(context, builder, _, state, name):
        kind = context.get_value_type(_field_type(name))
        if issubclass(_FIELDS[name], ctypes.Array):
            return _field_address(builder, state, name, kind)
        return builder.load(_field_address(builder, state, name, kind.as_pointer()))

    @lower_setattr_generic(_StateType)
    def _set_field(context, builder, signature, arguments, name):
        value = context.cast(builder, arguments[1], signature.args[1], INTEGER)
        builder.store(value, _field_address(builder, arguments[0], name, _I64.as_pointer()))

    class _Rules:
        """The kernel reads each of its attributes from a constant that is not yet defined."""

    class _RulesType(types.Type):
        pass

    RULES = _Rules()
    # Numba also makes machine code, which is never run, but whose symbols must have some address.
    for _name in Constants._fields:
        llvm.add_symbol(SYMBOL_PREFIX + _name, 8)
    register_model(_RulesType)(models.OpaqueModel)
    typeof_impl.register(_Rules)(lambda *_: _RulesType("Rules"))
    lower_constant(_RulesType)(lambda context, *_: context.get_dummy_value())

    @infer_getattr
    class _Constants(AttributeTemplate):
        key = _RulesType

        def generic_resolve(self, _, name):
            return INTEGER if name in Constants._fields else None

    @lower_getattr_generic(_RulesType)
    def _get_constant(_, builder, __, ___, name):
        symbol = builder.module.globals.get(SYMBOL_PREFIX + name)
        if symbol is None:
            symbol = ir.GlobalVariable(builder.module, _I64, SYMBOL_PREFIX + name)
            symbol.global_constant = True
        return builder.load(symbol)

    @intrinsic
    def popcount(_, bits):
        return INTEGER(INTEGER), lambda _, builder, __, a: builder.ctpop(a[0])

    @intrinsic
    def lowest_index(_, bits):
        """The index of the lowest set bit. There must be one."""
        return INTEGER(INTEGER), lambda _, builder, __, a: builder.cttz(a[0], ir.IntType(1)(1))

    @intrinsic
    def reverse(_, bits):
        return INTEGER(INTEGER), lambda _, builder, __, a: builder.bitreverse(a[0])

    @intrinsic
    def mix(_, value, factor):
        """A wrapping multiplication, with the high half folded into the low."""

        def code(_, builder, __, arguments):
            product = builder.mul(*arguments)
            return builder.xor(product, builder.lshr(product, _I64(32)))

        return INTEGER(INTEGER, INTEGER), code

    @intrinsic
    def whole(_, constant):
        """A constant as a plain integer. A recursive call needs this, or Numba compiles the
        function again for that literal."""
        return INTEGER(INTEGER), lambda _, __, ___, a: a[0]

    @intrinsic
    def address_of(_, cells, index):
        def code(_, builder, __, a):
            return builder.ptrtoint(builder.gep(a[0], [a[1]]), _I64)

        return INTEGER(cells, INTEGER), code

    @intrinsic(prefer_literal=True)
    def peek(_, address, bits):
        """The unsigned integer of that many bits at an address."""

        def code(_, builder, __, a):
            pointer = builder.inttoptr(a[0], ir.IntType(bits.literal_value).as_pointer())
            return builder.zext(builder.load(pointer), _I64)

        return INTEGER(INTEGER, bits), code

    @intrinsic
    def load_shared(_, cells, index):
        """An atomic load: a plain one of what another thread writes is optimised away."""

        def code(_, builder, __, a):
            return builder.load_atomic(builder.gep(a[0], [a[1]]), "monotonic", 8)

        return INTEGER(cells, INTEGER), code

    @intrinsic
    def store_shared(_, cells, index, value):
        def code(_, builder, __, a):
            builder.store_atomic(a[2], builder.gep(a[0], [a[1]]), "monotonic", 8)

        return types.void(cells, INTEGER, INTEGER), code

    @intrinsic
    def prefetch(_, cells, index):
        def code(_, builder, __, a):
            kind = ir.FunctionType(ir.VoidType(), [_I8.as_pointer(), _I32, _I32, _I32])
            hint = builder.module.declare_intrinsic("llvm.prefetch.p0", (), kind)
            address = builder.bitcast(builder.gep(a[0], [a[1]]), _I8.as_pointer())
            builder.call(hint, [address, _I32(0), _I32(3), _I32(1)])

        return types.void(cells, INTEGER), code

    @intrinsic
    def call_clock(_, function, address):
        """Call `timespec_get(address, TIME_UTC)`, given that function's address."""

        def code(_, builder, __, a):
            pointer = builder.inttoptr(a[1], _I8.as_pointer())
            kind = ir.FunctionType(_I32, [pointer.type, _I32]).as_pointer()
            builder.call(builder.inttoptr(a[0], kind), [pointer, _I32(1)])

        return types.void(INTEGER, INTEGER), code

    @intrinsic
    def call_back(_, function, first, second, third, fourth):
        """Call a C function of four integers, given its address."""

        def code(_, builder, __, a):
            kind = ir.FunctionType(ir.VoidType(), [_I64] * 4).as_pointer()
            builder.call(builder.inttoptr(a[0], kind), a[1:])

        return types.void(*[INTEGER] * 5), code


TYPES: dict[Any, Any] = {int: INTEGER, bool: types.boolean, None: types.void, State: STATE}
"""What each annotation means to Numba."""


def _numba_type(annotation: Any) -> Any:
    if members := get_args(annotation):
        return types.UniTuple(INTEGER, len(members))  # type: ignore[no-untyped-call]
    return TYPES[annotation]


def _compile(function: _Function, **options: Any) -> _Function:
    signature = inspect.signature(function)
    arguments = [_numba_type(each.annotation) for each in signature.parameters.values()]
    declared = _numba_type(signature.return_annotation)(*arguments)
    compiled: Any = numba.njit(declared, **_BARE, **options)(function)
    if len(compiled.signatures) != 1:
        raise TypeError(f"{function.__name__}: wrap the constants of its recursive call in whole()")
    return cast(_Function, compiled)


def jit(function: _Function) -> _Function:
    """Compile a function, with the types of its annotations. It may call itself, but no two
    functions may call each other."""
    return _compile(function)


def inline(function: _Function) -> _Function:
    return _compile(function, forceinline=True)


def export(function: _Function) -> _Function:
    """Compile a function that Python calls. It takes the state and integers, and returns one."""
    compiled = EXPORTS[function.__name__] = jit(function)
    return compiled
