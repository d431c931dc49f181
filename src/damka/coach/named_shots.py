"""The standard shots that have a name, and the ways in which a shot is made.

Each is a predicate on a line that ends where its gain is on the board. Where authors draw the
bounds of a name differently, the narrow sense is taken. `docs/players/puzzles.md` has sources.
Square numbers are White's: for Black the board is turned round.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from damka.rules import Move, Square
from damka.rules.movegen import capture_routes

from .lines import Step, Variation
from .texts import Text
from .themes import Tactic


@dataclass(frozen=True)
class _Strike:
    """A capture of several pieces by the first mover, with the forced moves that lead to it."""

    line: Variation
    lead_up: tuple[Step, ...]
    move: Move

    @property
    def replies(self) -> list[Move]:
        return [step.move for step in self.lead_up[1::2]]

    def names(self, squares: Iterable[Square]) -> tuple[str, ...]:
        """The squares' names, as they would be if the striker were White."""
        turn = self.line.rules.geometry.opposite
        is_white = self.line.start.turn == "white"
        return tuple((square if is_white else turn(square)).name for square in squares)

    def bringing(self, square: Square) -> list[int]:
        """The numbers of the replies that brought the piece on a square there, the last first."""
        numbers = []
        for number, reply in reversed(list(enumerate(self.replies))):
            if reply.end == square:
                numbers.append(number)
                square = reply.start
        return numbers

    def was_cleared(self, square: Square) -> bool:
        """Whether one of the other side's pieces stood on a square, and was made to leave it."""
        stood = bool(square.bit & self.line.start.other)
        return stood and any(reply.start == square for reply in self.replies)

    def goes_forward(self, start: Square, end: Square) -> bool:
        return (end.row < start.row) == (self.line.start.turn == "white")

    @property
    def by_man(self) -> bool:
        return not self.move.start.bit & self.lead_up[-1].after.kings


def _strikes(line: Variation, victims: int = 2) -> Iterator[_Strike]:
    """Each capture of at least that many pieces that follows a sacrifice by force."""
    steps = line.forced_start().steps
    for number in range(2, len(steps), 2):
        lead_up, move = steps[:number], steps[number].move
        if len(move.captured) >= victims and any(not own.move.captured for own in lead_up[::2]):
            yield _Strike(line, lead_up, move)


def _is_philippe(line: Variation) -> bool:
    """The man on 18 is drawn away, and a man from 38 or 40 captures by way of 29 and 18."""
    return any(
        strike.names(strike.move.path[:3]) in {("38", "29", "18"), ("40", "29", "18")}
        and strike.by_man
        and strike.was_cleared(strike.move.path[2])
        and strike.bringing(strike.move.captured[0])
        for strike in _strikes(line, 3)
    )


def _is_haarlem(line: Variation) -> bool:
    """A man is brought to 28 and the one on 23 drawn away, and 32 captures through the gap."""
    return any(
        strike.names(strike.move.path[:3]) == ("32", "23", "14")
        and strike.by_man
        and strike.was_cleared(strike.move.path[1])
        and strike.bringing(strike.move.captured[0])
        for strike in _strikes(line, 3)
    )


def _is_royal(line: Variation) -> bool:
    """The man on 23 must take three and land on 34, and 40 captures by way of 29, 20, 9 and 18."""
    return any(
        strike.names(strike.move.path[:5]) == ("40", "29", "20", "9", "18")
        and any(strike.names(reply.path) == ("23", "32", "43", "34") for reply in strike.replies)
        for strike in _strikes(line, 4)
    )


def _is_napoleon(line: Variation) -> bool:
    """The second victim is brought and then the first, and a man takes four or more. Its first
    three jumps are a zigzag across the board: forward, back, forward."""
    for strike in _strikes(line, 4):
        jumps = list(pairwise(strike.move.path[:4]))
        is_zigzag = [strike.goes_forward(*jump) for jump in jumps] == [True, False, True]
        goes_across = len({end.col - start.col for start, end in jumps}) == 1
        first, second = (strike.bringing(victim) for victim in strike.move.captured[:2])
        if strike.by_man and is_zigzag and goes_across and first and second and second < first:
            return True
    return False


def _is_heel(line: Variation) -> bool:
    """A man captures backwards. That lets a piece jump onto the square which it has left, and
    that piece is the first victim of the shot."""
    for strike in _strikes(line):
        heel, reply = strike.lead_up[-2:]
        is_man = not heel.move.start.bit & heel.before.kings
        steps_back = heel.move.end.row != heel.move.start.row and not strike.goes_forward(
            heel.move.start, heel.move.end
        )
        exchanges = len(strike.lead_up) > 2 and heel.move.captured == (strike.replies[-2].end,)
        falls_in = heel.move.start == reply.move.path[1]
        is_first_victim = reply.move.end == strike.move.captured[0]
        if is_man and steps_back and exchanges and falls_in and is_first_victim:
            return True
    return False


def _is_bomb(line: Variation) -> bool:
    """A man stops in the other side's ranks, cannot be taken because a larger capture is
    compulsory, and captures on."""
    for strike in _strikes(line, 1):
        first, reply = strike.lead_up[-2:]
        goes_on = len(first.move.captured) > 1 and first.move.end == strike.move.start
        if goes_on and strike.by_man and line.rules.majority:
            routes = capture_routes(line.rules, reply.before)
            sizes = [len(route.captured) for route in routes if first.move.end in route.captured]
            if sizes and max(sizes) < len(reply.move.captured):
                return True
    return False


def _is_ricochet(line: Variation) -> bool:
    """A man takes several and is taken, and its taker is the first victim of a second capture."""
    for strike in _strikes(line):
        first, reply = (step.move for step in strike.lead_up[-2:])
        rebounds = len(first.captured) > 1 and reply.captured == (first.end,)
        if rebounds and strike.by_man and reply.end == strike.move.captured[0]:
            return True
    return False


def _is_sieve(line: Variation) -> bool:
    """Three or more victims stand from the start with empty squares between them."""
    occupied = line.start.white | line.start.black
    for strike in _strikes(line, 3):
        stands = [not strike.bringing(victim) for victim in strike.move.captured]
        gaps = [not landing.bit & occupied for landing in strike.move.path[1:-1]]
        if any(all(stands[n : n + 3] + gaps[n : n + 2]) for n in range(len(stands) - 2)):
            return True
    return False


def _removes_a_man(line: Variation) -> bool:
    return any(any(map(strike.was_cleared, strike.move.path[1:])) for strike in _strikes(line))


def _brings_a_man(line: Variation) -> bool:
    """Nearly every shot begins by jumping the piece that took the last offer. Here a later victim
    was brought too, or the first was led there by more than one capture."""
    return any(
        len(strike.bringing(strike.move.captured[0])) > 1
        or any(map(strike.bringing, strike.move.captured[1:]))
        for strike in _strikes(line)
    )


def _gives_a_king(line: Variation) -> bool:
    """A reply crowns a man, and the shot takes that king."""
    return any(
        strike.replies[number].crowns
        for strike in _strikes(line, 1)
        for victim in strike.move.captured
        for number in strike.bringing(victim)
    )


def _crowns_in_mid_capture(line: Variation) -> bool:
    return any(step.move.crowned_at not in (None, len(step.move.path) - 1) for step in line.own)


def _is_forcing_move(line: Variation) -> bool:
    """A quiet move attacks a piece, and the defence runs into a shot."""
    if len(line.steps) < 5 or any(step.move.captured for step in line.steps[:2]):
        return False
    after = line.steps[0].after
    attacks = capture_routes(line.rules, after._replace(turn=line.start.turn))
    return bool(attacks) and any(_strikes(line.after_first(2)))


def _is_quiet_sacrifice(line: Variation) -> bool:
    """A piece is given up, the other side then has a free choice, and it still loses a piece
    or lets a man through."""
    start = line.forced_start()
    is_behind = start.gain.pieces < 0 and not start.gain.kings
    return is_behind and not line.steps[0].move.captured and bool(line.choices and line.gain)


_NAMED_SHOTS = (
    Tactic(
        "coup-royal",
        Text(en="Coup Royal", ru="Королевский удар"),
        Text(
            en="Make the man in the centre take three, then capture round the whole centre.",
            ru="Заставьте центральную шашку побить три, а потом обойдите ударом весь центр.",
        ),
        _is_royal,
    ),
    Tactic(
        "coup-philippe",
        Text(en="Coup Philippe", ru="Удар Филиппа"),
        Text(
            en="Draw away the man behind your opponent's centre, then strike from the other wing.",
            ru="Уведите шашку, которая подпирает центр соперника, и бейте с другого фланга.",
        ),
        _is_philippe,
    ),
    Tactic(
        "coup-napoleon",
        Text(en="Coup Napoleon", ru="Удар Наполеона"),
        Text(
            en="Bring the men into a row, the far ones first, and take them in a zigzag.",
            ru="Выстройте шашки соперника в ряд, начиная с дальних, и побейте их зигзагом.",
        ),
        _is_napoleon,
    ),
    Tactic(
        "haarlem-shot",
        Text(en="Haarlem shot", ru="Гарлемский удар"),
        Text(
            en="Line up three men on the long diagonal, and draw the middle one away.",
            ru="Выстройте три шашки соперника на большой дороге и уведите среднюю.",
        ),
        _is_haarlem,
    ),
    Tactic(
        "bomb-shot",
        Text(en="Bomb shot", ru="Удар «бомба»"),
        Text(
            en="Capture into the enemy camp. Your opponent must take more elsewhere: capture on.",
            ru="Ворвитесь в лагерь соперника: он обязан бить большинство, а вы побьёте ещё раз.",
        ),
        _is_bomb,
    ),
    Tactic(
        "heel-shot",
        Text(en="Heel shot", ru="Удар пяткой"),
        Text(
            en="Capture backwards, so that an enemy piece has to jump into the gap.",
            ru="Побейте назад: шашке соперника придётся прыгнуть на освободившееся поле.",
        ),
        _is_heel,
    ),
    Tactic(
        "ricochet",
        Text(en="Ricochet", ru="Рикошет"),
        Text(
            en="The piece that answers your first capture lands in the way of a second one.",
            ru="Шашка, которая ответит на ваш первый удар, сама попадёт под второй.",
        ),
        _is_ricochet,
    ),
    Tactic(
        "sieve",
        Text(en="Sieve", ru="Решето"),
        Text(
            en="Your opponent's men stand with gaps between them. Find the way in.",
            ru="Между шашками соперника пустые поля. Найдите, как к ним подобраться.",
        ),
        _is_sieve,
    ),
)
_WAYS = (
    Tactic(
        "giving-a-king",
        Text(en="Giving a king", ru="Пропуск в дамки"),
        Text(
            en="Let your opponent crown a man: the new king has to capture too.",
            ru="Пропустите соперника в дамки: дамка тоже обязана бить.",
        ),
        _gives_a_king,
    ),
    Tactic(
        "crowning-in-capture",
        Text(en="Crowning in mid-capture", ru="Удар через дамочное поле"),
        Text(
            en="A man that reaches the last row in a capture goes on as a king.",
            ru="Простая, которая при взятии дошла до последнего ряда, бьёт дальше как дамка.",
        ),
        _crowns_in_mid_capture,
    ),
    Tactic(
        "forcing-move",
        Text(en="Forcing move", ru="Вынуждающий ход"),
        Text(
            en="Attack first. The defence will give you a shot.",
            ru="Сначала нападите: защищаясь, соперник попадёт под удар.",
        ),
        _is_forcing_move,
    ),
    Tactic(
        "sacrifice",
        Text(en="Sacrifice", ru="Жертва"),
        Text(
            en="Give up a piece, and make a quiet move that your opponent cannot answer.",
            ru="Отдайте шашку и сделайте тихий ход, от которого нет защиты.",
        ),
        _is_quiet_sacrifice,
    ),
    Tactic(
        "removing",
        Text(en="Removing a man", ru="Устранение шашки"),
        Text(
            en="One piece stands where you need to land. Make it capture.",
            ru="Одна шашка соперника занимает нужное для удара поле. Заставьте её бить.",
        ),
        _removes_a_man,
    ),
    Tactic(
        "bringing",
        Text(en="Bringing a man", ru="Подтягивание шашки"),
        Text(
            en="Your capture lacks a link. Bring one of your opponent's pieces there.",
            ru="Для удара не хватает одного звена. Подтяните туда шашку соперника.",
        ),
        _brings_a_man,
    ),
)
NAMED_SHOTS = {shot.id: shot for shot in _NAMED_SHOTS}
"""The most particular first. The Turkish stroke is among `themes.THEMES`."""
WAYS = {way.id: way for way in _WAYS}
"""The ways of making a shot. The free move and the majority rule are among `themes.THEMES`."""


def named_shots_in(line: Variation) -> tuple[str, ...]:
    """The ids of the named shots that a line is. A line that gains nothing is none of them."""
    return _holding(NAMED_SHOTS, line)


def ways_in(line: Variation) -> tuple[str, ...]:
    """The ids of the ways in which a line's shot is made."""
    return _holding(WAYS, line)


def _holding(themes: dict[str, Tactic], line: Variation) -> tuple[str, ...]:
    return tuple(theme.id for theme in themes.values() if line.gain and theme.holds(line))
