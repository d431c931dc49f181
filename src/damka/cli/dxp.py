"""`damka dxp`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from .hub import Level, Threads
from .match import report

if TYPE_CHECKING:
    from damka.protocols.dxp.connection import Address
    from damka.protocols.engine_player import Settings

_WAIT_SECONDS = 600


def command(
    connect: Annotated[
        bool, Option("--connect", help="Be the client: call the address, not listen on it.")
    ] = False,
    host: Annotated[str, Option(metavar="H", help="The address.")] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, metavar="P", help="0 is a free one.")] = 27531,
    level: Level = "master",
    threads: Threads = 1,
    time: Annotated[
        float | None, Option(metavar="S", help="The most seconds to take for a move.")
    ] = None,
    pairs: Annotated[
        int,
        Option(min=0, metavar="N", help="Ask for N games with each colour, not wait to be asked."),
    ] = 0,
    clock: Annotated[
        str, Option(metavar="C", help="With --pairs: MOVES/SECONDS, or SECONDS for a game.")
    ] = "75/60",
    pdn: Annotated[Path | None, Option(metavar="FILE", help="With --pairs: the games.")] = None,
) -> None:
    """Play international draughts with another program over DXP, as server or as client."""
    from damka.protocols.dxp.connection import Address
    from damka.protocols.engine_player import Settings
    from damka.protocols.player import Limit

    address, settings, cap = Address(host, port), Settings(level, threads), Limit(time).time
    if pairs:
        _initiate(address, connect, settings, cap, pairs, clock, pdn)
    elif pdn:
        raise ValueError("--pdn goes with --pairs: the side that asks for the games records them")
    else:
        _follow(address, connect, settings, cap)


def _follow(address: "Address", calls: bool, settings: "Settings", time: float | None) -> None:
    from damka.protocols.dxp.connection import Connection, announce, connect, listen
    from damka.protocols.dxp.follower import Follower
    from damka.protocols.dxp.messages import RULES
    from damka.protocols.engine_player import Thinker

    thinker = Thinker(settings)
    thinker.get_ready(RULES.name)
    if calls:
        Follower(connect(address), thinker, time, _log).serve()
        return
    with listen(address) as listener:
        announce(listener)
        while True:
            Follower(Connection(listener.accept()[0]), thinker, time, _log).serve()


def _initiate(
    address: "Address",
    calls: bool,
    settings: "Settings",
    time: float | None,
    pairs: int,
    clock: str,
    pdn: Path | None,
) -> None:
    from damka.lab.match.control import limit_of
    from damka.lab.match.entrants import Entrant
    from damka.lab.match.pairs import Match
    from damka.lab.match.runner import play_match
    from damka.lab.match.standings import Standings
    from damka.protocols.dxp.messages import RULES
    from damka.rules import Board

    options = {"name": "Damka", "threads": str(settings.threads)}
    ours = Entrant(settings.level, "", options, limit_of(time, None, None, clock))
    kind = "dxp-connect" if calls else "dxp-listen"
    theirs = Entrant(kind, str(address), {"name": "Opponent"}, limit_of(None, None, None, clock))
    match = Match(RULES.name, (ours, theirs), fens=[Board(RULES.name).fen()])
    played = play_match(match, pairs, patience=_WAIT_SECONDS)
    report(match, played, Standings(match.names), 2 * pairs, pdn, as_json=False)


def _log(line: str) -> None:
    print(line, file=sys.stderr, flush=True)
