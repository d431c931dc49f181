"""From bytes to text, for files that do not say what their encoding is."""

import codecs
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from damka.rules.errors import quoted

from .errors import PdnError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ARCHIVES = (b"PK\x03\x04", b"Rar!\x1a", b"7z\xbc\xaf", b"\x1f\x8b", b"BZh9", b"\xfd7zXZ")
_DOCUMENTS = (b"%PDF-", b"{\\rtf", b"\xd0\xcf\x11\xe0")
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
_SAMPLE = 8192


def decode(chunks: Iterable[bytes], encoding: str | None = None) -> Iterator[str]:
    """The text of a file, piece by piece. Raises `PdnError` if it is not text."""
    chunks = iter(chunks)
    head = b""
    while len(head) < _SAMPLE and (more := next(chunks, b"")):
        head += more
    if head.startswith(_ARCHIVES):
        raise PdnError("this is an archive or a document, not PDN: unpack it first", "archive")
    encoding = encoding or _wide_encoding(head[:_SAMPLE])
    whole = chain([head], chunks)
    texts = _as_stated(whole, encoding) if encoding else _Guesser().decode(whole)
    first = next(filter(None, texts), "")
    # Old programs pad a file's end with zeros.
    sample = first[:_SAMPLE].rstrip("\0") or first[:_SAMPLE]
    if head.startswith(_DOCUMENTS) or len(_CONTROLS.findall(sample)) > len(sample) / 25:
        raise PdnError("this is a binary file, not PDN text", "binary")
    yield first
    yield from texts


def _wide_encoding(head: bytes) -> str | None:
    """UTF-16 or UTF-32, by the byte order mark or by the zeros that ASCII leaves in UTF-16."""
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 4 > 10 * min(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _as_stated(chunks: Iterable[bytes], encoding: str) -> Iterator[str]:
    try:
        # Unlike a look-up, this also refuses codecs that do not give text, such as base64.
        "a".encode(encoding)
        decoder = codecs.getincrementaldecoder(encoding)("replace")
    except (LookupError, ValueError):
        message = f"unknown encoding {quoted(encoding)}: try utf-8, cp1251, cp1252 or koi8-r"
        raise PdnError(message, "encoding", encoding=encoding[:60]) from None
    try:
        yield from map(decoder.decode, chunks)
        yield decoder.decode(b"", final=True)
    except UnicodeError:
        message = f"the file is not in the encoding {quoted(encoding)}"
        raise PdnError(message, "encoding", encoding=encoding[:60]) from None


_ONE_BYTE = ("cp1252", "cp1251", "koi8-r", "cp866")
_OLD_WORD = re.compile(rb"[A-Za-z0-9]{0,20}+[\x80-\xff][A-Za-z0-9\x80-\xff]{0,40}")
_SAMPLE_WORDS = 2000
_UNPRONOUNCEABLE = re.compile("^[ьъы]|[бвгджзклмнпрстфхцчшщ]{4}(?<!ств)|[аеиоуыэюя][ьъы]")
_RUSSIAN_WORD = re.compile("[А-ЯЁІЇЄЎ]?[а-яёіїєў]+|[А-ЯЁІЇЄЎ]+")
_BY_FREQUENCY = "оеаинтсрвлкмдпуяыьгзбчйхжшюцщэфъё"
_WESTERN_WORD = re.compile("(?=.*[A-Za-z])(?!.*[À-ÿ]{3})[A-Za-zÀ-ÖØ-öø-ÿŠŽŒšžœ’]+")
_NOTATION = re.compile(r"[0-9a-hасеАСЕ×хХ–—\xa0…]+|1?½(?:[–—]1?½)?|[0-9]+[°ºª]|№[0-9]*")


class _Guesser:
    """Reads UTF-8, or else the one-byte encoding in which the file's words look most natural.

    It decides line by line, as collections are often several files joined end to end.
    """

    def __init__(self) -> None:
        self._scores: Counter[str] = Counter(dict.fromkeys(_ONE_BYTE, 0))

    def decode(self, chunks: Iterable[bytes]) -> Iterator[str]:
        rest = b""
        for chunk in chunks:
            data = rest + chunk
            end = data.rfind(b"\n") + 1
            if not end and len(data) > _SAMPLE:
                # Cut after an ASCII byte, which is never inside a character.
                end = len(data.rstrip(bytes(range(128, 256)))) or len(data)
            rest = data[end:]
            yield self._text(data[:end])
        yield self._text(rest)

    def _text(self, data: bytes) -> str:
        try:
            return data.decode()
        except UnicodeDecodeError:
            lines = data.splitlines(keepends=True)
        old = {line for line in lines if not line.isascii() and not _is_mostly_utf8(line)}
        found = _OLD_WORD.finditer(b"".join(line for line in lines if line in old))
        sample = b" ".join(word[0] for word in islice(found, _SAMPLE_WORDS))
        for encoding in _ONE_BYTE:
            words = sample.decode(encoding, "replace").split(" ")
            self._scores[encoding] += sum(map(_naturalness, words))
        best = self._scores.most_common(1)[0][0]
        return "".join(line.decode(best if line in old else "utf-8", "replace") for line in lines)


def _is_mostly_utf8(line: bytes) -> bool:
    """One damaged byte does not make a line another encoding."""
    text = line.decode("utf-8", "replace")
    return 2 * text.count("\ufffd") < len(text) - len(text.encode("ascii", "ignore"))


def _naturalness(word: str) -> int:
    """How many points a word earns for the encoding that it was read in."""
    foreign = sum(not letter.isascii() for letter in word)
    if _NOTATION.fullmatch(word) and not word.isalpha():
        return 30 * foreign
    word = word.strip("«»“”„‘’…–—\xa0")
    if _WESTERN_WORD.fullmatch(word) or word in ("à", "è"):
        return 40 * foreign
    if not _RUSSIAN_WORD.fullmatch(word):
        return 0
    # CP1251 and KOI8-R read each other's letters in the other case, and as rarer ones.
    points = sum(33 - _BY_FREQUENCY.find(letter) % 33 for letter in word.lower())
    if _UNPRONOUNCEABLE.search(word.lower()):
        points //= 2
    return points if word[-1].islower() else points * 3 // 4
