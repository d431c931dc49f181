"""A reader that accepts only what PDN 3.0 allows a writer, made from the standard's rules."""

import re

from damka.rules import Board

TOKEN = re.compile(
    r"""\s*(?:
      \[(?P<name>[A-Z][a-zA-Z0-9_]*)\ "(?P<value>(?:[^"\\\n]|\\.)*)"\]
    | (?P<number>[0-9]+\.(?:\.\.)?)\s*
    | (?P<move>(?:[a-h][1-8]|[1-9][0-9]?)(?:[-x:](?:[a-h][1-8]|[1-9][0-9]?))+)
      (?:[!?]+|\([!?]+\))?
    | (?P<note>\{[^{}]*\}|\$[0-9]+)
    | (?P<sign>[()*])
    )""",
    re.VERBOSE,
)
GAME_TYPES = {
    "20": ("international", "x", "2-0 0-2 1-1 0-0 *"),
    "25": ("russian", ":", "1-0 0-1 1/2-1/2 0-0 *"),
    "26": ("brazilian", "x", "1-0 0-1 1/2-1/2 0-0 *"),
}
RESULT_FORMATS = {
    "Plus draw": r"1\+ - 1-|1- - 1\+",
    "Delfts": "1 1/2 - 1/2|1/2 - 1 1/2",
    "Goes": r"[01]\.\d\d-[01]\.\d\d",
}
SQUARES = r"(?:K?(?:[a-h][1-8]|\d+),?)*"


def read_strictly(text):
    """The last position of one game's text. Fails an assertion at whatever is not allowed."""
    tokens, at = [], 0
    while text[at:].strip():
        token = TOKEN.match(text, at)
        assert token, f"no token at {text[at : at + 30]!r}"
        tokens.append(token)
        at = token.end()
    tags = {token["name"]: token["value"] for token in tokens if token["name"]}
    *body, last = tokens[len(tags) :]
    assert last["sign"] == "*"
    assert "-" not in tags.values()
    assert re.fullmatch(r"\d+(,[WB],\d+,\d+,[ANS][0-3](,[01])?)?", tags["GameType"])
    variant, capture_sign, results = GAME_TYPES[tags["GameType"][:2]]
    result = tags.get("Result", "*")
    assert result in results.split() or re.fullmatch(
        RESULT_FORMATS.get(tags.get("ResultFormat"), "none"), result
    )
    assert re.fullmatch(f"[WB]:W{SQUARES}:B{SQUARES}", tags.get("FEN", "W:W:B"))
    boards = [Board(variant + "-majority" * ("CaptureRule" in tags), tags.get("FEN"))]
    for token, following in zip(body, [*body, last][1:], strict=True):
        assert not token["name"]
        assert token["sign"] != "*"
        if token["number"]:
            assert following["move"]
            assert token["number"].endswith("...") == (boards[-1].turn == "black")
        elif token["move"]:
            play(boards[-1], token["move"], capture_sign)
        elif token["sign"] == "(":
            assert following["sign"] != ")"
            boards.append(boards[-1].copy())
            boards[-1].pop()
        elif token["sign"] == ")":
            boards.pop()
    (board,) = boards
    return board.fen()


def play(board, text, capture_sign):
    move = board.push(text)
    assert text == (capture_sign if move.captured else "-").join(map(str, move.path))
    for before, here, after, victim in zip(
        move.path, move.path[1:], move.path[2:], move.captured, strict=False
    ):
        if direction(before, here) == direction(here, after):
            assert abs(here.row - victim.row) == 1, f"{here} is not just behind {victim}"


def direction(start, end):
    return start.row < end.row, start.col < end.col
