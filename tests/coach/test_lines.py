from damka.coach.lines import Haul, cut_at_gain, gain_of
from tests.coach import examples
from tests.coach.examples import line


def cut(variant, fen, text):
    return " ".join(str(move) for move in cut_at_gain(*line(variant, fen, text)))


def test_a_gain_counts_what_each_side_takes():
    gain = gain_of(*line(*examples.THREE_FOR_TWO))
    assert (gain.taken, gain.given, gain.crowned, gain.wins) == (Haul(3, 0), Haul(2, 0), 1, False)


def test_a_king_is_worth_more_than_the_man_given_for_it():
    gain = gain_of(*line(*examples.KING_TRAP))
    assert (gain.taken, gain.given, gain.worth) == (Haul(0, 1), Haul(1, 0), 2)


def test_a_man_that_crowns_and_is_taken_was_only_a_man():
    gain = gain_of(*line("brazilian", "W:WKh4,a1:Bd2,b8", "a1-b2 d2-c1 b2-a3 c1-g5 h4:f6"))
    assert (gain.taken, gain.trapped, gain.conceded, gain.worth) == (Haul(0, 1), 0, 0, 1)


def test_a_line_is_cut_where_the_gain_is_on_the_board():
    variant, fen, shot = examples.TWO_FOR_ONE
    assert cut(variant, fen, f"{shot} h8-g7 h6:f8") == shot


def test_a_last_recapture_belongs_to_the_line():
    variant, fen, captures = examples.TAKE_AND_RETAKE
    assert cut(variant, fen, f"{captures} g1-h2") == captures


def test_a_line_is_not_cut_while_a_capture_is_pending():
    assert cut(*examples.TAKE_AND_RETAKE[:2], "c3:e5:c7") == ""


def test_an_even_exchange_gains_nothing():
    assert cut(*examples.EXCHANGE) == ""


def test_a_piece_that_is_won_straight_back_is_no_gain():
    fen = "W:Wc3,a1:Bd4,Kh6"
    assert cut("russian", fen, "c3:e5") == "c3:e5"
    assert cut("russian", fen, "c3:e5 h6-g7 a1-b2 g7:c3:a1") == ""


def test_a_new_king_and_a_won_game_are_gains():
    assert cut(*examples.BREAKTHROUGH) == examples.BREAKTHROUGH[2]
    assert cut(*examples.BLOCKADE) == examples.BLOCKADE[2]
