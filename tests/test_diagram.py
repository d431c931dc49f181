from xml.etree import ElementTree

import pytest

from damka import Board
from damka.diagram import svg

SVG = "{http://www.w3.org/2000/svg}"


def pieces(picture):
    """Each piece, with its centre and its number of circles."""
    return {
        group.get("data-square"): (group[0].get("cx"), group[0].get("cy"), len(group))
        for group in ElementTree.fromstring(picture).findall(".//*[@data-piece]")
    }


def arrows(picture):
    """Each arrow's corners and tip, and the number of victims that it crosses out."""
    return [
        (
            [*group[0].get("points").split()[:-1], group[1].get("points").split()[0]],
            sum(path.get("d").count("h") for path in group.iter(f"{SVG}path")),
        )
        for group in ElementTree.fromstring(picture).findall(".//*[@class='arrow']")
    ]


def test_pieces_stand_on_their_squares_and_a_king_has_a_ring():
    board = Board(fen="W:W46:BK1")
    assert pieces(svg(board)) == {"46": ("50", "950", 1), "1": ("150", "50", 2)}
    assert pieces(svg(board, flipped=True))["46"] == ("950", "50", 1)


def test_the_arrow_of_a_capture_follows_its_whole_route():
    picture = svg(Board("russian", "W:Wa1:Bb2,b4"), ["a1:a5", "h2-h8"])
    assert arrows(picture) == [(["50,750", "250,550", "50,350"], 2), (["750,650", "750,50"], 0)]


def test_squares_are_named_unless_that_is_turned_off():
    def texts(picture):
        return sorted(each.text for each in ElementTree.fromstring(picture).iter(f"{SVG}text"))

    assert texts(svg(Board())) == sorted(map(str, range(1, 51)))
    assert "".join(texts(svg(Board("russian")))) == "12345678abcdefgh"
    assert texts(svg(Board(), coordinates=False)) == []


def test_a_board_draws_itself_in_a_notebook():
    assert len(pieces(Board("russian")._repr_svg_())) == 24


def test_the_command_writes_a_file(damka_cli, tmp_path):
    file = tmp_path / "shot.svg"
    done = damka_cli("diagram", "--fen", "W:W32:B19", "--arrow", "32-28", "-o", file)
    assert (done.status, len(pieces(file.read_text())), len(arrows(file.read_text()))) == (0, 2, 1)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--fen", "W:W51:B1"], "square 51"),
        (["--arrow", "32-99"], "99 is not a dark square"),
        (["--arrow", "32-32"], "two squares"),
        (["-o", "board.png"], "diagrams are SVG"),
    ],
)
def test_bad_arguments_are_named(damka_cli, arguments, cause):
    done = damka_cli("diagram", *arguments)
    assert (done.status, done.stdout, cause in done.stderr) == (2, "", True)
