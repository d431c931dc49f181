"""The causes of an error that take more than one line to see, each as a small check.

A check is given two inquiries about the same victim: `bad`, the line in which it suffers, and
`good`, the line after the other move. It gives a reason only if it holds in the first and fails
in the second.
"""

from dataclasses import replace
from itertools import takewhile

from damka.rules import Square
from damka.rules.movegen import capture_routes, quiet_moves

from . import structure
from .grades import A_MAN, CHEAPEST_MAN
from .inquiry import CLEAR_LOSS, NEAR, Inquiry, Try
from .lines import PROOF, Variation, passed
from .reasons import Reason
from .runners import crownings

FARTHEST = 17
"""A cause must stand on the board within this many half-moves."""
LASTING = 6
"""A pattern counts if best play does not get rid of it in this many half-moves."""
FEW_MEN = 5
"""With no more men than this a side, players count their spare moves."""
_FEW_SPARE_MOVES = 5
"""A side with more than these is not yet running out of them."""
_MOST_STEPS_BACK = 3
_EARLY_TURNS = 3
_FARTHEST_SHORTAGE = 13


def cornered(bad: Inquiry, good: Inquiry) -> Reason | None:
    """The line comes to a position in which every move loses something. This says what kind."""
    loss = _first_loss(bad, good)
    turns = [at for at in bad.turns if loss and at < min(loss, _horizon(bad))]
    trapped = list(takewhile(bad.is_trapped, reversed(turns[-_MOST_STEPS_BACK:])))
    # The earliest tells most, but an attack on a man is told when its defenders have run out.
    reasons = filter(None, (_kind_of_corner(bad, good, crux) for crux in reversed(trapped)))
    first = next(reasons, None)
    if first is None or not first.counts:
        return first
    return [first, *(each for each in reasons if each.counts and each.weak[0] == first.weak[0])][-1]


def _kind_of_corner(bad: Inquiry, good: Inquiry, crux: int) -> Reason | None:
    tries = bad.tries(crux)
    line = bad.line.moves[:crux] + tries[0].moves
    plain = Reason("", line, crux, tries=tuple(each.moves for each in tries))
    passing = bad.after_pass(crux)
    if passing and (threat := _forced_gain(passing[1])):
        return _under_threat(bad, good, plain, threat) if crux <= NEAR else None
    if passing is None or passing[0] >= tries[0].score + CLEAR_LOSS or _all_at_once(tries):
        return _out_of_moves(bad, good, plain)
    return None


def _horizon(bad: Inquiry) -> int:
    """Where a line is too far gone to hold the cause: after a new king, that is the cause."""
    return min(FARTHEST + 1, next(crownings(bad), FARTHEST + 1))


def _first_loss(bad: Inquiry, good: Inquiry) -> int | None:
    """Where the victim first has lost more than it would have to in the other line."""
    for at in bad.losses():
        is_over = not bad.board_at(at).legal_moves and good.board_at(at).legal_moves
        # Where the victim stands well in the other line, what it gives there is a sacrifice.
        anyway = (good.lost_by(at), good.lost_by(at + PROOF)) if good.score <= -CLEAR_LOSS else ()
        if is_over or bad.lost_by(at) > max([0, *anyway]):
            return at
    return None


def _all_at_once(tries: list[Try]) -> bool:
    """Whether each move loses by force at once, though nothing was threatened."""
    return all(each.refutation and not each.refutation.choices for each in tries)


def _out_of_moves(bad: Inquiry, good: Inquiry, plain: Reason) -> Reason:
    """Zugzwang, by its most telling name: a lock, the opposition, or simply no safe move."""
    position = bad.position(plain.at)
    for lock in structure.locks(bad.rules, position, bad.victim):
        if len(lock.locked) > 2 and not _is_locked(good, lock, plain.at):
            return replace(plain, theme=lock.theme, weak=lock.locked, strong=lock.holders)
    own = tuple(structure.men_of(bad.rules, position, bad.victim))
    if len(own) <= 3 and structure.opposition(bad.rules, position) == bad.hero:
        other = tuple(structure.men_of(bad.rules, position, bad.hero))
        return replace(plain, theme="opposition", weak=own, strong=other)
    return replace(plain, theme="zugzwang")


def _under_threat(bad: Inquiry, good: Inquiry, plain: Reason, threat: Variation) -> Reason | None:
    """A threat that no move meets: to take a man, to make a shot, or to crown."""
    first = threat.steps[0].move
    if not first.captured:
        if not threat.gain.pieces > 0:
            return None
        return replace(plain, theme="threat", strong=(first.start, first.end))
    routes = capture_routes(bad.rules, threat.start)
    targets = tuple(sorted({route.captured[0] for route in routes}))
    attackers = tuple(sorted({route.start for route in routes}))
    if len(targets) > 1:
        return replace(plain, theme="fork", weak=targets, strong=attackers)
    if bad.position(plain.at).kings & targets[0].bit:
        return replace(plain, theme="king-trap", weak=targets, strong=attackers)
    for each in bad.tries(plain.at):
        is_defence = structure.is_safe(bad.rules, bad.position(plain.at), each.move)
        if is_defence and each.fails_to_shot:
            line = plain.line[: plain.at] + each.moves
            return Reason("hidden-shot", line, plain.at, targets, attackers)
    # A man that walked into the attack later was driven there by something else.
    stood_there = bad.origin_of(targets[0], 1, plain.at) == targets[0]
    return _siege(bad, good, plain, targets[0]) if stood_there else None


def _siege(bad: Inquiry, good: Inquiry, plain: Reason, man: Square) -> Reason:
    """A man is attacked more often than it can be defended. Both are counted along the line."""
    attackers, defenders = list[Square](), list[Square]()
    for at in (at for at in bad.turns if at <= plain.at):
        routes = capture_routes(bad.rules, passed(bad.position(at)))
        if attack := next((route for route in routes if route.captured[0] == man), None):
            attackers.append(attack.start)
            defenders += [bad.line.moves[at].end] if at < plain.at else []
    weak = structure.isolated_outposts(bad.rules, bad.position(1), bad.victim)
    was_alone = structure.isolated_outposts(good.rules, good.position(1), good.victim)
    is_alone = man in weak and man not in was_alone and not defenders
    theme = "isolated-outpost" if is_alone else "outnumbered"
    counts = len(defenders), len(attackers)
    return replace(plain, theme=theme, weak=(man, *defenders), strong=(*attackers,), counts=counts)


def cramped(bad: Inquiry, good: Inquiry) -> Reason | None:
    """With nothing threatened, hardly a move is safe, and in the other line several more are."""
    turns = zip(bad.turns[:_EARLY_TURNS], good.turns, strict=False)
    return next(filter(None, (_shortage(bad, at, good, [other]) for at, other in turns)), None)


def frozen_out(bad: Inquiry, good: Inquiry) -> Reason | None:
    """The same, further on. The lines have parted by then, so several turns of the other count."""
    turns, others = (each.turns[_EARLY_TURNS : 2 * _EARLY_TURNS] for each in (bad, good))
    if not others or bad.score > -CHEAPEST_MAN:
        return None
    end = min(_horizon(bad), _FARTHEST_SHORTAGE + 1)
    found = (_shortage(bad, at, good, others) for at in turns if at < end)
    return next(filter(None, found), None)


def _shortage(bad: Inquiry, at: int, good: Inquiry, others: list[int]) -> Reason | None:
    position = bad.position(at)
    # Where a king stands, or is one step away, the moves lose to that.
    if position.kings or any(move.crowns for move in quiet_moves(bad.rules, passed(position))):
        return None
    if len(tries := bad.tries(at)) < 4:
        return None
    safe = bad.safe_moves(at)
    if safe > min(2, len(tries) // 3) or _is_threatened(bad, at):
        return None
    if sum(map(good.safe_moves, others)) < (safe + 2) * len(others):
        return None
    losing = tuple(each.moves for each in tries if each.refutation)
    theme = "cramped" if safe else "zugzwang"
    return Reason(theme, bad.line.moves[:at], at, tries=losing, counts=(safe,))


def _is_threatened(inquiry: Inquiry, at: int) -> bool:
    passing = inquiry.after_pass(at)
    return passing is not None and _forced_gain(passing[1]) is not None


def _forced_gain(line: Variation) -> Variation | None:
    """The start of a line that gains before the other side has a free move."""
    forced = line.forced_start()
    return forced if forced.is_settled and forced.gain else None


def lock(bad: Inquiry, good: Inquiry) -> Reason | None:
    """A lock stands soon after the move, and best play does not shake it off."""
    for at in bad.first_turns:
        for found in structure.locks(bad.rules, bad.position(at), bad.victim):
            is_kept = len(found.locked) > 2 and _stay(bad, found.locked, at)
            if is_kept and not _is_locked(good, found, at) and not _is_threatened(bad, at):
                return Reason(found.theme, bad.line.moves[:at], at, found.locked, found.holders)
    return None


def _stay(inquiry: Inquiry, men: tuple[Square, ...], at: int) -> bool:
    """Whether the men stand still for a long time, or until the victim has lost something."""
    end = min([at + LASTING, *(loss - 3 for loss in inquiry.losses() if loss > at)])
    moves = inquiry.line.moves[at:end]
    return len(inquiry.line.steps) >= end and not any(move.start in men for move in moves)


def _is_locked(good: Inquiry, lock: structure.Lock, at: int) -> bool:
    """Whether most of the same men are locked in the other line too, at about that point."""
    return any(
        2 * len(set(other.locked) & set(lock.locked)) > len(lock.locked)
        for turn in good.turns
        if abs(turn - at) <= 2
        for other in structure.locks(good.rules, good.position(turn), good.victim)
    )


def spare_moves(bad: Inquiry, good: Inquiry) -> Reason | None:
    """Among few men, the victim would be well off if only it were the other side's move."""
    at = _hurt_by_the_move(bad)
    if at is None or _hurt_by_the_move(good) is not None:
        return None
    position, line = bad.position(at), bad.line.moves[:at]
    own, other = (structure.men_of(bad.rules, position, side) for side in (bad.victim, bad.hero))
    if len(own) <= 3 and structure.opposition(bad.rules, position) == bad.hero:
        tries = tuple(each.moves for each in bad.tries(at)) if bad.is_trapped(at) else ()
        return Reason("opposition", line, at, tuple(own), tuple(other), tries)
    counts = tuple(structure.spare_moves(bad.rules, position, s) for s in (bad.victim, bad.hero))
    if not 0 < counts[0] <= min(counts[1], _FEW_SPARE_MOVES):
        return None
    return Reason("spare-moves", line, at, tuple(own), tuple(other), counts=counts)


def _hurt_by_the_move(inquiry: Inquiry) -> int | None:
    for at in inquiry.first_turns:
        position = inquiry.position(at)
        if position.kings or max(position.own.bit_count(), position.other.bit_count()) > FEW_MEN:
            continue
        passing, score = inquiry.after_pass(at), inquiry.tries(at)[0].score
        if passing and score + CLEAR_LOSS <= min(passing[0], inquiry.par):
            return at
    return None


def cut_off(bad: Inquiry, good: Inquiry) -> Reason | None:
    """A man that stands far forward after the move is left alone there, and is the first lost."""
    loss = _first_loss(bad, good)
    turns = [at for at in bad.turns if loss and at < loss]
    if not loss or not turns:
        return None
    taken = {man for move in bad.line.moves[turns[-1] : loss] for man in move.captured}
    for at in turns:
        for man in structure.isolated_outposts(bad.rules, bad.position(at), bad.victim):
            stays = bad.origin_of(man, 1, loss) == man and bad.path_of(man, at, loss) == [man]
            if man in taken and stays and bad.is_trapped(turns[-1]):
                return Reason("isolated-outpost", bad.line.moves[:loss], at, weak=(man,))
    return None


def lost_man(bad: Inquiry, good: Inquiry) -> Reason | None:
    """Best play gives up a man that is attacked, since every way of keeping it is as bad."""
    loss = _first_loss(bad, good)
    if loss is None or loss > _horizon(bad) or bad.score > -CLEAR_LOSS:
        return None
    if bad.par - bad.score < CHEAPEST_MAN:
        return None
    for at in reversed([at for at in bad.turns if at < loss][-2:]):
        position = bad.position(at)
        taken = {man for move in bad.line.moves[at + 1 : loss] for man in move.captured}
        for route in capture_routes(bad.rules, passed(position)):
            man = route.captured[0]
            is_given = man in taken and bad.path_of(man, at, loss) == [man]
            holds = any(each.score > bad.par - CHEAPEST_MAN for each in bad.tries(at))
            if is_given and not holds and not man.bit & position.kings:
                return Reason("outnumbered", bad.line.moves[:loss], at, (man,), (route.start,))
    return None


def out_of_play(bad: Inquiry, good: Inquiry) -> Reason | None:
    """The move puts a man on the edge, or leaves one behind, and it takes no part for long."""
    # Beside a threat, a king or a man's worth, a man out of play is not what matters.
    if not bad.first_turns or not good.turns or bad.par - bad.score >= A_MAN:
        return None
    at = bad.turns[0]
    line = bad.line.until_rest(at + 2 * LASTING)
    end = len(line.steps)
    if end < at + 2 * LASTING or line.end.kings or bad.lost_by(end) > 0:
        return None
    now, later, other = (
        structure.weak_men(bad.rules, position, bad.victim)
        for position in (bad.position(at), line.end, good.position(good.turns[0]))
    )
    for theme in ("edge-man", "backward-man"):
        for man in sorted(set(now[theme]) & set(later[theme]) - set(other[theme])):
            # A man that was on the edge anyway is too common a sight to be the cause.
            is_new = theme == "backward-man" or bad.origin_of(man, 0, at) != man
            if is_new and bad.path_of(man, at, end) == [man] and not _is_threatened(bad, at):
                return Reason(theme, line.moves, at, weak=(man,))
    return None
