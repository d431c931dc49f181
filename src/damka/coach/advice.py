"""Help before a move: hints in steps, and a warning of the opponent's threat."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from damka.rules import Board, Move
from damka.rules.fen import write_fen
from damka.rules.movegen import capture_routes
from damka.rules.replay import board_at

from .diagnosis import EXPLAINED, tellable_gains
from .grades import CHEAPEST_MAN, DECIDED
from .grammar import sentence
from .lines import Variation, passed
from .narration import Narrator
from .phrases import phrase
from .searches import USUAL, Searches
from .texts import Language, Text, in_both
from .themes import THEMES, themes_in
from .weighing import Preparation, top_lines


class Steps(NamedTuple):
    idea: Text
    piece: Text
    move: Text


@dataclass(frozen=True)
class Hint:
    move: Move
    line: list[Move]
    """As far as the gain, or just the move."""
    themes: tuple[str, ...]
    steps: Steps


@dataclass(frozen=True)
class Threat:
    fen: str
    """The position with the opponent to move."""
    line: list[Move]
    themes: tuple[str, ...]
    text: Text


def hint(board: Board, searches: Searches = USUAL, prepared: Preparation | None = None) -> Hint:
    """The best move, given away a little at a time. `judge` will call it best."""
    best = top_lines(searches, board, prepared)[0]
    line = Variation.of(board, searches.played_out(board, best.moves, EXPLAINED))
    danger = None if tellable_gains(line) else _threatened(searches, board, best.score)
    return _hint(board, line, danger)


def hint_for(board: Board, moves: Sequence[Move]) -> Hint:
    """The hint for a solution that is already known. It needs no engine."""
    return _hint(board, Variation.of(board, moves), None)


def threat(
    board: Board, searches: Searches = USUAL, prepared: Preparation | None = None
) -> Threat | None:
    """What the opponent would gain by force if the side to move passed, and can be prevented."""
    line = _threatened(searches, board, top_lines(searches, board, prepared)[0].score)
    if line is None:
        return None

    def warning(language: Language) -> str:
        headline = Narrator(line, language, you=board.turn).headline()
        return f"{sentence(phrase('threat', language))} {headline}"

    fen = write_fen(board.rules.geometry, line.start)
    return Threat(fen, list(line.moves), themes_in(line), in_both(warning))


def _threatened(searches: Searches, board: Board, score: int) -> Variation | None:
    if capture_routes(board.rules, board.position) or score <= -DECIDED:
        return None
    turned = board_at(board.rules, passed(board.position))
    if not turned.legal_moves:
        return None
    best = searches.best(turned)
    if best.score + score < CHEAPEST_MAN:
        return None
    line = Variation.of(turned, searches.played_out(turned, best.moves, EXPLAINED))
    return next(iter(tellable_gains(line)), None)


def _hint(board: Board, line: Variation, danger: Variation | None) -> Hint:
    gain = next(iter(tellable_gains(line)), None)
    move = line.moves[0]
    look = "look-at-king" if move.start.bit & line.start.kings else "look-at-man"

    def idea(language: Language) -> str:
        if len(board.legal_moves) == 1:
            return phrase("idea-only-move", language)
        if gain and (themes := themes_in(gain)):
            return THEMES[themes[0]].idea[language]
        if telling := gain or danger:
            prize = Narrator(telling, language, you=board.turn).prize()
            return phrase("idea-prize" if gain else "idea-defend", language, prize=prize)
        return phrase(_kind_of_move(line), language)

    def answer(language: Language) -> str:
        play = sentence(phrase("play", language, move=move))
        return f"{play} {Narrator(gain, language, you=board.turn).headline()}" if gain else play

    steps = Steps(
        idea=in_both(lambda language: sentence(idea(language))),
        piece=in_both(lambda language: sentence(phrase(look, language, square=move.start))),
        move=in_both(answer),
    )
    shown = gain or line.first(1)
    return Hint(move, list(shown.moves), themes_in(shown), steps)


def _kind_of_move(line: Variation) -> str:
    first = line.steps[0]
    if first.move.captured:
        return "idea-capture"
    if capture_routes(line.rules, first.after):
        is_even = len(line.steps) > 1 and line.until_rest(2).gain.pieces == 0
        return "idea-exchange" if is_even else "idea-offer"
    if capture_routes(line.rules, passed(first.after)):
        return "idea-attack"
    return "idea-king" if first.move.start.bit & line.start.kings else "idea-quiet"
