"""`damka hub`."""

import sys
from typing import Annotated

from typer import Option

from damka.rules import DEFAULT_VARIANT, rule_set

from .common import Variant

Level = Annotated[str, Option(metavar="L", help="The level to play at.")]
Threads = Annotated[int, Option(metavar="T", help="Threads that search.")]


def command(
    variant: Variant = DEFAULT_VARIANT, level: Level = "master", threads: Threads = 1
) -> None:
    """Be a Hub 2 engine, on standard input and output, for a GUI or a bot."""
    from damka.protocols.engine_player import Settings
    from damka.protocols.hub.parameters import Parameters
    from damka.protocols.hub.server import HubServer

    parameters = Parameters.of(rule_set(variant).name, Settings(level))
    HubServer(parameters.changed("threads", str(threads)), sys.stdout).serve(sys.stdin.buffer)
