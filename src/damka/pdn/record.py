"""One game as it is written, before any rule is applied to it."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from damka.rules import RulesError


@dataclass(slots=True)
class Entry:
    """A move's text, and all that follows it up to the next move."""

    text: str
    start: int
    """Where it begins in the record's `text`, with its number."""
    number: int | None = None
    is_black: bool = False
    """Its number has the three dots of a move by Black."""
    end: int = 0
    words: str = ""
    """The loose words, outside any comment, between the move before and this one."""
    is_landing: bool = False
    """The text names only the square on which the move ends."""
    mark: str = ""
    nags: tuple[int, ...] = ()
    comment: str = ""
    comment_before: str = ""
    variations: tuple["Line", ...] = ()

    @property
    def half_move(self) -> int | None:
        """The half-move that its number states: 0 for `1.`, 1 for `1...`, and so on."""
        return None if self.number is None else 2 * (self.number - 1) + self.is_black


@dataclass(slots=True)
class Line:
    """The main line or a variation. `start` and `end` lie inside any parentheses."""

    start: int = 0
    end: int = 0
    entries: list[Entry] = field(default_factory=list)

    @property
    def is_bare_move(self) -> bool:
        """Whether it is one move with no number and no words, which may be Black's reply."""
        return len(self.entries) == 1 and not (self.entries[0].number or self.entries[0].words)


class Doubt(NamedTuple):
    """A warning that still has an offset in the record's `text` in place of a line number."""

    offset: int
    code: str
    details: dict[str, Any]


@dataclass(slots=True)
class Record:
    first_line: int
    """The number of its first line in the file."""
    text: str = ""
    tags: dict[str, str] = field(default_factory=dict)
    tag_starts: dict[str, int] = field(default_factory=dict)
    comment: str = ""
    main: Line = field(default_factory=Line)
    ending: str | None = None
    """The result or star that ended it."""
    has_prose: bool = False
    """Words stand among its moves, outside any comment."""
    starts_in_prose: bool = False
    """Its first move stands in the middle of a line of other text."""
    fault: tuple[int, RulesError] | None = None
    """Where and why the text could not be followed to its end."""
    doubts: list[Doubt] = field(default_factory=list)

    def line_at(self, offset: int) -> int:
        return self.first_line + self.text.count("\n", 0, offset)

    def doubt(self, offset: int, code: str, **details: Any) -> None:
        """Note a warning. One of each kind is enough for a game."""
        if all(each.code != code for each in self.doubts):
            self.doubts.append(Doubt(offset, code, details))

    def text_of(self, line: Line) -> str:
        return self.text[line.start : line.end].strip()

    def add_last_comment(self, text: str) -> None:
        last = self.main.entries[-1] if self.main.entries else self
        last.comment = joined(last.comment, text)


def joined(*comments: str) -> str:
    """Several comments as one."""
    return " ".join(filter(None, comments))


def excerpt(text: str) -> str:
    """The beginning of a text, on one line, to stand in a message."""
    return " ".join(text[:200].split())[:60]
