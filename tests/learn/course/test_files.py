"""A coach's own steps, sound and malformed, and the commands that read them."""

import json
import re
import shutil
from pathlib import Path

import pytest

from damka import Board, paths
from damka.learn.course.motifs import MOTIFS
from damka.learn.course.step_files import INDEX, SHIPPED, course, index_text, outline

DOCS = Path(__file__).parents[3] / "docs/programmers/course-files.md"
CLAIM = '"gain"\nfen = "W:Wh4,g3,h2:Ba7,d6,h6"\nsolution = "hg5 h6:f4 g3:c7"'
WORDS = '{en = "So.", ru = "Так."}'
PLAN, OTHER = (f'{{move = "{move}", text = {WORDS}}}' for move in ("h4-g5", "g3-f4"))
SCENE = """[example]
fen = "W:Wh4:Ba7"
[[example.scene]]
text.en = "So."
text.ru = "Так."
{}
[[exercise]]"""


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


def test_a_step_in_a_chapters_folder_joins_that_chapter(add_step):
    add_step(name="endings/99-club.toml")
    add_step(name="15-club.toml")
    steps = outline("russian").steps
    assert [step.id for step in steps if step.chapter == "endings"][-1] == "endings-club"
    assert steps[-1].id == "club"


def test_a_step_of_ones_own_keeps_an_id_that_a_chapter_has_too(add_step):
    add_step(name="endings/99-club.toml")
    add_step(name="15-endings-club.toml")
    found = outline("russian")
    assert found.steps[-1].file == "russian/15-endings-club.toml"
    assert str(*found.faults).startswith("russian/endings/99-club.toml")


@pytest.mark.parametrize("variant", ["international", "russian"])
def test_the_shipped_steps_are_listed_without_being_parsed(variant, monkeypatch):
    """After an edit of a shipped step, `damka course index` writes the index again."""
    assert (SHIPPED / variant / INDEX).read_text("utf-8") == index_text(variant)
    expected = [(step.id, step.keys) for step in course(variant).steps]
    monkeypatch.delattr("damka.learn.course.step_files.parse_step")
    assert [(step.id, step.keys) for step in outline(variant).steps] == expected


def test_a_damaged_shipped_step_is_reported_in_spite_of_the_index(only_own_steps, tmp_path):
    shutil.copytree(SHIPPED / "russian", tmp_path / "russian")
    (tmp_path / "russian" / "05-king.toml").write_text("title = 3")
    found = outline("russian")
    assert str(*found.faults).startswith("russian/05-king.toml, step king: title")
    assert [step.id for step in found.steps[3:5]] == ["choice", "crowning"]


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
        ("title.en", 'themes = "fork"\ntitle.en', r": themes: .*list"),
        ("shows =", "test = true\nshows =", r", exercise 1: test: .*must follow"),
        ("shows =", 'after = "c3-d4"\nshows =', r", exercise 1: after: .*another position"),
        ('"gain"', '"plan"', r", exercise 1: plan: give two or more"),
        ("shows =", f"plan = [{PLAN}]\nshows =", r', exercise 1: only the aim "plan"'),
        ('"gain"', f'"plan"\nplan = [{PLAN}, {OTHER}]', r", exercise 1: plan 2: why: this is"),
        ("[[exercise]]", SCENE.format('moves = "h4-h5"'), r", example: .*h5"),
        ("[[exercise]]", SCENE.format('arrows = "h4"'), r", example: scene 1: arrows: "),
        ("[[exercise]]", SCENE.format('mark = "h4"'), r", example: scene 1: mark: there is no"),
        ("Well done.", "x" * 2**20, r": the file is larger than 1 MB"),
        ('["two-for-one"]', "[" * 5000, r": this is not TOML"),
    ],
    ids=lambda value: value[:20],
)
def test_a_malformed_file_is_named_with_its_step_and_costs_no_other(add_step, old, new, message):
    add_step(old, new)
    found = outline("russian")
    assert len(found.steps) == len(list(SHIPPED.glob("russian/**/*.toml")))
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
    assert [(step["variant"], step["id"]) for step in steps] == [
        (variant, step.id)
        for variant in ("international", "russian")
        for step in outline(variant).steps
    ]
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
        (
            '"gain"',
            f'"plan"\nplan = [{PLAN}, {OTHER[:-1]}, why = {WORDS}, refutation = "h6-g5"}}]',
            "after g3-f4, .* is stronger than h6-g5",
        ),
        (
            CLAIM,
            '"defend"\nfen = "W:Wa1,c1,e1:Bb8,d8,f8"\nsolution = "c1-d2"',
            "there is no danger",
        ),
        (
            CLAIM,
            '"save"\nfen = "W:Wa1:Bb8,d8,f8"\nsolution = "a1-b2"',
            "does not hold",
        ),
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
