"""The part of a file that is in memory."""

import re
from collections.abc import Iterable

from . import syntax
from .limits import MAX_GAME_CHARS

_OVERLAP = 4096
"""Text that is searched again after a refill, so that no match is cut in two."""
_BRACE = re.compile("[{}]")


class Window:
    """A cursor `at` in `text`. After `fill`, the longest game allowed lies wholly ahead of it."""

    def __init__(self, chunks: Iterable[str]) -> None:
        self._chunks = iter(chunks)
        self._held = ""
        self._line, self._counted = 1, 0
        self._found: dict[re.Pattern[str], re.Match[str] | None] = {}
        self._unbalanced_until = 0
        self.text = ""
        self.at = 0
        self.is_last = False
        self.is_blank = True

    def fill(self) -> None:
        """Read more of the file if need be. That drops old text, so earlier offsets go stale."""
        if self.is_last or len(self.text) - self.at > MAX_GAME_CHARS + _OVERLAP:
            return
        self.line()
        # Keep a little of what is behind, for the patterns that look there.
        kept = min(self.at, 8)
        parts = [self.text[self.at - kept :]]
        size = 0
        while size < MAX_GAME_CHARS + 2 * _OVERLAP and not self.is_last:
            parts.append(self._next_chunk())
            size += len(parts[-1])
        self.text = "".join(parts)
        self.at = self._counted = kept
        self.is_blank = self.is_blank and not self.text.strip()
        self._found.clear()
        self._unbalanced_until = 0

    def line(self) -> int:
        """The number of the line at the cursor."""
        self._line += self.text.count("\n", self._counted, self.at)
        self._counted = self.at
        return self._line

    def seek(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Move to the pattern's next match, however far it is, or to the end of the file."""
        while True:
            self.fill()
            match = pattern.search(self.text, self.at)
            if self.is_last:
                self.at = match.start() if match else len(self.text)
                return match
            if match and len(self.text) - match.start() > MAX_GAME_CHARS + _OVERLAP:
                self.at = match.start()
                return match
            safe = len(self.text) - _OVERLAP
            self.at = max(self.at, min(match.start(), safe) if match else safe)

    def is_at(self, pattern: re.Pattern[str]) -> bool:
        """Whether the pattern matches at the cursor, or after the spaces there."""
        ahead = self.text[self.at : self.at + _OVERLAP]
        return bool(pattern.match(self.text, self.at + len(ahead) - len(ahead.lstrip())))

    def ahead(self, pattern: re.Pattern[str], start: int) -> re.Match[str] | None:
        """The pattern's next match in memory. It is remembered, to keep reading linear in time."""
        known = self._found.get(pattern)
        if pattern not in self._found or (known and known.start() < start):
            known = self._found[pattern] = pattern.search(self.text, start)
        return known

    def comment_end(self, start: int) -> int | None:
        """Where the comment that opens at `start` closes, or None if its brace was forgotten.

        Balanced braces belong to it. A lost brace must not swallow the next game.
        """
        closing = self.ahead(_CLOSING, start)
        if not closing:
            return None
        header = self.ahead(syntax.HEADER, start)
        limit = header.start() if header else len(self.text)
        if closing.start() > limit:
            later = self.ahead(_MOVE_OR_BRACE, limit)
            return None if later and later.start() < closing.start() else closing.start()
        if start >= self._unbalanced_until:
            depth = 0
            for brace in _BRACE.finditer(self.text, start, limit):
                depth += 1 if brace[0] == "{" else -1
                if not depth:
                    return brace.start()
            self._unbalanced_until = limit
        return closing.start()

    def _next_chunk(self) -> str:
        chunk = next(self._chunks, None)
        self.is_last = chunk is None
        text = self._held + (chunk or "")
        # The line feed that belongs to a last carriage return may come with the next chunk.
        end = len(text) if self.is_last else max(len(text.rstrip("\r")), len(text) - 2)
        self._held = text[end:]
        return syntax.clean(text[:end]).replace("\ufeff", "")


_CLOSING = re.compile("}")
_MOVE_OR_BRACE = re.compile(r"\{|(?<!\S)1\.")
