import json
import re
import shutil
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from damka import pdn
from damka.coach.searches import Searches
from damka.learn.openings import book
from damka.learn.openings.book import Book, find, shipped
from damka.learn.openings.checking import faults_of
from damka.learn.openings.opening import Trap
from damka.rules.replay import replay

EVERY = [opening for variant in book.variants() for opening in shipped(variant)]
MAIN = [opening for opening in EVERY if opening.idea]


@pytest.mark.parametrize(("variant", "least"), [("russian", 40), ("international", 20)])
def test_the_export_gives_each_opening_with_moves_that_lead_to_it(damka_cli, variant, least):
    done = damka_cli("openings", "export", "--variant", variant, "--json")
    rows = [json.loads(line) for line in done.stdout.splitlines()]
    assert (done.status, done.stderr, len(rows) >= least) == (0, "", True)
    for row in rows:
        assert (list(row), list(row["name"])) == (["id", "name", "moves"], ["ru", "en"])
        assert shipped(variant).name_of(None, row["moves"]).id == row["id"]
    games = list(pdn.parse(damka_cli("openings", "export", "--variant", variant).stdout))
    assert [(game.errors, game.tags["Event"]) for game in games] == [
        ([], row["name"]["en"]) for row in rows
    ]


def test_a_rule_set_without_openings_is_told_so(damka_cli):
    done = damka_cli("openings", "export", "--variant", "brazilian")
    assert (done.status, "no openings for brazilian" in done.stderr) == (2, True)


def test_ids_and_names_are_used_once_and_each_source_is_in_the_manual():
    for key in (lambda each: each.id, lambda each: each.name["en"], lambda each: each.name["ru"]):
        assert len(set(map(key, EVERY))) == len(EVERY)
    manual = (Path(__file__).parents[3] / "docs/programmers/opening-files.md").read_text("utf-8")
    assert [each.id for each in EVERY if f"| `{each.source}` |" not in manual] == []


def test_an_idea_names_only_squares_of_its_board():
    for opening in MAIN:
        for square in re.findall(r"\b[a-h]?\d+\b", " ".join(opening.idea.values())):
            opening.board().rules.geometry.square(square)


@pytest.mark.parametrize(
    ("fen", "moves", "name"),
    [
        (None, "c3-d4 b6-a5", None),
        (None, "c3-b4 b6-a5 b4-c5 d6:b4 a3:c5", "kol"),
        (None, "g3-h4 f6-e5 c3-b4 e5-f4 e3:g5 h6:f4 b2-c3 b6-c5", "reversed-kol"),
        (None, "c3-b4 f6-g5 g3-f4 g7-f6 b2-c3 b6-c5 b4-a5 g5-h4 c3-d4", "classical-kosyak"),
        (find("kol").board().fen(), "f6-g5", "kol"),
        ("W" + find("kol").board().fen()[1:], "", None),
    ],
)
def test_a_game_has_the_last_named_position_that_it_reached(fen, moves, name):
    found = shipped("russian").name_of(fen, moves.split())
    assert (found and found.id) == name


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('moves = "c3-d4', 'moves = "c3-c4', "moves: "),
        ('line = "f6-g5', 'line = "f6-f5', "line: "),
        ("name.ru", "name.rus", "name: rus: there is no such key"),
        ('source = "wikipedia-list"', "source = 3", "source: this must be a text"),
        ('source = "wikipedia-list"', "", "source: this is missing"),
        ('shot = "', 'shot = "a1-a2 ', "trap 1: shot: "),
        ("[[trap]]", "[[trap", "line "),
    ],
)
def test_a_malformed_file_is_named_and_costs_nothing_else(tmp_path, old, new, cause):
    (tmp_path / "russian").mkdir()
    shutil.copy(book.FOLDER / "russian" / "tychok.toml", tmp_path / "russian")
    text = (book.FOLDER / "russian" / "kol.toml").read_text("utf-8")
    (tmp_path / "russian" / "kol.toml").write_text(text.replace(old, new, 1), "utf-8")
    found = Book("russian", tmp_path)
    (fault,) = map(str, found.faults)
    assert (fault.startswith("russian/kol.toml, opening kol: "), cause in fault) == (True, True)
    assert list(found.by_id) == ["tychok"]


def test_two_names_for_one_position_are_a_fault(tmp_path):
    (tmp_path / "russian").mkdir()
    for name in ("a", "b"):
        shutil.copy(book.FOLDER / "russian" / "kol.toml", tmp_path / "russian" / f"{name}.toml")
    assert "a has the same position" in str(*Book("russian", tmp_path).faults)


def test_the_engine_confirms_a_sample_of_the_pages(engine):
    """`damka openings check` does them all."""
    for opening in Random(1).sample(MAIN, 2):
        assert list(map(str, faults_of(opening, Searches(engine, 100_000)))) == []


def trap(before, mistake, shot):
    moves = replay("international", None, f"{before} {mistake} {shot}".split()).moves
    count = len(before.split())
    return Trap("international", tuple(moves[:count]), moves[count], tuple(moves[count + 1 :]))


HAARLEM = trap("32-28 18-23", "37-32", "23-29 34x23 17-22 28x17 19x26")


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        ({"line": HAARLEM.moves[1:3]}, "line: 37-32, at move 2"),
        ({"traps": (trap("32-28", "17-21", "28-23 19x28 33x22 18x27 31x22"),)}, "no mistake"),
        ({"traps": (replace(HAARLEM, shot=HAARLEM.shot[:3]),)}, "end with a gain"),
    ],
)
def test_an_unsound_line_or_trap_is_found_out(engine, page, cause):
    sound = replace(find("raphael"), line=(), traps=(HAARLEM,))
    searches = Searches(engine, 20_000)
    assert list(faults_of(sound, searches)) == []
    assert cause in " ".join(map(str, faults_of(replace(sound, **page), searches)))
