"""The engine in a browser: its files, as `script/site` packs them and as Pyodide loads them.

The kernel is the native one's portable code, compiled to WebAssembly. It works in Pyodide's own
memory, so the Python that drives a search is the same in both editions.
"""

import zlib

from damka.rules import RulesError


class NotDownloadedError(RulesError):
    def __init__(self) -> None:
        super().__init__("This part of Damka is not downloaded yet.", "not_downloaded")


def download(name: str) -> bytes:
    """The content of one of the site's packs. `damka_page` is a module that the worker provides."""
    import damka_page

    if not (pack := damka_page.download(name)):
        raise NotDownloadedError
    return zlib.decompress(pack.to_bytes(), wbits=31)


def kernel_file(variant: str) -> str:
    return f"kernel-{variant}"


def tables_file(variant: str) -> str:
    return f"tables-{variant}"


def weights_file(size: int) -> str:
    return f"weights-{size}"
