"""The kernel as portable code: LLVM bitcode that names no processor, system or rule set.

Making it is Numba's part of the work, and nearly all of it, so the build hook does that once and
the wheel carries the result. Its file is named by a hash of the kernel's sources: once one of them
is edited, the file is no longer found.

`python -m <this module>` writes that file. Importing this module needs only the standard library.
"""

import hashlib
import os
import shutil
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from damka.files import write_atomically

SHIPPED_UNIT = "playing"
"""The other unit serves only `damka lab`, and is made when it is first used."""
SHIPPED_FOLDER = Path(__file__).with_name("bitcode")
EXPORT_PREFIX = "damka_"
_ENGINE = Path(__file__).parents[1]
_SOURCES = ("kernel/*.py", "native/*.py", "layout.py", "scores.py")


@cache
def file_name(unit: str) -> str:
    digest = hashlib.sha256()
    for pattern in _SOURCES:
        # By name, since the order of paths differs between systems.
        for source in sorted(_ENGINE.glob(pattern), key=lambda path: path.name):
            digest.update(source.read_bytes())
    return f"{unit}-{digest.hexdigest()[:16]}.bc"


def shipped_file(unit: str = SHIPPED_UNIT) -> Path:
    """Where the package has a unit's portable code, if it has any for today's sources."""
    return SHIPPED_FOLDER / file_name(unit)


def translate(unit: str) -> bytes:
    """Run Numba on a module of `kernel/`. A process can do that for only one unit."""
    for name in [name for name in os.environ if name.startswith("NUMBA_")]:
        del os.environ[name]
    # The unit is optimised as a whole later on, so Numba need not optimise each function.
    os.environ.update(NUMBA_OPT="0", NUMBA_CPU_NAME="generic")
    import llvmlite.binding as llvm

    import_module(f"damka.engine.kernel.{unit}")
    from .lowlevel import EXPORTS

    module = llvm.parse_assembly(str(_entry_points(EXPORTS)))
    for function in EXPORTS.values():
        module.link_in(llvm.parse_assembly(function.inspect_llvm(function.signatures[0])))
    hide_internals(module)
    # These passes know nothing of the target. They remove most of what Numba writes.
    passes = llvm.create_new_module_pass_manager()
    passes.add_sroa_pass()
    passes.add_simplify_cfg_pass()
    passes.add_aggressive_dce_pass()
    passes.add_global_dead_code_eliminate_pass()
    machine = llvm.Target.from_default_triple().create_target_machine()
    passes.run(module, llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options()))
    module.triple = module.data_layout = ""
    bitcode: bytes = module.as_bitcode()
    return bitcode


def hide_internals(module: Any) -> None:
    """Tell LLVM that only the exports are used from outside. It can then inline freely, and drop
    Numba's status codes and result pointers."""
    for symbol in (*module.functions, *module.global_variables):
        if not symbol.is_declaration and not symbol.name.startswith(EXPORT_PREFIX):
            symbol.linkage = "internal"


def _entry_points(exports: dict[str, Any]) -> Any:
    """A C function `damka_NAME` in front of each export, which has Numba's calling convention."""
    from llvmlite import ir

    integer, pointer = ir.IntType(64), ir.IntType(8).as_pointer()
    module = ir.Module()
    for name, function in exports.items():
        (compiled,) = function.overloads.values()
        arguments = [pointer] + [integer] * (len(compiled.signature.args) - 1)
        kind = ir.FunctionType(ir.IntType(32), [integer.as_pointer(), pointer, *arguments])
        inner = ir.Function(module, kind, compiled.fndesc.mangled_name)
        outer = ir.Function(module, ir.FunctionType(integer, arguments), EXPORT_PREFIX + name)
        builder = ir.IRBuilder(outer.append_basic_block())
        result = builder.alloca(integer)
        # The kernel raises nothing, so it needs no place to put an exception.
        builder.call(inner, [result, builder.alloca(ir.IntType(8), 8), *outer.args])
        builder.ret(builder.load(result))
    return module


if __name__ == "__main__":
    code = translate(SHIPPED_UNIT)
    shutil.rmtree(SHIPPED_FOLDER, ignore_errors=True)
    write_atomically(shipped_file(), code)
