"""The engine in a browser: its files, as `script/site` packs them and as Pyodide loads them.

The kernel is the native one's portable code, compiled to WebAssembly. It works in Pyodide's own
memory, so the Python that drives a search is the same in both editions.
"""

DATA_BYTES = 1 << 16
"""Room for the kernel's constant tables."""


def kernel_file(variant: str) -> str:
    return f"kernel-{variant}"


def tables_file(variant: str) -> str:
    return f"tables-{variant}"


def weights_file(size: int) -> str:
    return f"weights-{size}"
