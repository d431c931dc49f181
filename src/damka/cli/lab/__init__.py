"""`damka lab`: the commands that build what Damka ships."""

import typer

from . import coach, puzzles, scoresheets, tables, training

app = typer.Typer(help="Build what Damka ships: weights, curves and puzzles.", no_args_is_help=True)
app.add_typer(coach.app)
app.add_typer(puzzles.app)
app.add_typer(scoresheets.app)
app.add_typer(tables.app)
app.add_typer(training.app)
