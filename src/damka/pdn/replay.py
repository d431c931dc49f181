"""Playing a record's moves under one rule set, which makes it a game."""

import re
from itertools import islice

from damka.rules import AmbiguousMoveError, Move, Position, RulesError, RuleSet
from damka.rules.movegen import legal_moves
from damka.rules.notation import Written, read_landing, read_move
from damka.rules.refusals import refusal

from . import limits, prose
from .errors import GameError, GameWarning, PdnError
from .game import Game
from .record import Doubt, Entry, Line, Record, excerpt, joined
from .tree import Node, first_half_move, move_number

_MAX_BRANCHES = 64
"""How many readings of a line are followed at once, before an ambiguous move is given up."""
_MAX_ERRORS = 100
_FAR_STEPS = ("man-step", "man-backward")
_SCORE = re.compile(r"([0-9]{1,2})\s*[^\w\s:]\s*([0-9]{1,2})")


class Replay:
    """Grows a game's tree from a record. A line stops at its first bad move, with an error."""

    def __init__(self, game: Game, record: Record) -> None:
        self._game, self._record, self._rules = game, record, game.rules
        self._first = first_half_move(game.root, game.first_number)
        self._depth = 0

    def run(self) -> None:
        self._game.root.comment = self._record.comment
        self._play(self._game.root, self._record.main, self._first, 0)
        self._game.errors.sort(key=lambda error: (error.in_variation, error.line))

    def _play(self, node: Node, line: Line, half_move: int, shift: int) -> None:
        """Add a line after a node, and then the line's variations.

        `shift` is by how much the text's move numbers are ahead of the true ones.
        """
        rules, entries = self._rules, line.entries
        end = self._first + limits.MAX_HALF_MOVES
        branches, origin = [], node
        for index, entry in enumerate(entries):
            if entry.number is not None and entry.number != half_move // 2 + 1 + shift:
                if not _numbers_half_moves(entries):
                    expected = half_move // 2 + 1 + shift
                    self._warn(entry.start, "move-number", expected=expected, found=entry.number)
                shift = entry.number - half_move // 2 - 1
            try:
                if half_move >= end:
                    raise limits.too_long()
                if self._depth > limits.MAX_NESTING:
                    raise limits.too_deep()
                move = choose_move(rules, node.position, entries, index)
            except RulesError as error:
                if not self._take_as_result(line, entry, node):
                    self._give_up(line, entry, half_move, error)
                    keep_as_comment(origin, node, self._record.text[entry.start : line.end])
                break
            parent, node = node, Node(rules, node.position.after(move), node, move)
            parent.children.append(node)
            node.mark, node.nags = entry.mark, entry.nags
            node.comment, node.comment_before = entry.comment, entry.comment_before
            if entry.variations:
                branches.append((node, entry.variations, half_move, shift))
            half_move += 1
        self._depth += 1
        for played, variations, at, ahead in branches:
            for variation in variations:
                self._branch(played, variation, at, ahead)
        self._depth -= 1

    def _branch(self, played: Node, line: Line, half_move: int, shift: int) -> None:
        """Add a variation where it fits, or else keep it as a comment on the move before it."""
        first = line.entries[0]
        is_threat = prose.THREAT.search(first.words) or (
            not first.number and prose.FOLLOW_UP.search(first.words)
        )
        places = [] if is_threat else _places(played, first, half_move, shift)
        fitting = [
            place for place in places if fitting_moves(self._rules, place[0].position, first)
        ]
        # An illegal move is an error, unless words show that the brackets hold a remark.
        for node, at in (fitting or ([] if first.words else places))[:1]:
            # After the last move it would become the end of the game, which was never played.
            if node.children:
                self._play(node, line, at, shift)
                return
        text = self._record.text_of(line)
        played.comment = joined(played.comment, f"({text})")
        if not first.words and (line.is_bare_move or not places):
            self._warn(line.start, "bracket-as-comment", text=excerpt(text))

    def _warn(self, offset: int, code: str, **details: object) -> None:
        warn(self._game, self._record, Doubt(offset, code, details))

    def _take_as_result(self, line: Line, entry: Entry, node: Node) -> bool:
        """Some tournaments share ten points, so that a game ends in `4-6`, which is no move."""
        tags, score = self._game.tags, _SCORE.fullmatch(entry.text)
        if line is not self._record.main or entry is not line.entries[-1] or not score:
            return False
        points = [int(score[1]), int(score[2])]
        if self._record.ending or sum(points) != 10 or tags.get("Result", "*").strip("*?"):
            return False
        tags["Result"] = f"{points[0]}-{points[1]}"
        node.comment = joined(node.comment, entry.comment_before, entry.comment)
        return True

    def _give_up(self, line: Line, entry: Entry, half_move: int, error: RulesError) -> None:
        in_variation = line is not self._record.main
        if not in_variation and not isinstance(error, PdnError):
            self._game._record = self._record
        if in_variation and len(self._game.errors) >= _MAX_ERRORS:
            return
        move = f"{move_number(half_move)} {excerpt(entry.text)}"
        if error.code in _FAR_STEPS and half_move < 2 and "FEN" not in self._game.tags:
            message = f"{error} (if an opening ballot moves men elsewhere, give the start as a FEN)"
            error = PdnError(message, error.code, **error.details)
        offset = self._record.text.find(entry.text, entry.start)
        report(self._game, self._record, max(offset, entry.start), error, move, in_variation)


def _numbers_half_moves(entries: list[Entry]) -> bool:
    """Whether each side's move has a number of its own: `1. 32-28 2. 19-23 3. 28x19`."""
    return len(entries) > 2 and all(entry.number == n for n, entry in enumerate(entries, 1))


def _places(played: Node, first: Entry, half_move: int, shift: int) -> list[tuple[Node, int]]:
    """The nodes that a variation may start from, with their half-moves, the likeliest first.

    It replaces the move before it. Some writers mean the move after it, or by a number an earlier.
    """
    assert played.parent
    usual = [(played.parent, half_move), (played, half_move + 1)]
    if first.half_move is None:
        return usual
    stated = first.half_move - 2 * shift
    places, (node, at) = usual.copy(), usual[0]
    while node.parent and at > stated:
        node, at = node.parent, at - 1
        places.append((node, at))
    numbered = [(node, at) for node, at in places if at // 2 == stated // 2 and at >= stated]
    # A number one move ahead is a threat's. Any other that does not fit may be a misprint.
    is_threat = not numbered and 0 < stated - half_move <= 3
    return numbered if is_threat or first.words else numbered + usual


def warn(game: Game, record: Record, doubt: Doubt) -> None:
    """Add a warning, unless the game has one of its kind."""
    if all(each.code != doubt.code for each in game.warnings):
        line = record.line_at(doubt.offset)
        game.warnings.append(GameWarning(game.number, line, doubt.code, doubt.details))


def report(
    game: Game,
    record: Record,
    offset: int,
    error: RulesError,
    move: str | None = None,
    in_variation: bool = False,
) -> None:
    line = record.line_at(offset)
    game.errors.append(
        GameError(game.number, line, move, str(error), error.code, error.details, in_variation)
    )


def keep_as_comment(origin: Node, last: Node, text: str) -> None:
    """Keep what could not be played of a line that began at `origin` and got as far as `last`."""
    text = text.strip()
    if last is origin and origin.children:
        last, text = origin.children[0], f"({text})"
    last.comment = joined(last.comment, text)


def choose_move(rules: RuleSet, position: Position, entries: list[Entry], index: int) -> Move:
    """The move that an entry means. Where several fit, the entries after it decide."""
    text = entries[index].text
    if text[0] == "/":
        raise PdnError("a new position is set up in the middle of the game", "setup")
    written = _written(rules, entries[index])
    legal = legal_moves(rules, position)
    first, last = written.stops[0], written.stops[-1]
    ends_fit = [move for move in legal if move.key[0] & first and move.key[1] & last]
    if len(ends_fit) == 1 and len(written.stops) == 2:
        return ends_fit[0]
    moves = _each_fitting(written, ends_fit)
    if not moves:
        raise refusal(rules, position, legal, written)
    if len(moves) > 1:
        moves = written.candidates(_lasting(rules, position, moves, entries, index))
    if len(moves) > 1:
        raise AmbiguousMoveError(written.text, moves)
    return moves[0]


def _written(rules: RuleSet, entry: Entry) -> Written:
    return (read_landing if entry.is_landing else read_move)(rules.geometry, entry.text)


def _each_fitting(written: Written, moves: list[Move]) -> list[Move]:
    """Unlike `candidates`, this does not let one move's full path rule out the others."""
    return [route for move in moves for route in written.candidates([move])]


def fitting_moves(rules: RuleSet, position: Position, entry: Entry) -> list[Move]:
    """The legal moves that an entry can mean."""
    try:
        return _each_fitting(_written(rules, entry), legal_moves(rules, position))
    except RulesError:
        return []


def _lasting(
    rules: RuleSet, position: Position, moves: list[Move], entries: list[Entry], index: int
) -> list[Move]:
    """Those of the moves after which the most of the later entries can be played."""
    branches = {(move, position.after(move)) for move in moves}
    for entry in islice(entries, index + 1, None):
        longer = {
            (move, reached.after(reply))
            for move, reached in branches
            for reply in fitting_moves(rules, reached, entry)
        }
        if not longer or len(longer) > _MAX_BRANCHES:
            break
        branches = longer
        if len({move for move, _ in branches}) == 1:
            break
    alive = {move for move, _ in branches}
    return [move for move in moves if move in alive]
