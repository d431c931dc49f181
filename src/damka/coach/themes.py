"""The names of the tactical ideas, and which of them a line shows."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from damka.rules import Board, Move

from . import patterns
from .lines import Variation
from .texts import Text


@dataclass(frozen=True)
class Theme:
    id: str
    holds: Callable[[Variation], bool] = field(repr=False)
    name: Text
    idea: Text
    """A hint that names no square."""


_MOST_TELLING_FIRST = (
    Theme(
        "blockade",
        patterns.is_blockade,
        Text(en="Blockade", ru="Запирание"),
        Text(
            en="You can leave your opponent without a move.",
            ru="Соперника можно оставить без ходов.",
        ),
    ),
    Theme(
        "turkish-stroke",
        patterns.is_turkish_stroke,
        Text(en="Turkish stroke", ru="Турецкий удар"),
        Text(
            en="Jumped pieces stay on the board until the move ends. One of them can stop a king.",
            ru="Побитые шашки стоят на доске до конца хода. Одна из них может остановить дамку.",
        ),
    ),
    Theme(
        "king-trap",
        patterns.traps_king,
        Text(en="King trapped", ru="Ловля дамки"),
        Text(en="Your opponent's king can be caught.", ru="Дамку соперника можно поймать."),
    ),
    Theme(
        "two-for-one",
        patterns.is_two_for_one,
        Text(en="Two for one", ru="Одна за две"),
        Text(en="Give up one piece and take two.", ru="Отдайте одну шашку и заберите две."),
    ),
    Theme(
        "three-for-one",
        patterns.is_three_for_one,
        Text(en="Three for one", ru="Одна за три"),
        Text(en="Give up one piece and take three.", ru="Отдайте одну шашку и заберите три."),
    ),
    Theme(
        "shot",
        patterns.is_longer_shot,
        Text(en="Combination", ru="Комбинация"),
        Text(
            en="There is a shot: make your opponent capture, then take more than you gave.",
            ru="Здесь есть удар: заставьте соперника бить и заберите больше, чем отдали.",
        ),
    ),
    Theme(
        "majority",
        patterns.uses_majority,
        Text(en="Majority rule", ru="Правило большинства"),
        Text(
            en="Your opponent must take the most pieces, even when that is the worse capture.",
            ru="Соперник обязан бить большинство, даже если ему это невыгодно.",
        ),
    ),
    Theme(
        "free-move",
        patterns.uses_free_move,
        Text(en="Free move", ru="Роздых"),
        Text(
            en="Your opponent will have to capture, so you have a free move to prepare for it.",
            ru="Сопернику придётся бить, а значит, у вас есть свободный ход, чтобы подготовиться.",
        ),
    ),
    Theme(
        "stepping-between",
        patterns.is_stepping_between,
        Text(en="Stepping between", ru="Любки"),
        Text(
            en="Step between two pieces: only one of them can get away.",
            ru="Встаньте между двумя шашками: уйти успеет только одна.",
        ),
    ),
    Theme(
        "fork",
        patterns.is_fork,
        Text(en="Fork", ru="Двойное нападение"),
        Text(en="One move attacks two pieces.", ru="Одним ходом можно напасть на две шашки."),
    ),
    Theme(
        "attack",
        patterns.is_attack,
        Text(en="Attack on a piece", ru="Нападение"),
        Text(
            en="Attack a piece that is hard to defend.",
            ru="Нападите на шашку, которую трудно защитить.",
        ),
    ),
    Theme(
        "hanging",
        patterns.is_hanging,
        Text(en="Hanging piece", ru="Шашка под боем"),
        Text(
            en="Something can be taken at once. Check what can be taken back.",
            ru="Можно бить сразу. Проверьте, что соперник побьёт в ответ.",
        ),
    ),
    Theme(
        "breakthrough",
        patterns.is_breakthrough,
        Text(en="Breakthrough", ru="Прорыв в дамки"),
        Text(en="Look for a way through to a king.", ru="Поищите дорогу в дамки."),
    ),
)
LONGEST_LEAD_IN = 4
THEMES = {theme.id: theme for theme in _MOST_TELLING_FIRST}


def themes_in(line: Variation) -> tuple[str, ...]:
    if not line.gain:
        return ()
    return tuple(theme.id for theme in THEMES.values() if theme.holds(line))


def point_of(line: Variation) -> Variation:
    """The end of a line that holds its idea, without the even moves that lead up to it."""
    if not line.steps or _opens_with_tactics(line):
        return line
    for length in range(2, min(LONGEST_LEAD_IN, len(line.steps) - 3) + 1, 2):
        lead_in, point = line.first(length), line.after_first(length)
        even = lead_in.gain.taken == lead_in.gain.given and not lead_in.gain.kings
        if even and lead_in.is_settled and point.gain and _opens_with_tactics(point):
            return point
    return line


def _opens_with_tactics(line: Variation) -> bool:
    offers = (line.is_forcing or patterns.clears_the_way(line)) and not line.steps[0].move.captured
    return offers or bool(patterns.attacked_squares(line))


def themes_of(board: Board, moves: Iterable[Move]) -> tuple[str, ...]:
    """The ids of the ideas by which the side to move gains in a line, the most telling first.

    The line should end where the gain is on the board, as `cut_at_gain` leaves it. A line that
    gains nothing has no theme.
    """
    return themes_in(Variation.of(board, moves))
