"""Measures the corrections for scoresheets: a slip is put into a good game, which is then read."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from random import Random

from damka.pdn import Game, parse, scoresheet
from damka.rules import Board, Move

SHORTEST_GAME = 20
"""In half-moves."""

Sheet = list[tuple[int, str]]
"""Each written move, after the number of its row."""
Spoiler = Callable[[Game, int, Random], Sheet]
"""Writes a game down with a slip at one half-move."""


@dataclass
class Tally:
    tried: int = 0
    noticed: int = 0
    """The others are legal games in spite of the slip, so that nothing can be offered."""
    offered: int = 0
    """One of the corrections gives the true game, move for move."""
    first: int = 0
    seconds: list[float] = field(default_factory=list)


def measure(games: Iterable[Game], seed: int = 1) -> dict[str, Tally]:
    """Each slip is made once in each whole game from the usual start, at a random move."""
    chance, tallies = Random(seed), {name: Tally() for name in SLIPS}
    for game in games:
        moves = game.mainline()
        is_usual = game.start_fen == Board(game.variant).fen()
        if not (game.is_whole and is_usual and len(moves) >= SHORTEST_GAME):
            continue
        for name, spoil in SLIPS.items():
            sheet = spoil(game, chance.randrange(len(moves) - 2), chance)
            _count(tallies[name], next(parse(_text(sheet), game.variant)), moves)
    return tallies


def _count(tally: Tally, game: Game, true: list[Move]) -> None:
    """Choose the right correction at each bad move, as somebody would who remembers the game."""
    tally.tried += 1
    if game.is_whole:
        return
    tally.noticed += 1
    places = []
    while not game.is_whole:
        started = time.process_time()
        offers = scoresheet.corrections(game)
        tally.seconds.append(time.process_time() - started)
        mended = [scoresheet.corrected(game, [offer.id]) for offer in offers]
        right = [n for n, each in enumerate(mended) if _agrees(each, true)]
        if not right:
            return
        places.append(right[0])
        game = mended[right[0]]
    tally.offered += 1
    tally.first += not any(places)


def _agrees(game: Game, true: list[Move]) -> bool:
    moves = game.mainline()
    return moves == (true if game.is_whole else true[: len(moves)])


def _text(sheet: Sheet) -> str:
    rows: dict[int, str] = {}
    for number, move in sheet:
        rows[number] = f"{rows.get(number, f'{number}.')} {move}"
    return "\n".join(rows.values())


def _short(move: Move) -> str:
    """Players leave the landings of a capture out."""
    sign = str(move)[len(move.start.name)]
    return f"{move.start}{sign}{move.end}"


def _written(game: Game) -> list[str]:
    board, texts = Board(game.variant), []
    for move in game.mainline():
        is_plain = [_short(each) for each in board.legal_moves].count(_short(move)) == 1
        texts.append(_short(move) if is_plain else str(move))
        board.push(move)
    return texts


def _numbered(texts: list[str]) -> Sheet:
    return [(index // 2 + 1, text) for index, text in enumerate(texts)]


def _with(game: Game, at: int, text: str) -> Sheet:
    texts = _written(game)
    return _numbered([*texts[:at], text, *texts[at + 1 :]])


def _misread(game: Game, at: int, chance: Random) -> Sheet:
    text = _written(game)[at]
    place = chance.choice([n for n, letter in enumerate(text) if letter not in "-x:"])
    digits = "12345678" if game.rules.geometry.algebraic else "0123456789"
    others = (digits if text[place].isdigit() else "abcdefgh").replace(text[place], "")
    return _with(game, at, text[:place] + chance.choice(others) + text[place + 1 :])


def _two_misread(game: Game, at: int, chance: Random) -> Sheet:
    sheet = _misread(game, at, chance)
    other = chance.choice([index for index in range(len(sheet)) if index != at])
    sheet[other] = _misread(game, other, chance)[other]
    return sheet


def _squares_swapped(game: Game, at: int, _chance: Random) -> Sheet:
    move = game.mainline()[at]
    return _with(game, at, f"{move.end}{str(move)[len(move.start.name)]}{move.start}")


def _other_move(game: Game, at: int, chance: Random, *, same_end: bool) -> Sheet:
    """At the first half-move from `at`, or else before it, that has such a legal move."""
    nodes = game.nodes()
    for index in [*range(at, len(nodes)), *range(at)]:
        board = nodes[index].board()
        true = board.pop()
        others = [m for m in board.legal_moves if m != true and (m.end == true.end or not same_end)]
        if others:
            return _with(game, index, str(chance.choice(others)))
    return _numbered(_written(game))


def _columns_swapped(game: Game, at: int, chance: Random) -> Sheet:
    texts = _written(game)
    for white in range(at - at % 2, len(texts) - 1, 2)[: chance.randint(1, 5)]:
        texts[white], texts[white + 1] = texts[white + 1], texts[white]
    return _numbered(texts)


def _move_skipped(game: Game, at: int, _chance: Random) -> Sheet:
    sheet = _numbered(_written(game))
    return sheet[:at] + sheet[at + 1 :]


def _row_left_empty(game: Game, at: int, _chance: Random) -> Sheet:
    return [(row, text) for row, text in _numbered(_written(game)) if row != at // 2 + 1]


def _pair_skipped(game: Game, at: int, _chance: Random) -> Sheet:
    texts = _written(game)
    return _numbered(texts[:at] + texts[at + 2 :])


def _doubled(game: Game, at: int, chance: Random) -> Sheet:
    texts = _written(game)
    return _numbered(texts[: at + chance.randint(1, 2)] + texts[at:])


SLIPS: dict[str, Spoiler] = {
    "a digit or letter misread": _misread,
    "two such moves in a game": _two_misread,
    "squares swapped": _squares_swapped,
    "wrong piece to the right square": lambda *made: _other_move(*made, same_end=True),
    "any other legal move": lambda *made: _other_move(*made, same_end=False),
    "columns swapped for 1 to 5 rows": _columns_swapped,
    "a move skipped": _move_skipped,
    "a row left empty": _row_left_empty,
    "a pair skipped, with no gap": _pair_skipped,
    "a move or a pair doubled": _doubled,
}
