"""Making the engine's files for the browser edition."""

import pickle
from dataclasses import replace
from functools import cache
from typing import Any

import llvmlite.binding as llvm
import numpy as np

from damka.rules import RuleSet

from ..endgames.tablebase import Tablebase
from ..layout import BAND_SIZE, LANES, layout
from ..native.cache import portable_code
from ..native.compiler import compile_for
from ..native.portable import EXPORT_PREFIX, SHIPPED_UNIT
from ..weights import Weights, shipped, shipped_file


def kernel(rules: RuleSet) -> bytes:
    """An object file. With its exports named, a browser takes it for a module, unlinked."""
    module = llvm.parse_bitcode(portable_code(SHIPPED_UNIT))
    lines = []
    for line in str(module).splitlines():
        if line.startswith(start := f"define i64 @{EXPORT_PREFIX}"):
            name = line.removeprefix(start).partition("(")[0]
            line = f'{line.removesuffix("{")} "wasm-export-name"="{name}" {{'
        lines.append(line)
    return compile_for(llvm.parse_assembly("\n".join(lines)).as_bitcode(), rules, _machine())


@cache
def _machine() -> Any:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    # Position-independent, since Pyodide has taken the low addresses.
    return llvm.Target.from_triple("wasm32-unknown-emscripten").create_target_machine(
        cpu="mvp",
        features="+simd128,+bulk-memory,+sign-ext,+mutable-globals",
        opt=3,
        reloc="pic",
        codemodel="default",
    )


def weights(size: int) -> bytes:
    """The kernel's array, less what its windows have from their bands, which would make it four
    times as large to download. That part follows: for each window, a row to add to each run of
    `BAND_SIZE` rows, and one to add at each place in a run."""
    whole = Weights.read(shipped_file(size))
    sparse = replace(whole, bands=np.zeros_like(whole.bands)).assemble()
    tables = layout(size)
    rest = (shipped(size) - sparse)[tables.first_window : tables.heads]
    rest = rest.reshape(-1, BAND_SIZE, BAND_SIZE, LANES)
    by_run, by_place = rest[:, :, 0], rest[:, 0] - rest[:, 0, :1]
    return sparse.tobytes() + np.stack([by_run, by_place], axis=1).tobytes()


def tables(rules: RuleSet) -> bytes:
    """The endgame tables that are built unasked: each one's material, entries and labels."""
    small = Tablebase(rules, folder=None)
    small.open()
    held = small.uncompressed.items()
    return pickle.dumps([(tuple(m), t.entries.tobytes(), t.labels.tobytes()) for m, t in held])
