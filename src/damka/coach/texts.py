"""The two languages that the coach speaks."""

from collections.abc import Callable
from typing import Literal

# Before Python 3.12 the server's schemas can be made only from this TypedDict.
from typing_extensions import TypedDict

Language = Literal["en", "ru"]


class Text(TypedDict):
    en: str
    ru: str


def in_both(say: Callable[[Language], str]) -> Text:
    return Text(en=say("en"), ru=say("ru"))


def language_of(code: str) -> Language:
    """Raises `ValueError` for a language that the coach does not speak."""
    if code == "en":
        return "en"
    if code == "ru":
        return "ru"
    raise ValueError(f"the coach speaks en and ru, not {code!r}")
