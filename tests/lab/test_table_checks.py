from collections import Counter

import pytest

from damka.engine.endgames.probing import probe
from damka.engine.results import Ending
from damka.lab.table_checks import check
from damka.rules import rule_set


def test_the_small_tables_pass(damka_cli):
    done = damka_cli("lab", "tables", "--variant", "russian", "--samples", 3)
    assert (done.status, done.stdout.splitlines()[-1]) == (0, "0 faults")
    assert done.stdout.startswith("16 tables, 48 positions")


@pytest.mark.parametrize(
    ("lie", "fault"),
    [
        (lambda _: None, "has no answer"),
        (lambda _: Ending("draw", None), "the search finds"),
        (lambda true: Ending(true.result, true.half_moves and true.half_moves + 2), "best"),
    ],
)
def test_wrong_tables_do_not(lie, fault):
    faults = check(rule_set("russian"), 3, 3, lambda board: lie(probe(board)), Counter())
    assert any(fault in each for each in faults)
