"""How positions and names are spelled in the library's index.

These spellings are stored: a change needs a migration that builds the index again.

A row for each position would make 100,000 games ten million rows, scattered over the disk. But
pieces only leave the board, so a game passes through a few *phases*, by the count of its pieces.
One row holds the keys of a game's positions in one phase, in order, and then the key of the next
position. A search reads only the rows of one phase, and the key after a match tells the move.
"""

import struct
import unicodedata
from base64 import b64encode
from collections.abc import Iterable
from hashlib import blake2b

from damka.rules import Position

KEY_LENGTH = 9
_PIECES_PER_PHASE = 3
_PACK = struct.Struct("<QQQ?").pack


def position_key(position: Position) -> str:
    """A space and 48 bits of a hash: one false match in some hundred million searches."""
    white, black, kings, turn = position
    digest = blake2b(_PACK(white, black, kings, turn == "white"), digest_size=6).digest()
    return " " + b64encode(digest).decode()


def phase_of(position: Position) -> int:
    return (position.white | position.black).bit_count() // _PIECES_PER_PHASE


def keys_by_phase(positions: Iterable[Position]) -> dict[int, str]:
    keys: dict[int, list[str]] = {}
    last: list[str] = []
    for position in positions:
        key, current = position_key(position), keys.setdefault(phase_of(position), [])
        last.append(key)
        if current is not last:
            current.append(key)
        last = current
    return {phase: "".join(each) for phase, each in keys.items()}


def folded(text: str) -> str:
    """Text without case or accents, so that "СЕМЁНОВ" finds "Семенов". The databases' own folding
    is either for ASCII alone or depends on a locale."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return " ".join("".join(each for each in letters if not unicodedata.combining(each)).split())


def name_words(name: str | None) -> str:
    """A name's folded words, each between spaces: "Романов В.Н." is " романов в н "."""
    words = folded(name or "").replace(",", " ").replace(".", " ").split()
    return f" {' '.join(words)} "
