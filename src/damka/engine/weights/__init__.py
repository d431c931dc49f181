"""The evaluation's weights: their file, and the array that the kernel reads.

A region has half a million entries, and most are rare in play. So a file holds it as a sum: of
three *windows* of four rows each, which generalise, and of a *detail* for the whole region, which
is mostly zero. The two colours share the details, so only the top regions' are stored.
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

from ..layout import FULL_SCALE, REGION_SIZE, SCALE_SHAPE, TERMS, UNIT, layout

FORMAT = 1
WINDOWS = 3
WINDOW_SIZE = 3**8
Table = NDArray[np.int16]


@dataclass(frozen=True)
class Weights:
    """One board's evaluation. The last axis of all but `scale` is (middlegame, ending)."""

    size: int
    terms: Table
    scale: Table
    windows: Table
    details: Table
    about: dict[str, Any] = field(default_factory=dict)
    """How they were made. `points_per_logit` turns a score into winning chances in self-play."""

    @staticmethod
    def shapes(size: int) -> dict[str, tuple[int, ...]]:
        tables = layout(size)
        return {
            "terms": (tables.terms_size, 2),
            "scale": SCALE_SHAPE,
            "windows": (tables.regions, WINDOWS, WINDOW_SIZE, 2),
            "details": (tables.strips, REGION_SIZE, 2),
        }

    @classmethod
    def material_only(cls, size: int) -> "Weights":
        """Where training starts: a man is 100, a king 300, and nothing else is known."""
        tables = {name: np.zeros(shape, np.int16) for name, shape in cls.shapes(size).items()}
        men, kings, other_men, other_kings, _ = np.indices(TERMS["material"]).reshape(5, -1)
        lead = 100 * UNIT * (men - other_men + 3 * (kings - other_kings))
        tables["terms"][: len(lead)] = lead[:, None]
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

    def assemble(self) -> NDArray[np.int32]:
        """The kernel's array, with each pair of values packed so that one addition sums both."""
        tables = layout(self.size)
        packed = np.empty(tables.size, np.int32)
        packed[: tables.terms_size] = _packed(self.terms)
        packed[tables.scale : tables.first_region] = self.scale.ravel()
        regions = packed[tables.first_region :].reshape(tables.regions, REGION_SIZE)
        for strip in range(tables.strips):
            regions[strip] = _packed(self.details[strip])
            regions[-1 - strip] = -regions[strip][mirrored(12)]
        for region, windows in zip(regions, _packed(self.windows), strict=True):
            for row, window in enumerate(windows):
                region.reshape(-1, WINDOW_SIZE, 9**row)[:] += window[:, None]
        return packed


def _packed(pairs: Table) -> NDArray[np.int32]:
    return pairs[..., 0] + (pairs[..., 1].astype(np.int32) << 16)


def mirrored(squares: int) -> NDArray[np.int32]:
    """For each index of a pattern of that many squares, its index as the other side sees it."""
    indexes = np.zeros(1, np.int32)
    for _ in range(squares):
        indexes = (np.array([0, 2, 1], np.int32)[:, None] + 3 * indexes).ravel()
    return indexes


def shipped_file(size: int) -> Path:
    return Path(__file__).with_name(f"{size}x{size}.npz")


@cache
def shipped(size: int) -> NDArray[np.int32]:
    """The kernel's array of the weights in the package. All engines of a process share it."""
    return Weights.read(shipped_file(size)).assemble()


def from_file(path: Path) -> tuple[int, NDArray[np.int32]]:
    """The size of board that a file's weights are for, and the kernel's array of them."""
    return _from_file(path.resolve(), path.stat().st_mtime_ns)


@lru_cache(maxsize=4)
def _from_file(path: Path, _changed: int) -> tuple[int, NDArray[np.int32]]:
    weights = Weights.read(path)
    return weights.size, weights.assemble()
