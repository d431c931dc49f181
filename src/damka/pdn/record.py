"""One game as it is written, before any rule is applied to it."""

from dataclasses import dataclass, field

from damka.rules import RulesError


@dataclass(slots=True)
class Entry:
    """A move's text, and all that follows it up to the next move."""

    text: str
    start: int
    """Where it begins in the record's `text`, with its number."""
    number: str | None = None
    mark: str = ""
    nags: tuple[int, ...] = ()
    comment: str = ""
    comment_before: str = ""
    variations: tuple["Line", ...] = ()


@dataclass(slots=True)
class Line:
    """The main line or a variation. `start` and `end` lie inside any parentheses."""

    start: int = 0
    end: int = 0
    entries: list[Entry] = field(default_factory=list)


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
    fault: tuple[int, RulesError] | None = None
    """Where and why the text could not be followed to its end."""

    def line_at(self, offset: int) -> int:
        return self.first_line + self.text.count("\n", 0, offset)

    def add_last_comment(self, text: str) -> None:
        last = self.main.entries[-1] if self.main.entries else self
        last.comment = joined(last.comment, text)


def joined(*comments: str) -> str:
    """Several comments as one."""
    return " ".join(filter(None, comments))
