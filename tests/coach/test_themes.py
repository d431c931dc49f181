import pytest

from damka.coach.themes import THEMES, themes_of
from tests.coach import examples
from tests.coach.examples import line

# For each theme: lines that show it, and near misses that do not.
CASES = {
    "hanging": (["HANGING", "TAKE_AND_RETAKE"], ["TWO_FOR_ONE", "ATTACK"]),
    "two-for-one": (["TWO_FOR_ONE", "FREE_MOVE"], ["EXCHANGE", "THREE_FOR_ONE", "TAKE_AND_RETAKE"]),
    "three-for-one": (["THREE_FOR_ONE"], ["TWO_FOR_ONE", "THREE_FOR_TWO"]),
    "shot": (["THREE_FOR_TWO", "MAJORITY"], ["TWO_FOR_ONE", "EXCHANGE", "ATTACK"]),
    "majority": (["MAJORITY"], ["FREE_CHOICE", "TWO_FOR_ONE"]),
    "turkish-stroke": (["TURKISH_STROKE"], ["KING_TRAP", "KING_CANNOT_TURN_BACK"]),
    "free-move": (["FREE_MOVE"], ["TWO_FOR_ONE", "MAJORITY"]),
    "fork": (["STEPPING_BETWEEN", "KING_FORK"], ["ATTACK", "TWO_FOR_ONE"]),
    "stepping-between": (["STEPPING_BETWEEN"], ["KING_FORK", "ATTACK"]),
    "attack": (["ATTACK"], ["ATTACK_PARRIED", "KING_FORK"]),
    "breakthrough": (["BREAKTHROUGH", "THREE_FOR_ONE"], ["RACE", "KING_FORK"]),
    "king-trap": (["KING_TRAP", "TURKISH_STROKE"], ["TWO_FOR_ONE", "KING_FORK"]),
    "blockade": (["BLOCKADE"], ["LAST_PIECE", "BREAKTHROUGH"]),
}


def themes(name):
    return themes_of(*line(*getattr(examples, name)))


def test_every_theme_has_cases():
    assert set(CASES) == set(THEMES)


@pytest.mark.parametrize("theme", CASES)
def test_a_theme_is_named_where_the_line_shows_it(theme):
    assert [name for name in CASES[theme][0] if theme not in themes(name)] == []


@pytest.mark.parametrize("theme", CASES)
def test_a_theme_is_not_named_for_a_near_miss(theme):
    assert [name for name in CASES[theme][1] if theme in themes(name)] == []


def test_the_most_telling_theme_comes_first():
    assert themes("THREE_FOR_ONE") == ("three-for-one", "breakthrough")
    assert themes("TURKISH_STROKE") == ("turkish-stroke", "king-trap")


def test_a_line_that_gains_nothing_has_no_theme():
    assert themes("EXCHANGE") == ()
    assert themes_of(*line("russian", None, "")) == ()


def test_black_gains_by_the_same_themes():
    shot = line("russian", "B:Wf4,b4,a1:Bf6,e7,f8", "f6-e5 f4:d6 e7:c5:a3")
    assert themes_of(*shot) == ("two-for-one",)
