"""From bytes to text, for files that do not say what their encoding is."""

import codecs
import re
from collections.abc import Iterable, Iterator
from itertools import chain

from damka.rules.errors import quoted

from .errors import PdnError

CODE_PAGES = ("cp1250", "cp1251", "cp1252", "cp1257", "koi8-r", "cp866")
"""The one-byte encodings that a file may be guessed to be in."""
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_NOT_ASCII = re.compile(rb"[\x00\x80-\xff]")
_PADDING = re.compile(rb"\x1a\s?\s?\Z|\x1a?\0{8}")
"""DOS programs end a file with Ctrl-Z, and others fill it up with zeros."""
_ARCHIVES = (b"PK\x03\x04", b"Rar!\x1a", b"7z\xbc\xaf", b"\x1f\x8b", b"BZh9", b"\xfd7zXZ")
_DOCUMENTS = (b"%PDF-", b"{\\rtf", b"\xd0\xcf\x11\xe0")
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
_SAMPLE = 8192


class DecodedText:
    """The text of a file, piece by piece. Iterating raises `PdnError` if it is not text.

    Unless `encoding` is given, it is UTF-8 until the first piece that is not ASCII settles it.
    """

    def __init__(self, chunks: Iterable[bytes], encoding: str | None = None) -> None:
        self._chunks = iter(chunks)
        self._stated = encoding
        self.encoding = encoding or "utf-8"

    @property
    def is_guessed(self) -> bool:
        """Whether the encoding is a code page that nobody stated, so that names may be garbled."""
        return not self._stated and self.encoding in CODE_PAGES

    def __iter__(self) -> Iterator[str]:
        head = b""
        while len(head) < _SAMPLE and (more := next(self._chunks, b"")):
            head += more
        if head.startswith(_ARCHIVES):
            raise PdnError("this is an archive or a document, not PDN: unpack it first", "archive")
        texts = self._texts(chain([head], self._chunks))
        first = next(filter(None, texts), "")
        # Old programs pad a file's end with zeros.
        sample = first[:_SAMPLE].rstrip("\0") or first[:_SAMPLE]
        if head.startswith(_DOCUMENTS) or len(_CONTROLS.findall(sample)) > len(sample) / 25:
            raise PdnError("this is a binary file, not PDN text", "binary")
        yield first
        yield from texts

    def _texts(self, chunks: Iterator[bytes]) -> Iterator[str]:
        for chunk in () if self._stated else chunks:
            if found := _NOT_ASCII.search(chunk):
                chunk += next(chunks, b"")
                self.encoding = _detect(chunk[max(0, found.start() - 100) :])
                chunks = chain([chunk], chunks)
                break
            yield chunk.decode()
        yield from _decoded(chunks, self.encoding)


def _detect(sample: bytes) -> str:
    import chardet  # It takes longer to load than all of this package, and ASCII never needs it.

    found = chardet.detect(
        _PADDING.split(sample, 1)[0], include_encodings=_UNICODE + CODE_PAGES, compat_names=False
    )
    return found["encoding"] or "utf-8"


def _decoded(chunks: Iterable[bytes], encoding: str) -> Iterator[str]:
    try:
        # Unlike a look-up, this also refuses codecs that do not give text, such as base64.
        "a".encode(encoding)
        decoder = codecs.getincrementaldecoder(encoding)("replace")
    except (LookupError, ValueError):
        message = f"unknown encoding {quoted(encoding)}: try utf-8, {', '.join(CODE_PAGES)}"
        raise PdnError(message, "encoding", encoding=encoding[:60]) from None
    try:
        yield from map(decoder.decode, chunks)
        yield decoder.decode(b"", final=True)
    except UnicodeError:
        message = f"the file is not in the encoding {quoted(encoding)}"
        raise PdnError(message, "encoding", encoding=encoding[:60]) from None
