"""Reading a backup's values. Anybody may have written the file, so none is taken on trust."""

import re
from collections.abc import Collection, Mapping
from datetime import UTC, datetime
from typing import Any, TypeVar

from damka.play.game import COLORS
from damka.rules import RULE_SETS, Color
from damka.rules.errors import quoted

T = TypeVar("T")

LONGEST_FEN = 1000
LONGEST_TITLE = 200
_MINUTES_A_DAY = 24 * 60
_YEARS = range(1970, 3000)
# PostgreSQL stores no zero character, and UTF-8 has no halves of a surrogate pair.
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_CONTROL = re.compile("[\0-\x1f\x7f]")


class Row:
    """A JSON object. Each method gives the value of a key, or raises `ValueError`."""

    def __init__(self, data: object, notes: dict[object, str] | None = None) -> None:
        if not isinstance(data, dict):
            raise ValueError(f"{quoted(data)} is not an object")
        self.data: Mapping[str, Any] = data
        self.notes = {} if notes is None else notes
        """Shared by the rows of one file, for what a row needs to know of an earlier one."""

    def has(self, key: str) -> bool:
        return self.data.get(key) is not None

    def text(self, key: str, longest: int) -> str:
        value = self._of_type(key, str)
        self.require(len(value) <= longest, key)
        return _UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", value)

    def text_or_none(self, key: str, longest: int) -> str | None:
        return self.text(key, longest) if self.has(key) else None

    def label(self, key: str, longest: int) -> str:
        """A name: one line that is not blank."""
        value = self.text(key, longest).strip()
        self.require(value and not _CONTROL.search(value), key)
        return value

    def matching(self, key: str, pattern: str) -> str:
        value = self._of_type(key, str)
        self.require(re.fullmatch(pattern, value), key)
        return value

    def choice(self, key: str, choices: Collection[T]) -> T:
        for each in choices:
            if each == self.data.get(key):
                return each
        raise self._fault(key)

    def flag(self, key: str) -> bool:
        return self._of_type(key, bool)

    def whole(self, key: str, least: int, most: int) -> int:
        value = self._of_type(key, int)
        self.require(least <= value <= most, key)
        return value

    def id(self, key: str = "id") -> int:
        return self.whole(key, 1, 2**63)

    def number(self, key: str, least: float, most: float) -> float:
        value: Any = self.data.get(key)
        self.require(type(value) in (int, float) and least <= value <= most, key)
        return float(value)

    def moment(self, key: str) -> datetime:
        value = datetime.fromisoformat(self.text(key, 40))
        self.require(value.tzinfo and value.year in _YEARS, key)
        return value.astimezone(UTC)

    def utc_offset(self) -> int:
        return self.whole("utc_offset", 1 - _MINUTES_A_DAY, _MINUTES_A_DAY - 1)

    def variant(self) -> str:
        return self.choice("variant", RULE_SETS)

    def color(self, key: str = "color") -> Color:
        return self.choice(key, COLORS)

    def part(self, key: str) -> "Row":
        return Row(self._of_type(key, dict))

    def items(self, key: str, *names: str) -> "Row":
        """A list, as an object whose keys are `names`, or else the places in the list."""
        values = self._of_type(key, list)
        keys = names or [f"{key}[{place}]" for place in range(len(values))]
        self.require(len(keys) == len(values), key)
        return Row(dict(zip(keys, values, strict=True)))

    def texts(self, key: str, longest: int) -> list[str]:
        items = self.items(key)
        return [items.text(each, longest) for each in items.data]

    def rows(self, key: str) -> list["Row"]:
        return [Row(each) for each in self._of_type(key, list)]

    def require(self, condition: object, key: str) -> None:
        if not condition:
            raise self._fault(key)

    def _of_type(self, key: str, kind: type[T]) -> T:
        value: Any = self.data.get(key)
        self.require(type(value) is kind, key)
        checked: T = value
        return checked

    def _fault(self, key: str) -> ValueError:
        return ValueError(f"{quoted(key)} cannot be {quoted(self.data.get(key))}")
