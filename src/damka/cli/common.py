"""What the commands share: options, exit statuses, output and progress bars."""

import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Annotated, Any, TextIO

import typer

from damka.rules import RULE_SETS

BAD_GAMES = 1
BAD_INPUT = 2

Variant = Annotated[
    str,
    typer.Option(
        "--variant",
        metavar="V",
        help=f"The rule set: {', '.join(RULE_SETS)}.",
        autocompletion=lambda: list(RULE_SETS),
    ),
]
Fen = Annotated[
    str | None, typer.Option("--fen", metavar="F", help="The position, if not the start.")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Workers = Annotated[int, typer.Option(metavar="N", help="How many local processes.")]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Work on this Dask scheduler's cluster.")
]


_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029]")


def _printable(text: str) -> str:
    """Control characters as escapes, which inside a JSON string mean the same characters."""
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


class _PrintableStream:
    """A stream through which a text from a file or another program cannot command the terminal."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream

    def write(self, text: str) -> int:
        self.stream.write(_printable(text))
        return len(text)

    def isatty(self) -> bool:
        """No, so that libraries leave out their colours, which would be escaped too."""
        return False

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)


@contextmanager
def printable_output() -> Iterator[None]:
    """Escape the control characters in all that is printed, except line ends and tabs."""
    with (
        redirect_stdout(_PrintableStream(sys.stdout)),
        redirect_stderr(_PrintableStream(sys.stderr)),
    ):
        yield


def print_json(value: object) -> None:
    """One value on one line."""
    print(json.dumps(value, ensure_ascii=False))


@contextmanager
def progress(description: str, total: float | None = None) -> Iterator[Callable[..., None]]:
    """A progress bar on standard error, on a terminal only.

    Yields `update(done, total=None, note=None)`, where `done` is all that has been done so far.
    """
    terminal = sys.stderr.stream if isinstance(sys.stderr, _PrintableStream) else sys.stderr
    if not terminal.isatty():
        yield lambda *_, **__: None
        return
    from rich.console import Console
    from rich.progress import Progress, TextColumn

    columns = (*Progress.get_default_columns(), TextColumn("{task.fields[note]}", markup=False))
    console = Console(file=terminal)
    bar = Progress(*columns, console=console, transient=True, redirect_stdout=False)
    # The bar puts a stream of its own in place of standard error, which needs the guard again.
    with bar, printable_output():
        task = bar.add_task(_printable(description), total=total, note="")

        def update(done: float, total: float | None = None, note: str | None = None) -> None:
            bar.update(task, completed=done, total=total, note=_printable(note or ""))

        yield update
