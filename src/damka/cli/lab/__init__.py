"""`damka lab`: the commands of every module here, side by side."""

import pkgutil
from importlib import import_module

import typer

app = typer.Typer(help="Build what Damka ships: weights, curves and puzzles.", no_args_is_help=True)
for _module in pkgutil.iter_modules(__path__):
    app.add_typer(import_module(f"{__name__}.{_module.name}").app)
