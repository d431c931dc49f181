"""Command lines that arrive as one piece of text."""

import os
import shlex


def split_words(text: str) -> list[str]:
    """The words of a command line. Quotes group; on Windows a backslash is part of a path."""
    lexer = shlex.shlex(text, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if os.name == "nt":
        lexer.escape = ""
    try:
        return list(lexer)
    except ValueError as error:
        raise ValueError(f"cannot read {text!r}: {str(error).lower()}") from None
