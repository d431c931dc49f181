"""A large table on disk, in compressed blocks that are read as they are needed.

The file is a header, the table's different labels (the commonest first), the offsets of the blocks,
and the blocks. A block holds each position's index into the labels: all the low bytes, then all the
next bytes, and so on, which compresses better than whole numbers do.
"""

import struct
import zlib
from collections import Counter
from functools import cached_property
from itertools import accumulate
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from damka.files import replacing

from ..native.state import BLOCK_SIZE
from .storage import DamagedTableError, checksum_seed

_HEADER = struct.Struct("<8sII")
"""The mark, the number of labels, and the CRC-32 of the file's name, labels and offsets."""
_MARK = b"damka-z1"
_CHUNK = 512 * BLOCK_SIZE
"""Positions that are worked on at once, which bounds the memory that writing takes."""
Words = NDArray[np.uint32]


class CompressedTable:
    """Reading raises `DamagedTableError` if what it meets is not as it was written."""

    def __init__(self, path: Path, positions: int) -> None:
        self.path = path
        self._blocks = -(-positions // BLOCK_SIZE)

    def write(self, labels: Words, is_stored: NDArray[np.bool_]) -> None:
        """A position that is not stored repeats the label before it, which compresses best."""
        chunks = [slice(first, first + _CHUNK) for first in range(0, len(labels), _CHUNK)]
        counts = Counter({0: 0})
        for chunk in chunks:
            found, times = np.unique(labels[chunk][is_stored[chunk]], return_counts=True)
            counts.update(dict(zip(found.tolist(), times.tolist(), strict=True)))
        different = np.array([label for label, _ in counts.most_common()], "<u4")
        order, width = np.argsort(different), _width(len(different))
        ascending = different[order]
        blocks: list[bytes] = []
        for chunk in chunks:
            stored = order[np.searchsorted(ascending, labels[chunk][is_stored[chunk]])]
            entries = np.append(0, stored).astype("<u4")[np.cumsum(is_stored[chunk])]
            entries = np.pad(entries, (0, -len(entries) % BLOCK_SIZE))
            for block in entries.view(np.uint8).reshape(-1, BLOCK_SIZE, 4):
                packed = zlib.compress(block.T[:width].tobytes(), wbits=-zlib.MAX_WBITS)
                blocks.append(self._checksum(len(blocks), packed) + packed)
        start = _HEADER.size + 4 * (len(different) + len(blocks) + 1)
        offsets = np.array(list(accumulate(map(len, blocks), initial=start)), "<u4")
        index = different.tobytes() + offsets.tobytes()
        with replacing(self.path) as file:
            file.write(_HEADER.pack(_MARK, len(different), zlib.crc32(index, self._seed)))
            file.writelines([index, *blocks])

    def read_block(self, number: int) -> Words:
        """The labels of the `BLOCK_SIZE` positions of a block."""
        labels, offsets = self._index
        start, end = offsets[number : number + 2].tolist()
        with self.path.open("rb", buffering=0) as file:
            file.seek(start)
            packed = self._checked(number, file.read(end - start))
        planes = np.frombuffer(zlib.decompress(packed, -zlib.MAX_WBITS), np.uint8)
        entries = np.zeros((BLOCK_SIZE, 4), np.uint8)
        entries.T[: _width(len(labels))] = planes.reshape(-1, BLOCK_SIZE)
        return labels.take(entries.view("<u4").ravel())

    def check(self) -> None:
        """Read the whole file."""
        offsets = self._index[1]
        with self.path.open("rb") as file:
            file.seek(offsets[0])
            for number, size in enumerate(np.diff(offsets).tolist()):
                self._checked(number, file.read(size))

    @cached_property
    def _seed(self) -> int:
        return checksum_seed(self.path)

    @cached_property
    def _index(self) -> tuple[Words, Words]:
        """The labels and the offsets."""
        with self.path.open("rb") as file:
            mark, count, checksum = _HEADER.unpack(file.read(_HEADER.size).ljust(_HEADER.size))
            index = file.read(min(4 * (count + self._blocks + 1), self.path.stat().st_size))
        if (mark, checksum) != (_MARK, zlib.crc32(index, self._seed)):
            raise DamagedTableError(self.path)
        words = np.frombuffer(index, "<u4")
        return words[:count], words[count:]

    def _checksum(self, number: int, packed: bytes) -> bytes:
        return zlib.crc32(packed, self._seed ^ number).to_bytes(4, "little")

    def _checked(self, number: int, block: bytes) -> bytes:
        if block[:4] != self._checksum(number, block[4:]):
            raise DamagedTableError(self.path)
        return block[4:]


def _width(labels: int) -> int:
    """The bytes of an index into that many labels."""
    return -(-labels.bit_length() // 8)
