"""What the rules refuse, and why."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from .move import Move


def quoted(text: object, limit: int = 60) -> str:
    """Somebody's input, made short and printable enough to stand in a message."""
    shown = repr(text)
    return shown if len(shown) <= limit else shown[:limit] + "…"


class RulesError(ValueError):
    """Bad input. `code` and the JSON-ready `details` let a caller say it in another language."""

    def __init__(self, message: str, code: str, **details: Any) -> None:
        super().__init__(message)
        self.code = code
        self.details = details

    def __reduce__(self) -> tuple[Any, ...]:
        # Subclasses take other arguments, so bypass __init__ when crossing to another process.
        return type(self).__new__, (type(self), *self.args), self.__dict__


class UnknownVariantError(RulesError):
    def __init__(self, name: object, known: list[str]) -> None:
        message = f"unknown rule set {quoted(name)}: choose one of {', '.join(known)}"
        super().__init__(message, "unknown-variant", known=known)


class InvalidMoveError(RulesError):
    """The text is not a move on this board at all."""


class IllegalMoveError(RulesError):
    """The move is well written, but the position does not allow it."""


class AmbiguousMoveError(RulesError):
    """The text fits more than one legal move: the `candidates`."""

    def __init__(self, text: str, candidates: Sequence[Move]) -> None:
        self.candidates = list(candidates)
        names = [str(move) for move in candidates]
        message = f"{text} is ambiguous: it could be {' or '.join(names)}"
        super().__init__(message, "ambiguous-move", move=text, candidates=names)


class Fault(NamedTuple):
    """One thing that is wrong with a FEN, and the square that it is about, if any."""

    code: str
    message: str
    square: str | None = None


class FenError(RulesError):
    """The FEN is no legal position. `faults` lists all that is wrong with it."""

    def __init__(self, *faults: Fault) -> None:
        self.faults = list(faults)
        message = "bad FEN: " + "; ".join(fault.message for fault in faults[:5])
        if len(faults) > 5:
            message += f"; and {len(faults) - 5} more"
        super().__init__(message, "bad-fen", faults=[fault._asdict() for fault in faults])
