"""Compile one unit of the kernel for one rule set: `python -m <this module> UNIT VARIANT`.

The object code goes to standard output. The rule set is a set of constants in that code, which
is why each one needs a process of its own.
"""

import os
import signal
import sys
import threading
from importlib import import_module
from typing import Any

import llvmlite.binding as llvm
from llvmlite import ir

from damka.engine import kernel
from damka.rules import rule_set

from .target import target_machine


def compile_unit(unit: str, variant: str) -> bytes:
    kernel.RULES = rule_set(variant)
    import_module(f"{kernel.__name__}.{unit}")
    from .lowlevel import EXPORTS

    machine = target_machine()
    module = llvm.parse_assembly(str(_entry_points(EXPORTS, machine)))
    for function in EXPORTS.values():
        module.link_in(llvm.parse_assembly(function.inspect_llvm(function.signatures[0])))
    # With the whole program in view, LLVM can drop Numba's status codes and result pointers.
    for symbol in (*module.functions, *module.global_variables):
        if not symbol.is_declaration and not symbol.name.startswith("damka_"):
            symbol.linkage = "internal"
    options = llvm.create_pipeline_tuning_options(speed_level=3)
    options.loop_vectorization = options.slp_vectorization = False
    builder = llvm.create_pass_builder(machine, options)
    builder.getModulePassManager().run(module, builder)
    code: bytes = machine.emit_object(module)
    return code


def _entry_points(exports: dict[str, Any], machine: Any) -> Any:
    """A C function `damka_NAME` in front of each export, which has Numba's calling convention."""
    integer, pointer = ir.IntType(64), ir.IntType(8).as_pointer()
    module = ir.Module()
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    for name, function in exports.items():
        (compiled,) = function.overloads.values()
        arguments = [pointer] + [integer] * (len(compiled.signature.args) - 1)
        kind = ir.FunctionType(ir.IntType(32), [integer.as_pointer(), pointer, *arguments])
        inner = ir.Function(module, kind, compiled.fndesc.mangled_name)
        outer = ir.Function(module, ir.FunctionType(integer, arguments), f"damka_{name}")
        builder = ir.IRBuilder(outer.append_basic_block())
        result = builder.alloca(integer)
        # The kernel raises nothing, so it needs no place to put an exception.
        builder.call(inner, [result, builder.alloca(ir.IntType(8), 8), *outer.args])
        builder.ret(builder.load(result))
    return module


def _exit_with_parent() -> None:
    """Exit as soon as standard input closes. Ctrl-C is left to the parent, which may go on."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # On Windows, a read that waits on descriptor 0 itself would block the loading of libraries.
    lifeline = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def wait() -> None:
        os.read(lifeline, 1)
        os._exit(1)

    threading.Thread(target=wait, daemon=True).start()


if __name__ == "__main__":
    _exit_with_parent()
    sys.stdout.buffer.write(compile_unit(*sys.argv[1:]))
