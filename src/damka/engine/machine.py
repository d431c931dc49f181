"""What a search runs on: the kernel, the shipped weights, the endgame tables, and memory."""

import sys

if sys.platform == "emscripten":
    from .wasm.loading import Kernel, Tablebase, load, shipped, tablebase

    zeroed = bytearray
else:
    from functools import partial

    import numpy as np

    from .endgames.tablebase import Tablebase, tablebase
    from .native.loader import Kernel, load
    from .weights import shipped

    # NumPy asks the system for large pages, which speed a table up, and gets them as they are used.
    zeroed = partial(np.zeros, dtype=np.uint8)

__all__ = ["Kernel", "Tablebase", "load", "shipped", "tablebase", "zeroed"]
