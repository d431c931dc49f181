"""What days a `Date` tag can mean. The tag itself is kept as written."""

import re
from calendar import monthrange
from datetime import date

_MONTHS = (
    "jan genn янв",
    "feb fév fev фев",
    "mar maa mrt mär мар",
    "apr avr апр",
    "may mei mai mag мая май",
    "jun juin giu июн",
    "jul juil lug июл",
    "aug aoû aou ago авг",
    "sep set сен",
    "oct okt ott окт",
    "nov ноя",
    "dec déc dez dic дек",
)
_YEAR = re.compile(r"(?<![0-9])(1[5-9][0-9]{2}|2[01][0-9]{2})(?![0-9])")
_PACKED = re.compile(r"\A([0-9]{4})([0-9]{2})([0-9]{2})\Z")


def days_of(text: str) -> tuple[date, date] | None:
    """The first and last day: `1950.??.??` is that whole year. None if no year is plain.

    It does not guess: `01/02/2024` is some day of 2024, and `03.07.20` could be any year's.
    """
    text = _PACKED.sub(r"\1.\2.\3", text.strip().lower()[:100])
    found = _YEAR.search(text)
    if not found:
        return None
    year = int(found[0])
    month, day = _month_and_day(text[: found.start()], text[found.end() :])
    if not 1 <= month <= 12:
        return date(year, 1, 1), date(year, 12, 31)
    length = monthrange(year, month)[1]
    if not 1 <= day <= length:
        return date(year, month, 1), date(year, month, length)
    return date(year, month, day), date(year, month, day)


def _month_and_day(before: str, after: str) -> tuple[int, int]:
    """From what stands on either side of the year. Zero is unknown."""
    leading, trailing = _numbers(before), _numbers(_YEAR.split(after)[0])
    if named := _named_month(f"{before} {after}"):
        return named, (leading or trailing or [0])[0]
    if not leading:
        month, day, *_ = *trailing, 0, 0
        return month, day
    *_, day, month = 0, *leading
    if month > 12:
        return day, month
    # With slashes, Americans put the month first and the others the day.
    return (0, 0) if "/" in before and 0 < day <= 12 and day != month else (month, day)


def _numbers(text: str) -> list[int]:
    return [int(part.strip("?") or 0) for part in re.findall(r"[0-9]+|\?+", text)]


def _named_month(text: str) -> int:
    for word in re.findall(r"[^\W\d]{3,}", text):
        for month, beginnings in enumerate(_MONTHS, 1):
            if word.startswith(tuple(beginnings.split())):
                return month
    return 0
