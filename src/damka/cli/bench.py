"""`damka bench`."""

from typing import Annotated

from typer import Argument, Option

from damka.rules import DEFAULT_VARIANT, rule_set
from damka.rules.errors import quoted

from .common import Json, Variant, print_json, progress


def command(
    parts: Annotated[
        list[str] | None, Argument(help="Only these, such as perft, search, api or start.")
    ] = None,
    variant: Variant = DEFAULT_VARIANT,
    hub: Annotated[
        list[str] | None,
        Option(metavar="NAME=COMMAND", help="A Hub engine, whose search is measured too."),
    ] = None,
    perft: Annotated[
        list[str] | None,
        Option(metavar="NAME=COMMAND", help="A program that prints the perft count to {depth}."),
    ] = None,
    python: Annotated[
        list[str] | None,
        Option(
            metavar="NAME=COMMAND",
            help="An interpreter, then MODULE[:CLASS] of a Board with legal_moves, push and pop.",
        ),
    ] = None,
    quick: Annotated[bool, Option("--quick", help="Short runs, with rough figures.")] = False,
    as_json: Json = False,
) -> None:
    """Measure speed and memory, beside other programs if they are given."""
    from damka.lab.bench import Bench, report

    names = report.choose_parts(parts or [])
    bench = Bench(rule_set(variant).name, quick, _peers(hub), _peers(perft), _peers(python, 2))
    if not as_json:
        print("Damka {damka}, Python {python}, {system}, {processor}".format(**report.machine()))
    rows = []
    for done, name in enumerate(names):
        with progress("Measuring", len(names)) as update:
            update(done, note=name)
            figures = report.measure(name, bench)
        rows += [{"part": name, **figure._asdict()} for figure in figures]
        if not as_json:
            print("", *report.lines(figures), sep="\n", flush=True)
    if as_json:
        print_json({"machine": report.machine(), "variant": variant, "figures": rows})


def _peers(given: list[str] | None, least_words: int = 1) -> dict[str, list[str]]:
    from damka.lab.bench.frame import OURS
    from damka.protocols.program import split_words

    peers: dict[str, list[str]] = {}
    for text in given or []:
        name, _, words = text.partition("=")
        if name in (OURS, *peers):
            raise ValueError(f"the name {quoted(name)} is taken")
        peers[name] = split_words(words)
        if not name or len(peers[name]) < least_words:
            raise ValueError(f"{quoted(text)} is not NAME=COMMAND as --help describes it")
    return peers
