"""A signal that ends a search."""

import ctypes


class Stop:
    """Set it, from any thread, and the search that was given it returns what it has found.

    It stays set, so setting it before the search has begun is safe.
    """

    def __init__(self) -> None:
        self._flag = ctypes.c_int64(0)

    def set(self) -> None:
        self._flag.value = 1

    def is_set(self) -> bool:
        return bool(self._flag.value)

    @property
    def address(self) -> int:
        """Where the kernel reads it."""
        return ctypes.addressof(self._flag)
