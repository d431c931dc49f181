import re
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from damka.learn.puzzles.choosing import for_worksheet, of_theme
from damka.learn.puzzles.collection import shipped
from tests.fixtures.server import missing


def poppler(program, *arguments):
    path = shutil.which(program) or missing(f"Poppler's {program}")
    return subprocess.run([path, *arguments], capture_output=True, check=True).stdout


def is_grey(pdf, page):
    picture = poppler("pdftoppm", "-r", "40", "-f", str(page), "-l", str(page), pdf)
    pixels = picture.split(b"\n", 3)[3]
    return pixels[0::3] == pixels[1::3] == pixels[2::3] and min(pixels) == 0


@pytest.mark.parametrize(
    ("variant", "per_page", "pages", "paper"),
    [("russian", 6, 2, "Letter"), ("international", 12, 2, "Letter"), ("russian", 12, 1, "A4")],
)
def test_the_pdf_is_black_and_white_with_the_answers_on_their_own_page(
    new_app, tmp_path, variant, per_page, pages, paper
):
    app, count, pdf = new_app(dark=True), per_page * pages, tmp_path / "sheet.pdf"
    app.open("/worksheet", variant=variant, theme="shot", difficulty="hard", pages=pages)
    app.page.get_by_label(str(per_page), exact=True).check()
    expect(app.page.locator("figure")).to_have_count(count)
    app.page.pdf(path=pdf, format=paper, print_background=True)

    *tasks, answers, _ = poppler("pdftotext", "-enc", "UTF-8", pdf, "-").decode().split("\f")
    assert [len(re.findall(r"No\. \d+", page)) for page in tasks] == [per_page] * pages
    assert not any("Answers" in page or "Print" in page for page in tasks)
    for puzzle in for_worksheet(of_theme(shipped(variant).rest, "shot"), "hard", count, seed=1):
        assert puzzle.solution[-1] in answers
    assert is_grey(pdf, 1)


@pytest.mark.both_editions
def test_other_puzzles_are_drawn_and_a_link_gives_the_same_sheet(app):
    app.open("/worksheet")
    answers = app.page.locator(".worksheet-answers")
    first = answers.text_content()
    app.check_accessibility()
    app.screenshots("worksheet")
    app.button("Other puzzles").click()
    expect(answers).not_to_have_text(first)
    second = answers.text_content()
    app.page.reload()
    expect(answers).to_have_text(second)
    app.open("/worksheet", variant="russian", theme="majority").expect_text("No such puzzles")
