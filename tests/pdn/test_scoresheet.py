"""Corrections for a game that was copied from a paper scoresheet."""

from random import Random

import pytest

from damka import Board, pdn
from damka.app import pasting
from damka.lab.scoresheets import measure
from damka.pdn import scoresheet

TRUE = (
    "1. 32-28 18-23 2. 37-32 12-18 3. 41-37 7-12 4. 46-41 1-7 5. 34-29 23x34 6. 40x29 19-23 "
    "7. 28x19 14x34 8. 39x30 10-14 9. 44-39 5-10 10. 50-44 14-19 11. 32-28 10-14 12. 37-32 20-25"
)


def game_of(text):
    return next(pdn.parse(text))


def read(text, *corrections):
    return pasting.read(text.encode(), Board(), 1, None, corrections)


@pytest.mark.parametrize(
    ("true", "written", "slip", "number"),
    [
        ("41-37", "41-87", "miswritten", "3."),
        ("41-37", "37-41", "miswritten", "3."),
        ("7-12", "44-39", "miswritten", "3..."),  # Black counted the squares from their own side.
        ("41-37", "42-37", "miswritten", "3."),  # This is legal, and fails a move later.
        ("41-37 7-12", "7-12 41-37", "columns", "3."),
        ("41-37", "—", "missing", "3."),
        (" 7-12", "", "missing", "3..."),
        ("3. 41-37 7-12 ", "", "missing", "3."),
        ("7-12", "7-12 7-12", "extra", "4."),
        ("7-12", "7-12 41-37 7-12", "extra", "4."),
    ],
)
def test_the_true_game_is_offered_first_and_read_once_it_is_chosen(true, written, slip, number):
    text = TRUE.replace(true, written)
    reading = read(text)
    assert reading.faults
    assert len(reading.game.moves) < 24, "nothing is corrected unasked"
    first = reading.corrections[0]
    assert (first.slip, first.number, first.stops_at) == (slip, number, None)
    mended = read(text, first.id)
    assert (mended.faults, mended.warnings, mended.corrections) == ([], [], [])
    assert [move.text for move in mended.game.moves] == list(map(str, game_of(TRUE).mainline()))


def test_two_slips_are_corrected_in_turn_and_the_notes_stay():
    text = '[White "Anna"]\n' + TRUE.replace("41-37", "41-87! {Solid} (3. 42-37)") + " 2-0"
    text = text.replace("44-39", "44-89")
    first = read(text).corrections[0]
    assert (first.written, first.moves[0].text, first.stops_at) == (["41-87"], "41-37", "9.")
    game = read(text, first.id, read(text, first.id).corrections[0].id).game
    noted = game.moves[4]
    assert (noted.text, noted.mark, noted.comment) == ("41-37", "!", "Solid")
    assert (len(game.moves), game.moves[-1].text) == (25, "42-37")
    assert (game.tags["White"], game.result) == ("Anna", "white")


def test_short_moves_on_the_small_board():
    text = "1. cd4 fg5 2. bc3 gf6 3. cb4 gh4 4. ba5 fe5 5. d:f6 e:g5"
    offers = read(text.replace("cb4", "cb6")).corrections
    assert [offer.moves[0].text for offer in offers] == ["c3-b4", "a3-b4"]


def test_a_forced_capture_is_offered_though_it_is_nothing_like_what_was_written():
    offers = read("1. 32-28 19-23 2. 31-27").corrections
    assert "28x19" in [offer.moves[0].text for offer in offers if offer.moves]


def test_an_ambiguous_capture_is_offered_each_way():
    ways = {str(move) for move in Board(fen="W:WK47,50:B14,19,29,31,42").legal_moves}
    offers = read('[FEN "W:WK47,50:B14,19,29,31,42"] 1. 47x36').corrections
    assert len(offers) > 1
    assert {offer.moves[0].text for offer in offers} == {way for way in ways if way.endswith("36")}


def test_the_search_stops_at_its_limit_and_promises_nothing_untried(monkeypatch):
    game = game_of(TRUE.replace("41-37", "41-87"))
    monkeypatch.setattr(scoresheet, "MOST_POSITIONS", 20)
    assert all(offer.stops_at for offer in scoresheet.corrections(game))


@pytest.mark.parametrize(
    ("text", "chosen"), [(TRUE, "0_1_31-27"), ("1. 32-22", "7_1"), ("1. 32-22", "x")]
)
def test_a_correction_that_does_not_fit_is_refused(text, chosen):
    with pytest.raises(pdn.PdnError, match="no correction"):
        read(text, chosen)


@pytest.mark.parametrize("variant", ["international", "russian"])
def test_what_an_offer_says_of_the_rest_is_true(variant):
    board, chance = Board(variant), Random(2)
    while len(board.moves) < 30:
        board.push(chance.choice(board.legal_moves))
    texts = list(map(str, board.moves))
    texts[8], texts[21] = texts[9], texts[20]
    game = next(pdn.parse(" ".join(texts), variant))
    offers = scoresheet.corrections(game)
    assert offers
    for offer in offers:
        mended = scoresheet.corrected(game, [offer.id])
        assert offer.stops_at == (None if mended.is_whole else len(mended.nodes()))


def test_the_measurement_finds_each_kind_of_slip():
    tallies = measure([game_of(TRUE)]).values()
    assert all(tally.offered == tally.noticed for tally in tallies)
    assert sum(tally.noticed for tally in tallies) >= 7
