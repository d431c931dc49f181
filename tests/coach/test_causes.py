import json
import re
from dataclasses import replace
from typing import NamedTuple

import pytest

from damka import Board
from damka.app.views import verdict_view
from damka.coach import Verdict, causes, endings, hidden_shots, judge, runners
from damka.coach.diagnosis import Diagnosis
from damka.coach.drawings import drawings_of
from damka.coach.judging import verdict_from
from damka.coach.searches import Searches
from damka.coach.themes import POSITIONAL
from damka.engine.interface import Line
from damka.rules.replay import replay
from tests.coach.examples import SHOT_FEN, after, line

SEARCHES = Searches(nodes=20_000)


class Case(NamedTuple):
    theme: str
    check: object
    fen: str
    wrong: str
    right: str
    words: str
    missed: bool = False
    scores: tuple[int, int] | None = None
    """Of the right and the wrong move, where a small search would leave them in doubt."""

    def lines(self):
        board, right = line("russian", self.fen, self.right)
        wrong = line("russian", self.fen, self.wrong)[1]
        if self.scores:
            return board, Line(self.scores[0], right), Line(self.scores[1], wrong)
        scores = {x.moves[0]: x.score for x in SEARCHES.compare(board, [right[0], wrong[0]], 3)}
        return board, Line(scores[right[0]], right), Line(scores[wrong[0]], wrong)


# fmt: off
CASES = [
    Case("zugzwang", causes.cornered, "B:Wc5,c3,d2:Bf8,c7,a3", "f8-g7 d2-e3", "c7-d6",
         "after d2-e3 you have no safe move left"),
    Case("cramped", causes.cramped, "W:Wa5,g5,c3,e3,d2,c1:Bd8,f8,c7,e7,c5,a3",
         "c3-b4 c7-d6 g5-h6 e7-f6", "e3-f4 c7-b6 a5:c7 d8:b6 d2-e3", "only 1 of your 6 moves"),
    Case("cramped", causes.frozen_out, "B:Wa5,e3,g3,f2,h2,a1,e1,g1:Bd8,h8,a7,e7,g7,d6,f6,h6",
         "d8-c7 a1-b2 f6-e5 g3-f4 e5:g3 h2:f4 e7-f6 b2-a3 a7-b6 e1-d2 b6-c5 d2-c3 f6-e5",
         "d6-c5 a1-b2 a7-b6 a5:c7 d8:b6 e1-d2 e7-d6 g3-f4 f6-g5 d2-c3 b6-a5 b2-a3 g7-f6 e3-d4 "
         "c5:e3 f4:d2 g5-f4", "5 moves more of best play, only 1 of your 7", scores=(-6, -52)),
    Case("outnumbered", causes.lost_man, "W:Wc5,b4,a3,c3,d2,f2:Bd8,f8,a7,c7,e7,f4",
         "d2-e3 f4:d2 c3:e1 c7-b6 c5-d6 e7:c5 b4:d6 d8-e7 e1-d2 e7:c5", "f2-e3 f8-g7",
         "the man on d6 is attacked from e7, and there is no good way", scores=(-39, -140)),
    Case("outnumbered", causes.cornered, "W:We5,c3,d2,f2:Bc7,e7,g7,a3", "f2-g3 e7-f6", "d2-e3",
         "the man on e5 is attacked from f6"),
    Case("open-wing", runners.open_wing, "W:We5,c3,e3,d2:Bc7,g7,f6,a3", "c3-d4 a3-b2 d2-c3 b2-c1",
         "e3-d4 c7-b6 e5-d6", "cannot stop the man on a3"),
    Case("base-man", runners.open_wing, "W:Wc1,h2,g3:Ba3,h8,f8", "c1-d2 a3-b2 g3-h4 b2-c1", "g3-f4",
         "the square c1 is left unguarded"),
    Case("hidden-shot", hidden_shots.spoiled_plan, "W:Wa3,e3,f2,e1,g1:Bb8,g7,f6,h6,g5",
         "g1-h2 f6-e5", "a3-b4 g5-h4", "the natural f6-e5 fails to the shot e3-f4", missed=True),
    Case("hidden-shot", causes.cornered, "W:Wc5,d4,f4,b2,d2,h2,c1:Bb8,f8,a7,c7,e7,g7,b6",
         "f4-g5 g7-f6", "h2-g3", "the natural defence g5-h6 fails to the shot f8-g7"),
    Case("hidden-shot", hidden_shots.hidden_shot,
         "B:We5,d4,a3,e3,h2,a1,c1,g1:Bd8,c7,e7,g7,b6,h6,a5,g5", "e7-f6 g1-f2", "e7-d6 c1-b2",
         "the natural d8-e7 fails to the shot a3-b4"),
    Case("outnumbered", causes.cornered, "W:Wf4,g3,a1,c1:Bd8,f8,h8,e7,g7",
         "f4-g5 g7-h6 g3-f4 h8-g7 a1-b2 g7-f6 b2-c3 f6:h4", "a1-b2",
         "attacks it twice, and you can defend it only once", scores=(0, -250)),
    Case("threat", causes.cornered, "W:Wd4,f4,h4,a3,f2,c1:Bd8,f8,c7,d6,f6,h6", "f2-g3 f8-e7",
         "f2-e3", "threatens a shot that starts with"),
    Case("fork-lock", causes.lock, "W:Wa5,b4,d4,f4,e3,b2,f2:Bb8,d8,f8,h8,c7,b6,h6",
         "f4-e5 f8-e7 b4-c5 h6-g5", "b4-c5 b8-a7 f2-g3 h8-g7 g3-h4 g7-f6 f4-e5 f8-e7 e5:g7 h6:f8",
         "your men on a5 and c5 hold a7, c7 and b6", missed=True),
    Case("wing-lock", causes.lock, "B:Wa5,b4,h4,a3,h2:Bf8,c7,e5,d4,f4", "d4-e3 b4-c5",
         "f8-g7 h4-g5 f4:h6 h2-g3 h6-g5 b4-c5 d4:b6", "hold a5, b4 and a3", missed=True),
    Case("opposition", causes.spare_moves, "W:Wa3,e3:Be7,g7", "e3-f4 g7-f6", "e3-d4",
         "Black has the opposition"),
    Case("spare-moves", causes.spare_moves, "W:Wb4,g1:Bd8,f8", "b4-c5 d8-c7", "g1-f2",
         "you have 5, and Black 8 or more"),
    Case("isolated-outpost", causes.cut_off, "W:Wd4,a3,g3,h2:Bb8,d8,f6,a5",
         "d4-c5 d8-e7 g3-f4 a5-b4 h2-g3 b4:d6", "g3-f4 d8-c7", "the man on c5 is cut off"),
    Case("edge-man", causes.out_of_play, "W:We5,g5,d4,c3,f2,h2,e1:Bb8,d8,f8,h8,c7,e7,g7",
         "g5-h6 g7-f6 e5:g7 h8:f6 c3-b4 c7-b6 b4-a5 b8-a7 a5:c7 d8:b6 e1-d2 e7-d6 h2-g3 b6-a5 "
         "d2-c3 d6-c5 d4:b6 a7:c5", "g5-f6 e7:g5 e5-d6 c7:e5 d4:h4", "h6 is stuck on the edge"),
    Case("backward-man", causes.out_of_play, "W:Wd4,f4,e3,g3,a1,g1:Bb8,d8,f8,h8,a7,g7",
         "g3-h4 a7-b6 h4-g5 b6-a5 f4-e5 d8-e7 g1-f2 b8-c7 g5-h6 a5-b4 e3-f4 b4-a3 f2-g3 e7-f6 "
         "g3-h4 c7-b6",
         "a1-b2 a7-b6 g3-h4", "the man on a1 is left behind", scores=(0, -30)),
    Case("shot", hidden_shots.later_shot,
         "W:Wb4,f4,a3,g3,b2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,f6,a5",
         "f2-e3 a5:c3 b2:d4 d6-e5 f4:d6 c7:e5:c3", "b4-c5", "has the shot d6-e5 f4:d6 c7:e5:c3",
         scores=(0, -70)),
    Case("long-diagonal", endings.long_diagonal, "W:WKe7,Kg5,Kh4:BKb6", "e7-d8 b6-d4", "e7-f6",
         "takes the long diagonal, on f6", missed=True),
    Case("king-trap", endings.king_hunt, "B:Wh4,Ke3:BKc3", "c3-e1 e3-f2 e1:g3 h4:f2", "c3-b4",
         "the king on e1 can no longer escape"),
    Case("drawn-ending", endings.known_ending, "W:WKa1,Kb2,Ke1:BKh6", "e1-d2 h6:c1:a3", "e1-c3",
         "is a known draw"),
]
# fmt: on
every_case = pytest.mark.parametrize("case", CASES, ids=lambda case: case.theme)


@every_case
def test_a_cause_is_given_only_if_it_holds_after_one_move_and_not_after_the_other(case):
    diagnosis = Diagnosis(SEARCHES, *case.lines())
    bad, good = diagnosis.spared if case.missed else diagnosis.suffered
    assert case.check(bad, good).theme == case.theme
    assert case.check(bad, bad) is None
    assert case.check(good, bad) is None


@every_case
def test_the_words_name_only_what_the_board_shows(case):
    board, best, chosen = case.lines()
    diagnosis = Diagnosis(SEARCHES, board, best, chosen)
    reason = case.check(*(diagnosis.spared if case.missed else diagnosis.suffered))
    lines = {"better" if case.missed else "refutation": list(reason.line[not case.missed :])}
    verdict = Verdict(
        **{"better": best.moves, "refutation": chosen.moves[1:]} | lines,
        **{"variant": "russian", "fen": board.fen(), "grade": "blunder"},
        **{"move": chosen.moves[0], "best": best.moves[0]},
        **{"chances_before": 0.5, "chances_after": 0.1},
        reason=replace(reason, missed=case.missed),
    )
    assert case.words in (verdict.advise() if case.missed else verdict.explain())
    assert verdict.themes == (case.theme,)
    assert Verdict.from_json(json.loads(json.dumps(verdict.to_json()))) == verdict
    view = verdict_view(1, verdict)
    assert {each.line for each in view.drawings} == {"better" if case.missed else "refutation"}
    marked = {mark.square for each in view.drawings for mark in each.marks}
    assert {str(square) for square in reason.weak} <= marked
    assert not re.search("[A-Za-z]{3}", view.text["ru"] + view.advice["ru"])
    assert not case.missed or str(verdict.best) not in verdict.explain()


def test_every_positional_theme_has_a_case():
    elsewhere = {"chain-lock", "draw-count"}
    assert POSITIONAL.keys() - elsewhere <= {case.theme for case in CASES}


def test_the_draw_count_is_the_cause_only_when_it_has_run_too_far():
    moves = "e1-c3 h6-f8 b2-a3 f8-h6 a3-b4 h6-e3 b4-a5 e3-h6 c3-e1 h6-f8 e1-g3 f8-c5"
    board = replay("russian", "W:WKa1,Kb2,Ke1:BKh6", moves.split())
    verdict = judge(board, "g3-c7")
    assert (verdict.grade, verdict.chances_after) == ("blunder", 0.5)
    assert verdict.themes == ("draw-count",)
    assert "a draw in 9 moves" in verdict.explain()
    assert judge(Board("russian", board.fen()), "g3-c7").grade in ("best", "good")


# Positions in which a coach can easily say the wrong thing.


def test_a_shot_of_seven_men_is_seen():
    fen = "W:W24,27,29,32,33,34,39,40,41,42,43,44,47:B2,3,7,8,12,13,15,16,17,18,20,25,26"
    verdict = judge(Board(fen=fen), "33-28")
    assert (verdict.grade, str(verdict.refutation[0])) == ("blunder", "25-30")
    assert "gives up seven men" in verdict.explain()


def test_a_move_that_loses_has_not_just_missed_a_gain():
    verdict = judge(Board("russian", "W:Wg5,f4,a3:Bb8,g7,c5,c3"), "g5-h6")
    assert (verdict.shot, verdict.themes) == (None, ("zugzwang",))
    assert verdict.explain().endswith(("into a lost one.", "into a loss."))


def test_a_chosen_sacrifice_is_no_loss():
    verdict = judge(Board("russian", "W:Wb4,h4,a3,c3,e3,h2,g1:Bd8,h8,a7,e7,g7,f6,h6"), "h2-g3")
    assert not verdict.punished
    assert "e3-d4" not in verdict.explain()


@pytest.mark.parametrize(
    "fen",
    [
        "B:Wb4,f4,a3,c3,e3,g3,d2,a1,c1,g1:Bd8,f8,h8,a7,g7,b6,d6,h6,a5,g5",
        "B:Wf4,c3,g3,d2,f2:Bd8,h6,a5,c5,h4",
    ],
)
def test_a_win_that_became_a_draw_is_told_as_that_with_its_cause(fen):
    verdict = judge(Board("russian", fen), "d8-e7")
    assert verdict.themes
    assert "takes a king for" not in verdict.explain()
    assert verdict.explain().endswith(("a won position into a level one.", "a win into a draw."))


def test_a_missed_chance_draws_no_threat():
    verdict = judge(Board("russian", "W:Wa7,b4,c3,f2:Bg7,e5,f4,h4"), "b4-c5")
    assert "missed the chance to break through" in verdict.explain()
    assert drawings_of(verdict) == []


def told(fen, wrong, right, scores, variant="russian"):
    """The verdict that two given lines lead to, whatever a search would make of their moves."""
    board, best = line(variant, fen, right)
    best, chosen = Line(scores[0], best), Line(scores[1], line(variant, fen, wrong)[1])
    return verdict_from(board, (best, chosen), best, chosen, SEARCHES)


def test_a_man_lost_in_a_run_of_captures_is_the_cause_and_not_what_follows():
    verdict = told("W:Wb4,c3,d2,f2,a1:Bb8,a7,g7,a5,f4", "d2-e3", "b4-c5", (0, -400))
    assert verdict.themes == ("hanging",)
    assert "in the end Black takes two men for one" in verdict.explain()


def test_a_sacrifice_in_the_best_line_does_not_excuse_a_hung_man():
    right = "f6-e5 b2-c3 e5:g3 c3-d4 g3-h2 d4:b6 d6-c5 b6:d4 h2-g1"
    verdict = told("B:Wf4,a3,e3,b2,a1:Bd6,f6,c5,h4", "h4-g3", right, (0, -244))
    assert verdict.explain().startswith("Hanging piece: White takes one man with f4:h2.")


def test_no_position_is_blamed_once_material_has_gone():
    fen = "W:Wf4,a3,e3,g3,b2,f2,g1:Bf8,h8,f6,h6,a5,c5,g5"
    verdict = told(fen, "b2-c3 g5-h4 e3-d4 c5:e3:g5", "g3-h4 c5-d4", (79, -163))
    assert verdict.reason is None or verdict.reason.at < 4


def test_a_king_that_comes_in_either_line_is_no_cause():
    wrong, right = "6-1 41-46 1-34 46-41", "33-28 13-19 6-1 19-24 1-34 41-47 34-30 24-29 30x2"
    verdict = told("W:W6,33,35:B8,13,15,16,41", wrong, right, (-53, -109), "international")
    assert "gets a king" not in verdict.explain()


def test_a_capture_that_the_best_move_allows_too_is_no_cause():
    fen = "B:W27,28,29,32,34,36,37,38,39:B6,11,13,16,19,20,21,23,26"
    wrong = "20-25 29x18x9 26-31 37x26x17 11x22x33x44 9-3 44-49"
    right = "20-24 29x18x9 26-31 37x26x17 11x22x33x42 9-4 42-48"
    assert "hanging" not in told(fen, wrong, right, (-43, -92), "international").themes


def test_a_capture_that_only_the_best_move_answers_is_the_cause():
    fen = "W:W27,29,37,40,42,44,46:B6,9,10,11,13,14,19"
    wrong, right = "37-32 19-23 29x18 13x22x31", "46-41 19-23 29x18 13x22x31 37x26"
    assert told(fen, wrong, right, (-9, -162), "international").themes == ("two-for-one",)


def test_a_man_that_could_be_kept_or_is_given_for_play_is_not_said_to_be_lost():
    case = next(each for each in CASES if each.check == causes.lost_man)
    for scores in (-300, -400), (60, -10):
        diagnosis = Diagnosis(SEARCHES, *case._replace(scores=scores).lines())
        assert causes.lost_man(*diagnosis.suffered) is None


def test_a_runner_is_no_shortage_of_moves():
    verdict = judge(Board(fen="B:W22,26,28,32,33,35,36,38,45:B3,8,13,14,16,17,19,23,25"), "16-21")
    assert verdict.refutation
    assert "cramped" not in verdict.themes


def test_a_man_given_by_a_side_that_still_stands_better_is_not_hanging():
    fen = "B:Wb4,h4,a3,c3,e3,b2,d2,f2,h2,c1,e1,g1:Bb8,d8,f8,h8,c7,e7,g7,b6,d6,f6,a5,g5"
    wrong = "g5-f4 e3:g5 d6-e5 d2-e3 g7-h6 c1-d2 h6:f4 e3:g5"
    assert "hanging" not in told(fen, wrong, "d6-e5", (56, 20)).themes
    assert "hanging" in told(fen, wrong, "d6-e5", (56, -80)).themes


def test_a_shot_is_told_from_its_first_sacrifice_to_its_last_capture():
    fen, shot = "W:Wa5,a3,e3,g3,b2,e1,g1:Bf8,h8,a7,c7,f6,h6,e5", "e5-d4 e3:c5 c7-d6 c5:e7:g5"
    verdict = told(fen, f"g1-f2 {shot} h6:f4:h2 f2-g3", "b2-c3 f8-e7 e3-f4 e7-d6", (77, 18))
    assert f"Black has the shot {shot} h6:f4:h2." in verdict.explain()


def test_a_positional_cause_does_not_hide_a_missed_shot():
    fen = "B:Wd6,c5,d4,c3,d2,e1,g1:Bf8,a7,e7,g7,h6,a5,h4"
    verdict = told(fen, "g7-f6 d6-c7 h4-g3 c7-b8", "a7-b6 c5:a7 e7:c5:e3:c1", (61, -286))
    assert verdict.themes == ("open-wing",)
    assert "You also missed the chance" in verdict.explain()


# Why a good move is good.


def test_a_move_that_meets_a_threat_says_which_and_one_that_does_not_is_not_praised():
    board = after("russian", "a3-b4 b6-c5")
    assert "It meets the threat of c5:a3" in judge(board, "b2-a3").explain()
    assert judge(board, "g3-h4").merit is None


def test_a_move_that_threatens_a_shot_says_so():
    board = Board(fen=SHOT_FEN.replace("31,32", "32,37"))
    (chosen,) = SEARCHES.compare(board, [board.parse("37-31")])
    verdict = verdict_from(board, (chosen, chosen), chosen, chosen, SEARCHES)
    assert "It threatens a shot: 31-27 would win one man" in verdict.explain()
    assert Verdict.from_json(json.loads(json.dumps(verdict.to_json()))) == verdict


def test_the_only_move_is_called_so_and_a_routine_move_gets_no_words():
    only = judge(Board("russian", "W:Wg5,f4,a3:Bb8,g7,c5,c3"), "f4-e5")
    assert only.explain().startswith("The only good move")
    routine = judge(Board("russian"), "c3-d4")
    assert (only.is_routine, routine.is_routine) == (False, True)
    assert routine.explain() in ("The best move.", "A good move.")
