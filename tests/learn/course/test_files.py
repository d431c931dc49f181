"""A coach's own steps, sound and malformed, and the commands that read them."""

import json
import re
from pathlib import Path

import pytest

from damka import Board, paths
from damka.learn.course.motifs import MOTIFS
from damka.learn.course.step_files import course

DOCS = Path(__file__).parents[3] / "docs" / "course.md"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_step_of_ones_own_joins_the_course(add_step, encoding):
    add_step(encoding=encoding)
    step = course("russian").steps[-1]
    assert (step.id, step.chapter, step.title["ru"]) == ("club", "extra", "Удар нашего клуба")
    assert step.exercises[0].solution == "h4-g5 h6:f4 g3:e5:c7"


def test_the_name_gives_the_place(add_step):
    add_step(name="8a-more.toml")
    assert [step.id for step in course("russian").steps[7:10]] == [
        "two-for-one",
        "more",
        "three-for-one",
    ]


def test_an_edit_shows_at_once_and_keeps_progress(add_step):
    add_step()
    before = course("russian").steps[-1].exercises[0]
    add_step("Win a man.", "Find the shot.")
    after = course("russian").steps[-1].exercises[0]
    assert (after.task["en"], after.key) == ("Find the shot.", before.key)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('aim = "gain"', "aim = gain", r": this is not TOML: .*line 8"),
        ('title.ru = "Удар нашего клуба"', "", r": title\.ru: this is missing"),
        ("[[exercise]]", "[exercise]", r": exercise: .*list"),
        ("solution =", "soluton =", r", exercise 1: soluton: there is no such key"),
        ('"gain"', '"gains"', r", exercise 1: aim: .*'gain'"),
        ('"Молодец."', '" "', r", exercise 1: done\.ru: "),
        ("Well done.", "x" * 4001, r", exercise 1: done\.en: .*4,000"),
        ('{en = "Well', '{de = "Well', r", exercise 1: done\.de: there is no such key"),
        ('{en = "Well done.", ru = "Молодец."}', '"Good"', r", exercise 1: done: .*both languages"),
        ("title.en", 'chapter = "end"\ntitle.en', r": chapter: .*'tactics'"),
        ('"W:Wh4,g3,h2:Ba7,d6,h6"', "5", r", exercise 1: fen: .*in quotes"),
        ("shows =", "takes = true\nshows =", r", exercise 1: takes: .*whole number"),
        ("shows =", "takes = -1\nshows =", r", exercise 1: takes: .*0 or more"),
        ("shows =", "safe = 1\nshows =", r", exercise 1: safe: .*true or false"),
        ('["two-for-one"]', '"two-for-one"', r", exercise 1: shows: .*list"),
        ("Wh4,", "Wh5,", r", exercise 1: .*h5"),
        ("hg5", "h4-g3", r", exercise 1: h4-g3 is illegal"),
        ('"two-for-one"', '"luck"', r", exercise 1: shows: luck is not one of "),
        ("shows =", "takes = 2\nshows =", r', exercise 1: the aim "gain" takes a solution'),
        ('"gain"', '"move"', r', exercise 1: the aim "move" takes one move'),
        ('"gain"', '"squares"', r', exercise 1: the aim "squares" takes squares'),
        ("shows =", 'squares = "z9"\nshows =', r", exercise 1: z9 is not a playing square"),
        ("Well done.", "x" * 2**20, r": the file is larger than 1 MB"),
        ('["two-for-one"]', "[" * 5000, r": this is not TOML"),
    ],
    ids=lambda value: value[:20],
)
def test_a_malformed_file_is_named_with_its_step_and_costs_no_other(add_step, old, new, message):
    add_step(old, new)
    found = course("russian")
    assert len(found.steps) == 14
    assert re.match(rf"russian/15-club\.toml, step club{message}", str(*found.faults))


@pytest.mark.parametrize(
    ("how", "message"),
    [
        ({"name": "Мой урок.toml"}, "russian/Мой урок.toml, step Мой урок: name the file"),
        ({"name": "15-king.toml"}, "step king: russian/05-king.toml has the same id"),
        ({"encoding": "cp1251"}, "step club: the file must be saved as UTF-8"),
    ],
)
def test_a_file_that_is_badly_named_or_saved(add_step, how, message):
    add_step(**how)
    assert message in str(*course("russian").faults)


def test_export_gives_a_line_a_step_and_every_solution_replays(damka_cli):
    done = damka_cli("course", "export", "--json")
    steps = [json.loads(line) for line in done.stdout.splitlines()]
    assert [step["variant"] for step in steps] == ["international"] * 14 + ["russian"] * 14
    for step in steps:
        assert list(step) == ["id", "variant", "title", "exercises"]
        assert list(step["title"]) == ["ru", "en"]
        for exercise in step["exercises"]:
            board = Board(step["variant"], exercise["fen"])
            assert [str(board.push(m)) for m in exercise["solution"]] == exercise["solution"]
            assert bool(exercise["solution"]) == (step["id"] != "board")


def test_export_of_one_course_as_text(damka_cli):
    text = damka_cli("course", "export", "--variant", "russian").stdout
    assert "russian 8. Two for one / Одна за две" in text
    assert "international" not in text


@pytest.mark.parametrize(
    ("variant", "message"),
    [("brazilian", "no course for brazilian"), ("chess", "chess"), ("russian", "15-club.toml")],
)
def test_export_refuses(damka_cli, add_step, variant, message):
    add_step("hg5", "h4-g3")
    done = damka_cli("course", "export", "--variant", variant)
    assert (done.status, done.stdout) == (2, "")
    assert message in done.stderr


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"two-for-one"', '"three-for-one"', "does not show three-for-one"),
        (" g3:c7", "", "must end with a gain"),
        ("Ba7,d6,h6", "Ba7,d6,h6,b8", "must end with a gain"),
        ('"gain"', '"win"', "must be played to the end"),
        (
            'Wh4,g3,h2:Ba7,d6,h6"\nsolution = "hg5 h6:f4 g3:c7"',
            'Wc3,a1:Bh8,d6"\nsolution = "c3-b4 d6-c5 b4:d6"',
            "is stronger than d6-c5",
        ),
    ],
)
def test_the_check_finds_a_wrong_solution(damka_cli, add_step, only_own_steps, old, new, message):
    add_step(old, new)
    done = damka_cli("course", "check")
    assert done.status == 2
    assert re.search(f"russian/15-club.toml, step club, exercise 1: .*{message}", done.stderr)


@pytest.fixture
def only_own_steps(monkeypatch, tmp_path):
    monkeypatch.setattr("damka.learn.course.step_files.SHIPPED", tmp_path)


def test_the_example_in_the_docs_is_sound(damka_cli, only_own_steps):
    manual = DOCS.read_text("utf-8")
    path = paths.home() / "course" / "russian" / "15-club-shots.toml"
    path.parent.mkdir(parents=True)
    path.write_text(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1], "utf-8")
    assert damka_cli("course", "check")[:2] == (0, "Steps: 1, exercises: 1. All are sound.\n")
    assert [name for name in MOTIFS if f"`{name}`" not in manual] == []
