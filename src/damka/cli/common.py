"""What the commands share: options, exit statuses, output and progress bars."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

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


def print_json(value: object) -> None:
    """One value on one line."""
    print(json.dumps(value, ensure_ascii=False))


@contextmanager
def progress(description: str, total: float | None = None) -> Iterator[Callable[..., None]]:
    """A progress bar on standard error, on a terminal only.

    Yields `update(done, total=None, note=None)`, where `done` is all that has been done so far.
    """
    if not sys.stderr.isatty():
        yield lambda *_, **__: None
        return
    from rich.console import Console
    from rich.progress import Progress, TextColumn

    columns = (*Progress.get_default_columns(), TextColumn("{task.fields[note]}", markup=False))
    console = Console(stderr=True)
    with Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(description, total=total, note="")

        def update(done: float, total: float | None = None, note: str | None = None) -> None:
            bar.update(task, completed=done, total=total, note=note or "")

        yield update
