import pytest

from damka.coach.chances import winning_chances
from damka.coach.grades import grade_of
from damka.engine.scores import WIN
from damka.rules import RULE_SETS

pytestmark = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)


def test_chances_rise_with_the_score_and_are_the_same_for_both_sides(rules):
    chances = [winning_chances(rules, score) for score in (5 - WIN, -100, 0, 100, WIN - 5)]
    assert chances == sorted(set(chances))
    assert chances[::2] == [0, 0.5, 1]
    assert chances[1] + chances[3] == pytest.approx(1)


def test_the_curve_alone_makes_a_mans_worth_a_blunder(rules):
    assert grade_of(rules, 0, -100) == grade_of(rules, 100, 0) == "blunder"


def test_grades_worsen_as_more_is_lost(rules):
    grades = dict.fromkeys(grade_of(rules, 0, -loss) for loss in range(120))
    assert list(grades) == ["best", "good", "inaccuracy", "mistake", "blunder"]


@pytest.mark.parametrize("best", [-110, 210])
def test_a_man_is_still_a_man_where_the_curve_is_flat(rules, best):
    assert grade_of(rules, best, best - 100, loses_material=True) == "blunder"
    assert grade_of(rules, best, best - 100) != "blunder"


def test_one_more_man_is_only_an_inaccuracy_when_the_game_is_nearly_lost(rules):
    lead = next(score for score in range(300) if winning_chances(rules, score) > 0.97)
    assert grade_of(rules, -lead, -lead - 100, loses_material=True) == "inaccuracy"


def test_a_man_lost_in_the_opening_is_a_blunder_though_it_scores_little(rules):
    assert grade_of(rules, 0, -50, loses_material=True) == "blunder"
    assert grade_of(rules, 0, -25, loses_material=True) != "blunder"
    assert grade_of(rules, 0, -35, loses_material=True) == "blunder"
    assert grade_of(rules, 0, -35, loses_material=True, margin=0) != "blunder"


def test_the_margin_makes_a_blunder_of_the_worst_mistakes_and_changes_no_other_grade(rules):
    grades = {
        (grade_of(rules, best, best - loss, margin=0), grade_of(rules, best, best - loss))
        for best in range(-200, 200, 10)
        for loss in range(150)
    }
    assert {pair for pair in grades if pair[0] != pair[1]} == {("mistake", "blunder")}


@pytest.mark.parametrize(("best", "played"), [(-350, 9 - WIN), (WIN - 9, 350), (600, 400)])
def test_nobody_is_nagged_in_a_decided_game(rules, best, played):
    assert grade_of(rules, best, played, loses_material=True) == "good"


def test_giving_away_a_won_game_is_a_blunder(rules):
    assert grade_of(rules, WIN - 9, 0) == "blunder"
