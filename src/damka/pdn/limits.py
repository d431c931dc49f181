"""How large one game may be. A file may be of any size, as it is read piece by piece."""

from .errors import PdnError

MAX_HALF_MOVES = 4000
"""From the start position to the end of the main line or of any variation."""
MAX_NESTING = 200
"""Variations within variations."""
MAX_GAME_CHARS = 2_000_000
"""The text of one game, with its tags and comments."""


def too_long() -> PdnError:
    message = f"the game is longer than {MAX_HALF_MOVES} half-moves"
    return PdnError(message, "too-long", limit=MAX_HALF_MOVES)


def too_deep() -> PdnError:
    message = f"variations are nested more than {MAX_NESTING} deep"
    return PdnError(message, "too-deep", limit=MAX_NESTING)


def too_much_text() -> PdnError:
    message = f"the game's text is longer than {MAX_GAME_CHARS} characters"
    return PdnError(message, "too-much-text", limit=MAX_GAME_CHARS)
