"""Compile one unit of the kernel for one rule set: `python -m <this module> UNIT VARIANT`.

The object code goes to standard output. It is made from the unit's portable code. The process gives
up if its standard input closes, which is how it learns that its parent has ended.
"""

import os
import signal
import sys
import threading
from typing import Any

import llvmlite.binding as llvm

from damka.rules import RuleSet, rule_set

from .cache import portable_code
from .constants import SYMBOL_PREFIX, Constants
from .portable import hide_internals
from .target import target_machine


def compile_for(bitcode: bytes, rules: RuleSet, machine: Any) -> bytes:
    """Object code from portable code, for a rule set and any of LLVM's target machines."""
    module = llvm.parse_bitcode(bitcode)
    values = Constants.of(rules)._asdict()
    lines = [f"@{SYMBOL_PREFIX}{name} = constant i64 {values[name]:d}" for name in values]
    module.link_in(llvm.parse_assembly("\n".join(lines)))
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    hide_internals(module)
    options = llvm.create_pipeline_tuning_options(speed_level=3)
    options.loop_vectorization = options.slp_vectorization = False
    builder = llvm.create_pass_builder(machine, options)
    builder.getModulePassManager().run(module, builder)
    code: bytes = machine.emit_object(module)
    return code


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
    unit, variant = sys.argv[1:]
    host = target_machine()
    sys.stdout.buffer.write(compile_for(portable_code(unit), rule_set(variant), host))
