import doctest
from pathlib import Path


def test_the_example_in_the_manual_is_true():
    page = Path(__file__).parents[2] / "docs" / "coach.md"
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)
