"""What can be done in a game. Each action changes the `Game` that it is given, and nothing else.

An action that has already been done changes nothing, so that a request is safe to repeat.

One action both makes an offer and accepts the other side's. Its `accept` says which is meant, since
two offers may cross; with None it accepts if there is something to accept.
"""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta

from damka.errors import ConflictError, NotAllowedError
from damka.rules import Color, Move, Outcome, RulesError, opponent

from .clock import Clock
from .game import Coaching, Game, Offer, OfferKind, Seat

# Each side's first move is off the clock, so that nobody loses time before they have arrived.
_FREE_HALF_MOVES = 2
_REMEMBERED_KEYS = 4


def is_repeat(game: Game, request_key: str) -> bool:
    """Whether the request with this key has been here before. From now on it has."""
    if request_key in game.request_keys:
        return True
    game.request_keys = [*game.request_keys, request_key][-_REMEMBERED_KEYS:]
    return False


def take_seat(game: Game, seat: Seat) -> None:
    """Join a game, if its second seat is free and the first is somebody else's.

    In a tournament's game, a player says by this that they have come.
    """
    if game.fixture and seat.profile_id is not None and game.outcome is None:
        arrived = dict.fromkeys([*game.fixture.arrived, *game.sides_of(seat.profile_id)])
        game.fixture = replace(game.fixture, arrived=tuple(arrived))
    if game.status() == "waiting" and seat.profile_id not in game.profile_ids():
        (taken,) = game.seats
        game.seats[opponent(taken)] = seat


def hand_over(game: Game, profile_id: int, seat: Seat) -> None:
    """Give a profile's place in a running game to the account that it has signed in to."""
    for side in game.sides_of(profile_id) if game.outcome is None else ():
        if seat.profile_id not in game.profile_ids():
            reseat(game, side, seat)
        elif not game.moves and not game.fixture:
            # They had opened their own invitation, which is now free again for the friend.
            del game.seats[side]
            game.offer = game.declined = None


def reseat(game: Game, side: Color, seat: Seat) -> None:
    """In a tournament's game a side keeps the name that it was entered under."""
    game.seats[side] = replace(seat, name=game.seats[side].name) if game.fixture else seat


def side_of(game: Game, profile_id: int) -> Color:
    """The side that a profile acts for: on one device, the side to move."""
    sides = game.sides_of(profile_id)
    if not sides:
        raise NotAllowedError("You are watching this game, not playing it.", "not_a_player")
    return sides[0] if len(sides) == 1 else game.board().turn


def move(game: Game, side: Color, number: int, text: str, now: datetime) -> None:
    """Play a person's move as half-move `number`, counted from 1."""
    if _already_played(game, side, number, text):
        return
    require_running(game)
    if number != len(game.moves) + 1:
        raise _out_of_date(game)
    require_turn(game, side)
    play(game, game.board().parse(text), now)
    if game.coach:
        game.coach = Coaching(grades=game.coach.grades, number=number, stage="judging")
        _stop_clock(game, now)


def play(game: Game, legal: Move, now: datetime) -> None:
    """Put a move on the board, for whoever's turn it is."""
    mover = game.board().turn
    game.moves.append(str(legal))
    game.declined = None
    # A draw may be offered before one's own move; any other offer lapses with a move.
    if game.offer != Offer(kind="draw", by=mover):
        game.offer = None
    _stop_clock(game, now, moved=True)
    start_clock(game, now)
    if game.fixture and game.fixture.move_by:
        is_waiting = len(game.moves) < _FREE_HALF_MOVES
        move_by = now + timedelta(seconds=game.fixture.wait) if is_waiting else None
        game.fixture = replace(game.fixture, move_by=move_by)
    if outcome := game.board().outcome():
        _end(game, outcome, now)


def take_back(
    game: Game, side: Color, half_moves: int, now: datetime, accept: bool | None = None
) -> None:
    """Go back to before the last move of `side`, or ask a friend to. On one device, one move."""
    if game.fixture:
        raise NotAllowedError("A move cannot be taken back in a tournament.", "tournament_game")
    if game.needs_consent(side):
        require_running(game)
    if half_moves != len(game.moves):
        raise _out_of_date(game)
    if _accepts(game, "takeback", side, accept) or game.on_one_device:
        side = opponent(side)
    elif game.needs_consent(side):
        _before_last_move(game, side)
        _offer(game, "takeback", side)
        return
    del game.moves[_before_last_move(game, side) :]
    game.offer = game.declined = None
    if game.coach:
        grades = game.coach.grades.items()
        game.coach = Coaching(grades={n: grade for n, grade in grades if n <= len(game.moves)})
    _go_on(game, now)


def resume(game: Game, side: Color, half_moves: int, now: datetime) -> None:
    """Undo a resignation, an agreed draw or a loss on time. A friend's result stands."""
    if game.needs_consent(side):
        require_running(game)
    if half_moves != len(game.moves) or game.board().outcome():
        raise _out_of_date(game)
    if game.outcome:
        _go_on(game, now)


def offer_draw(game: Game, side: Color, now: datetime, accept: bool | None = None) -> None:
    """Offer a draw, or accept the other side's offer. On one device both are at the table."""
    if game.outcome == Outcome(None, "agreement"):
        return
    require_running(game)
    if game.on_one_device or _accepts(game, "draw", side, accept):
        _end(game, Outcome(None, "agreement"), now)
    else:
        _offer(game, "draw", side)


def decline(game: Game, side: Color, meant: Offer | None = None) -> None:
    """Turn down the other side's offer, or withdraw one's own; with `meant`, only that one."""
    if meant and game.offer != meant:
        return
    if game.offer and game.offer.by != side:
        game.declined = game.offer
    game.offer = None


def resign(game: Game, side: Color, now: datetime) -> None:
    outcome = Outcome(opponent(side), "resignation")
    if game.outcome != outcome:
        require_running(game)
        _end(game, outcome, now)


def rematch(game: Game, side: Color, accept: bool | None = None) -> Game | None:
    """Ask for another game with the colours swapped. Returns it at the moment that it is agreed."""
    if game.fixture:
        raise NotAllowedError("There are no rematches in a tournament.", "tournament_game")
    if game.outcome is None:
        raise ConflictError("The game is not over yet.", "game_not_over")
    if game.rematch_id:
        return None
    if game.seats[opponent(side)].has_left:
        raise ConflictError("Your opponent has deleted their profile.", "opponent_left")
    if game.needs_consent(side) and not _accepts(game, "rematch", side, accept):
        _offer(game, "rematch", side)
        return None
    game.offer = game.declined = None
    sequel = Game(
        game.variant,
        game.fen,
        {opponent(color): seat for color, seat in game.seats.items()},
        game.engine_help,
        game.watchers,
        game.clock and Clock.new(game.clock.initial, game.clock.increment),
        game.coach and Coaching(),
        utc_offset=game.utc_offset,
    )
    game.rematch_id = sequel.id
    return sequel


def leave(game: Game, side: Color, now: datetime) -> None:
    """Take a player out of a game for good, which resigns it if it is still on."""
    if game.outcome is None:
        _end(game, Outcome(opponent(side), "resignation"), now)
    game.offer = None
    game.seats[side] = Seat()


def adjudicate(game: Game, winner: Color | None, now: datetime) -> None:
    """A tournament's organiser has given a result to a game that was still on."""
    if game.outcome is None:
        _end(game, Outcome(winner, "organiser"), now)


def check_flag(game: Game, now: datetime) -> None:
    """The computer never loses on time: if it is late, it has been waiting for a busy server."""
    if game.fixture and game.fixture.move_by and game.fixture.move_by <= now:
        other = opponent(game.board().turn)
        has_come = game.moves or other in game.fixture.arrived
        _end(game, Outcome(other if has_come else None, "no-show"), now)
    if game.clock and game.clock.running:
        color = game.clock.running[0]
        if not game.clock.left(color, now) and not game.is_computer(color):
            _end(game, Outcome(opponent(color), "time"), now)


def start_clock(game: Game, now: datetime) -> None:
    """Start the clock of the side to move, unless the game is over or waits for the coach."""
    is_held = game.outcome or (game.coach and game.coach.stage in ("judging", "paused"))
    if game.clock and not is_held and len(game.moves) >= _FREE_HALF_MOVES:
        game.clock.start(game.board().turn, now)


def require_running(game: Game) -> None:
    status = game.status()
    if status == "over":
        raise ConflictError("The game is over.", "game_over")
    if status == "waiting":
        raise ConflictError("The other player has not come yet.", "waiting_for_opponent")


def require_turn(game: Game, side: Color) -> None:
    require_running(game)
    if game.status() == "paused":
        raise ConflictError("The coach has paused the game.", "paused")
    if game.board().turn != side:
        raise ConflictError("It is not your move.", "not_your_turn")


def _already_played(game: Game, side: Color, number: int, text: str) -> bool:
    if not 1 <= number <= len(game.moves):
        return False
    before = game.board(number - 1)
    if before.turn == side or game.on_one_device:
        with suppress(RulesError):
            return before.parse(text) == before.parse(game.moves[number - 1])
    return False


def _before_last_move(game: Game, side: Color) -> int:
    """How many half-moves had been played when `side` last had to move."""
    kept = len(game.moves) - (2 if game.board().turn == side else 1)
    if kept < 0:
        raise ConflictError("You have no move to take back.", "nothing_to_take_back")
    return kept


def _accepts(game: Game, kind: OfferKind, side: Color, accept: bool | None) -> bool:
    """Whether `side` is accepting an offer of this kind, rather than making one."""
    is_open = game.offer == Offer(kind=kind, by=opponent(side))
    if accept and not is_open:
        raise ConflictError("That offer is no longer open.", "no_offer")
    if accept is False and game.offer and game.offer.by != side:
        raise ConflictError("Answer your opponent's offer first.", "offer_pending")
    return is_open


def _offer(game: Game, kind: OfferKind, side: Color) -> None:
    offer = Offer(kind=kind, by=side)
    if game.declined == offer:
        raise ConflictError("That offer has just been declined.", "offer_repeated")
    game.offer = offer


def _stop_clock(game: Game, now: datetime, *, moved: bool = False) -> None:
    if game.clock and game.clock.running:
        game.clock.stop(now, moved=moved, spare=game.is_computer(game.clock.running[0]))


def _go_on(game: Game, now: datetime) -> None:
    """After a move or a result has been undone. A game lost on time goes on without its clock."""
    if game.outcome and game.outcome.reason == "time":
        game.clock = None
    game.outcome = game.rematch_id = None
    game.helped = True
    _stop_clock(game, now)
    start_clock(game, now)


def _end(game: Game, outcome: Outcome, now: datetime) -> None:
    game.outcome = outcome
    game.fixture = game.fixture and replace(game.fixture, move_by=None)
    game.offer = game.declined = None
    _stop_clock(game, now)
    if game.coach and game.coach.stage == "paused":
        game.coach.stage = "idle"


def _out_of_date(game: Game) -> ConflictError:
    message = f"The game has moved on: it has {len(game.moves)} half-moves."
    return ConflictError(message, "out_of_date", half_moves=len(game.moves))
