"""The tactical ideas, each as a predicate on a line that ends where its gain is on the board."""

from damka.rules import Move, Position, RuleSet, Square
from damka.rules.movegen import capture_routes, legal_moves

from .lines import Step, Variation, passed

LONGEST_ATTACK = 4
"""In the attacker's moves. A piece won later than this was won by something else."""


def is_hanging(line: Variation) -> bool:
    return len(line.own) == 1 and line.gain.pieces > 0


def is_two_for_one(line: Variation) -> bool:
    return _gives_one_for(2, line)


def is_three_for_one(line: Variation) -> bool:
    return _gives_one_for(3, line)


def is_longer_shot(line: Variation) -> bool:
    simple = is_two_for_one(line) or is_three_for_one(line)
    return is_sacrifice(line) and line.gain.pieces > 0 and not simple


def uses_majority(line: Variation) -> bool:
    return majority_capture(line) is not None


def is_turkish_stroke(line: Variation) -> bool:
    return stopped_capture(line) is not None


def uses_free_move(line: Variation) -> bool:
    """A capture hangs over the first mover, who spends the move on preparing what follows it."""
    return line.is_forcing and any(
        not own.move.captured and _was_threatened(line.rules, own.before, reply.move)
        for own, reply, _ in _exchanges(line)
    )


def is_fork(line: Variation) -> bool:
    return len(attacked_squares(line)) > 1


def is_stepping_between(line: Variation) -> bool:
    ways = {
        _direction(line.own[0].move.end, square)
        for square in attacked_squares(line)
        if any(ray[:1] == (square,) for ray in line.own[0].move.end.rays)
    }
    return any((-down, -right) in ways for down, right in ways)


def is_attack(line: Variation) -> bool:
    return len(attacked_squares(line)) == 1


def is_breakthrough(line: Variation) -> bool:
    return line.gain.crowned > line.gain.conceded


def traps_king(line: Variation) -> bool:
    return len(line.own) > 1 and line.gain.trapped > 0


def is_blockade(line: Variation) -> bool:
    return line.gain.wins and bool(line.end.own)


def is_sacrifice(line: Variation) -> bool:
    """Whether the line is forcing, and a quiet move in it offers a piece."""
    return line.is_forcing and any(not own.move.captured for own, _, _ in _exchanges(line))


def clears_the_way(line: Variation) -> bool:
    """Whether the line is a sacrifice, after which a man just walks to the crown."""
    start = line.forced_start()
    walk = line.steps[len(start.steps) :]
    quiet = bool(walk) and not any(step.move.captured for step in walk)
    return quiet and is_sacrifice(start) and line.gain.crowned > start.gain.crowned


def ignores_attack(line: Variation) -> bool:
    """Whether the first reply is a capture that was threatened before the first move."""
    reply = line.replies[0].move
    return bool(reply.captured) and _was_threatened(line.rules, line.start, reply)


def surrender(line: Variation) -> Step | None:
    """The last reply, if it puts a piece that was safe where it is taken for nothing."""
    if len(line.steps) < 3 or len(line.steps) % 2 == 0 or line.gain.given.pieces:
        return None
    reply, capture = line.steps[-2:]
    unprovoked = not reply.move.captured and not capture_routes(line.rules, passed(reply.before))
    return reply if unprovoked and capture.haul == line.gain.taken and capture.haul.pieces else None


def has_no_safe_move(rules: RuleSet, position: Position) -> bool:
    return all(capture_routes(rules, position.after(move)) for move in legal_moves(rules, position))


def majority_capture(line: Variation) -> Step | None:
    """The first reply that had to be played because a smaller capture was not allowed."""
    if not line.rules.majority:
        return None
    for _, reply, _ in _exchanges(line):
        if len({len(route.captured) for route in capture_routes(line.rules, reply.before)}) > 1:
            return reply
    return None


def stopped_capture(line: Variation) -> Step | None:
    """The reply whose king is stopped by a piece that it has jumped, and is then taken."""
    for _, reply, follow_up in _exchanges(line):
        if reply.move.end in follow_up.move.captured and is_stopped(line.rules, reply):
            return reply
    return None


def attacked_squares(line: Variation) -> list[Square]:
    """The pieces that a quiet first move newly attacks, if the line then wins material by force."""
    if not 1 < len(line.own) <= LONGEST_ATTACK or line.gain.pieces <= 0:
        return []
    attack, reply, follow_up = line.steps[:3]
    if attack.move.captured or reply.move.captured or not follow_up.move.captured:
        return []
    routes = capture_routes(line.rules, passed(attack.after))
    return sorted({route.captured[0] for route in routes})


def _gives_one_for(count: int, line: Variation) -> bool:
    offers = line.is_forcing and not line.own[0].move.captured
    return offers and (line.gain.given.pieces, line.gain.taken.pieces) == (1, count)


def _exchanges(line: Variation) -> list[tuple[Step, Step, Step]]:
    """Each reply that is answered, between the first mover's moves before and after it."""
    return list(zip(line.own, line.replies, line.own[1:], strict=False))


def _was_threatened(rules: RuleSet, position: Position, capture: Move) -> bool:
    return any(
        (route.start, route.captured[0]) == (capture.start, capture.captured[0])
        for route in capture_routes(rules, passed(position))
    )


def is_stopped(rules: RuleSet, step: Step) -> bool:
    """Whether a king could have gone on, had its victims been lifted as it jumped them."""
    move = step.move
    flew = move.start.bit & step.before.kings or (move.crowns and rules.crowns_in_capture)
    if not move.captured or not flew:
        return False
    # Turning straight back is forbidden too, but nobody calls that a Turkish stroke.
    back = _direction(move.end, move.captured[-1])
    return any(
        route.start == move.end and _direction(move.end, route.captured[0]) != back
        for route in capture_routes(rules, passed(step.after))
    )


def _direction(start: Square, end: Square) -> tuple[int, int]:
    return (1 if end.row > start.row else -1, 1 if end.col > start.col else -1)
