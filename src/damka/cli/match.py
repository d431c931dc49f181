"""`damka match`."""

import sys
from collections.abc import Generator
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from damka.rules import DEFAULT_VARIANT, rule_set

from .common import Json, Scheduler, Variant, Workers, print_json, progress

if TYPE_CHECKING:
    from damka.lab.match.pairs import Match, Pair
    from damka.lab.match.standings import Standings

_INTERRUPTED = 130
_GAMES, _GAMES_WITH_SPRT = 100, 100_000
_PLAYER = (
    "A level, random, careful, weights=FILE, hub=COMMAND, dxp=COMMAND, dxp-connect=ADDRESS or "
    'dxp-listen=ADDRESS, then its options, all in one argument: "master nodes=5000 tables=false".'
)


def command(
    first: Annotated[str, Argument(help=_PLAYER)],
    second: Annotated[str, Argument(help="Its opponent.")],
    variant: Variant = DEFAULT_VARIANT,
    games: Annotated[
        int | None,
        Option(min=2, metavar="N", help=f"An even number: {_GAMES}, or until --sprt decides."),
    ] = None,
    time: Annotated[float | None, Option(metavar="S", help="Seconds a move.")] = None,
    depth: Annotated[int | None, Option(metavar="D", help="Half-moves to search.")] = None,
    nodes: Annotated[int | None, Option(metavar="N", help="Nodes a move.")] = None,
    clock: Annotated[
        str | None, Option(metavar="C", help="A clock, in seconds: 60, 10+0.1, or 40/60.")
    ] = None,
    sprt: Annotated[
        str | None,
        Option(metavar="ELO0,ELO1", help="Stop once one of these differences is accepted."),
    ] = None,
    seed: Annotated[int, Option(metavar="N", help="Another seed gives other openings.")] = 0,
    openings: Annotated[
        Path | None, Option(metavar="FILE", help="Start from these positions, a FEN a line.")
    ] = None,
    workers: Workers = 1,
    scheduler: Scheduler = None,
    checkpoint: Annotated[
        Path | None, Option(metavar="FILE", help="Keep the games here, and resume from them.")
    ] = None,
    pdn: Annotated[Path | None, Option(metavar="FILE", help="Write the games as PDN.")] = None,
    patience: Annotated[
        float, Option(metavar="S", help="Seconds past its limit at which a program forfeits.")
    ] = 30,
    as_json: Json = False,
) -> None:
    """Play two engines against each other, and estimate the difference in Elo."""
    from damka.lab.match.control import limit_of
    from damka.lab.match.entrants import Entrant
    from damka.lab.match.openings import read_fens
    from damka.lab.match.pairs import Match
    from damka.lab.match.runner import play_match
    from damka.lab.match.standings import Standings
    from damka.lab.match.statistics import Sprt

    games = games or (_GAMES_WITH_SPRT if sprt else _GAMES)
    if games % 2:
        raise ValueError("--games must be even, since each opening is played with both colours")
    if pdn and pdn.resolve() in [path.resolve() for path in (checkpoint, openings) if path]:
        raise ValueError(f"--pdn would overwrite {pdn}, which the match needs")
    limit = limit_of(time, depth, nodes, clock)
    entrants = Entrant.parse(first, limit), Entrant.parse(second, limit)
    fens = read_fens(variant, openings) if openings else None
    match = Match(rule_set(variant).name, entrants, seed, fens)
    standings = Standings(match.names, Sprt.parse(sprt) if sprt else None)
    pairs = play_match(
        match,
        games // 2,
        workers=workers,
        scheduler=scheduler,
        checkpoint=checkpoint,
        patience=patience,
    )
    report(match, pairs, standings, games, pdn, as_json)


def report(
    match: "Match",
    pairs: Generator["Pair", None, None],
    standings: "Standings",
    games: int,
    pdn: Path | None,
    as_json: bool,
) -> None:
    """Follow a match and print its result: after Ctrl-C, the result so far."""
    try:
        _follow(match, pairs, standings, games, pdn)
    except KeyboardInterrupt:
        raise typer.Exit(_INTERRUPTED) from None
    finally:
        if standings.games and as_json:
            print_json({"variant": match.variant, **standings.as_json()})
        elif standings.games:
            print(standings)


def _follow(
    match: "Match",
    pairs: Generator["Pair", None, None],
    standings: "Standings",
    games: int,
    pdn: Path | None,
) -> None:
    from damka.lab.match.record import forfeits_of, games_of

    total = None if standings.sprt else games
    with closing(pairs), ExitStack() as stack, progress("Playing", total) as update:
        # The file is emptied only once there is a game for it, so that a typing slip costs nothing.
        file = stack.enter_context(pdn.open("a", encoding="utf-8")) if pdn else None
        for pair in pairs:
            if file:
                if not standings.games and file.seekable() and file.tell():
                    file.truncate(0)
                file.writelines(f"{game}\n" for game in games_of(match, pair))
                file.flush()
            standings.add(pair)
            for forfeit in forfeits_of(match, pair):
                print(forfeit, file=sys.stderr)
            update(standings.games, note=standings.brief())
            if standings.verdict:
                return
