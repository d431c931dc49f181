"""`damka lab tables`."""

from collections import Counter
from typing import Annotated

import typer

from damka.cli.common import Variant
from damka.rules import DEFAULT_VARIANT, rule_set

app = typer.Typer()


@app.command()
def tables(
    variant: Variant = DEFAULT_VARIANT,
    pieces: Annotated[int, typer.Option(min=2, max=6, help="Up to how many.")] = 3,
    samples: Annotated[int, typer.Option(min=1, max=10**6, help="Positions a table.")] = 20,
) -> None:
    """Check the endgame tables that are built against a search, and play their wins out."""
    from damka.engine.endgames.probing import probe
    from damka.lab.table_checks import check

    tally: Counter[str] = Counter()
    faults = list(check(rule_set(variant), pieces, samples, probe, tally))
    print(*faults, ", ".join(f"{count:,} {what}" for what, count in tally.items()), sep="\n")
    print(f"{len(faults)} faults")
    raise typer.Exit(bool(faults))
