"""The evaluation's rows as vectors. LLVM maps them to whatever instructions the processor has."""

from typing import TYPE_CHECKING

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, register_model

from ..layout import LANES, LINEAR_LANES
from .lowlevel import INTEGER, TYPES


class Lanes:
    """A sum of rows, as an annotation."""


if TYPE_CHECKING:

    def no_lanes() -> Lanes: ...
    def add_row(lanes: Lanes, cells: object, row: int) -> Lanes: ...
    def apply_head(lanes: Lanes, cells: object, row: int) -> int: ...

else:
    _I32, _I64 = ir.IntType(32), ir.IntType(64)
    _ROW, _WIDE = ir.VectorType(ir.IntType(16), LANES), ir.VectorType(_I32, LANES)
    _FLOORS = _ROW([-(1 << 15)] * LINEAR_LANES + [0] * (LANES - LINEAR_LANES))

    class _LanesType(types.Type):
        pass

    _LANES = TYPES[Lanes] = _LanesType("Lanes")

    @register_model(_LanesType)
    class _LanesModel(models.PrimitiveModel):
        def __init__(self, manager, kind):
            super().__init__(manager, kind, _ROW)

    def _load(builder, cells, row):
        return builder.load(builder.gep(builder.bitcast(cells, _ROW.as_pointer()), [row]), align=2)

    @intrinsic
    def no_lanes(_):
        return _LANES(), lambda *_: _ROW(None)

    @intrinsic
    def add_row(_, lanes, cells, row):
        def code(_, builder, __, a):
            return builder.add(a[0], _load(builder, a[1], a[2]))

        return _LANES(_LANES, cells, INTEGER), code

    @intrinsic
    def apply_head(_, lanes, cells, row):
        """The sum of the lanes times that row's, where a hidden unit below zero counts as zero."""

        def code(_, builder, __, a):
            active = builder.select(builder.icmp_signed(">", a[0], _FLOORS), a[0], _FLOORS)
            head = _load(builder, a[1], a[2])
            products = builder.mul(builder.sext(active, _WIDE), builder.sext(head, _WIDE))
            name, kind = f"llvm.vector.reduce.add.v{LANES}i32", ir.FunctionType(_I32, [_WIDE])
            total = builder.call(builder.module.declare_intrinsic(name, (), kind), [products])
            return builder.sext(total, _I64)

        return INTEGER(_LANES, cells, INTEGER), code
