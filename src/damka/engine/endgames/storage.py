"""An uncompressed table, in memory and on disk.

A table has a few thousand different labels at most, so it keeps a list of them, and for each
position a 16-bit index into that list. The file is a header, the labels and the entries.
"""

import mmap
import struct
import zlib
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from damka.files import replacing

FORMAT = 1
_HEADER = struct.Struct("<8sII")
"""The mark, the number of labels, and the CRC-32 of the file's name and all after the header."""
_MARK = b"damka-%02d" % FORMAT
_BLOCK = 1 << 20


class DamagedTableError(ValueError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"the endgame table {path} is damaged")


class EndgameTable(NamedTuple):
    labels: NDArray[np.uint32]
    entries: NDArray[np.uint16]

    @classmethod
    def of(cls, labels: NDArray[np.uint32]) -> "EndgameTable":
        """From a label for each position."""
        blocks = np.array_split(labels, len(labels) // _BLOCK + 1)
        different = np.unique(np.concatenate([np.unique(block) for block in blocks]))
        if len(different) > 1 << 16:
            raise OverflowError("a table has more labels than its entries can tell apart")
        entries = [np.searchsorted(different, block).astype(np.uint16) for block in blocks]
        return cls(different, np.concatenate(entries))

    def write(self, path: Path) -> None:
        checksum = zlib.crc32(self.entries.data, zlib.crc32(self.labels.data, checksum_seed(path)))
        with replacing(path) as file:
            file.write(_HEADER.pack(_MARK, len(self.labels), checksum))
            file.write(self.labels.data)
            file.write(self.entries.data)

    @classmethod
    def read(cls, path: Path, positions: int) -> "EndgameTable":
        """Check the whole file, and map it. Raises `DamagedTableError` if it is not as written."""
        with path.open("rb") as file:
            mark, count, checksum = _HEADER.unpack(file.read(_HEADER.size).ljust(_HEADER.size))
            found = checksum_seed(path)
            # Read, not mapped, so that checking does not swell the process.
            while block := file.read(_BLOCK):
                found = zlib.crc32(block, found)
            start = _HEADER.size + 4 * count
            if (mark, checksum, file.tell()) != (_MARK, found, start + 2 * positions):
                raise DamagedTableError(path)
            memory = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        labels = np.frombuffer(memory, np.uint32, count, _HEADER.size)
        return cls(labels, np.frombuffer(memory, np.uint16, positions, start))


def checksum_seed(path: Path) -> int:
    """So that a file which was moved to another's place counts as damaged."""
    return zlib.crc32(f"{path.parent.name}/{path.name}".encode())
