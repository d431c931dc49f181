"""The evaluation's weights: their file, and the array that the kernel reads.

A file holds a window's row as a sum: of a row for each of its two bands, and of a remainder. That
is zero for the many patterns that play never shows, which keeps the file small.
"""

import json
import zipfile
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from damka.files import replacing

from ..layout import (
    BAND_SIZE,
    FULL_HEAD,
    FULL_SCALE,
    KING_CASES,
    LANES,
    LINEAR_LANES,
    SCALE_SHAPE,
    TERMS,
    UNIT,
    layout,
)

FORMAT = 1
Table = NDArray[np.int16]


@dataclass(frozen=True)
class Weights:
    """One board's evaluation. The last axis of all but `scale` is the lanes."""

    size: int
    terms: Table
    bands: Table
    windows: Table
    heads: Table
    scale: Table
    about: dict[str, Any] = field(default_factory=dict)
    """How they were made. `points_per_logit` turns a score into winning chances in self-play."""

    @staticmethod
    def shapes(size: int) -> dict[str, tuple[int, ...]]:
        tables = layout(size)
        return {
            "terms": (tables.terms_size, LANES),
            "bands": (tables.bands, tables.strips, BAND_SIZE, LANES),
            "windows": (tables.bands - 1, tables.strips, BAND_SIZE, BAND_SIZE, LANES),
            "heads": (KING_CASES, tables.full_board + 1, LANES),
            "scale": SCALE_SHAPE,
        }

    @classmethod
    def material_only(cls, size: int) -> "Weights":
        """Where training starts: a man is 100, a king 300, and nothing else is known."""
        tables = {name: np.zeros(shape, np.int16) for name, shape in cls.shapes(size).items()}
        men, kings, other_men, other_kings, _ = np.indices(TERMS["material"]).reshape(5, -1)
        lead = 100 * UNIT * (men - other_men + 3 * (kings - other_kings))
        tables["terms"][: len(lead), :LINEAR_LANES] = lead[:, None]
        tables["heads"][..., 0] = FULL_HEAD
        tables["scale"][:] = FULL_SCALE
        return cls(size, **tables, about={"points_per_logit": 100})

    @classmethod
    def read(cls, path: Path) -> "Weights":
        """Raises `ValueError` if the file is not Damka's weights."""
        try:
            with np.load(path, allow_pickle=False) as file:
                header = json.loads(file["header"].tobytes())
                if header["format"] != FORMAT or header["size"] not in (8, 10):
                    raise ValueError(f"it has format {header['format']}, not {FORMAT}")
                shapes = cls.shapes(header["size"])
                tables = {
                    name: file[name].astype(np.int16).reshape(shapes[name]) for name in shapes
                }
                return cls(header["size"], **tables, about=header["about"])
        except (ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile) as error:
            raise ValueError(f"{path} is not a file of Damka's weights: {error}") from None

    def write(self, path: Path) -> None:
        header = json.dumps({"format": FORMAT, "size": self.size, "about": self.about})
        tables = {name: getattr(self, name) for name in self.shapes(self.size)}
        with replacing(path) as file:
            np.savez_compressed(file, header=np.frombuffer(header.encode(), np.uint8), **tables)

    def assemble(self) -> Table:
        """The kernel's array, which starts on a cache line."""
        tables = layout(self.size)
        memory = np.zeros((tables.size + 1) * LANES, np.int16)
        skipped = -(memory.ctypes.data // memory.itemsize) % LANES
        rows = memory[skipped : skipped - LANES].reshape(-1, LANES)
        rows[: tables.first_window] = self.terms
        windows = rows[tables.first_window : tables.heads].reshape(self.windows.shape)
        windows += self.windows
        windows[0] += self.bands[0, :, None]
        windows += self.bands[1:, :, :, None]
        rows[tables.heads : tables.scale] = self.heads.reshape(-1, LANES)
        rows[tables.scale :].ravel()[: self.scale.size] = self.scale.ravel()
        return rows


def shipped_file(size: int) -> Path:
    return Path(__file__).with_name(f"{size}x{size}.npz")


@cache
def shipped(size: int) -> Table:
    """The kernel's array of the weights in the package. All engines of a process share it."""
    return Weights.read(shipped_file(size)).assemble()


def from_file(path: Path) -> tuple[int, Table]:
    """The size of board that a file's weights are for, and the kernel's array of them."""
    return _from_file(path.resolve(), path.stat().st_mtime_ns)


@lru_cache(maxsize=4)
def _from_file(path: Path, _changed: int) -> tuple[int, Table]:
    weights = Weights.read(path)
    return weights.size, weights.assemble()
