"""Playing a record's moves under one rule set, which makes it a game."""

import re
from itertools import islice

from damka.rules import AmbiguousMoveError, Move, Position, RulesError, RuleSet
from damka.rules.movegen import legal_moves
from damka.rules.notation import Written, read_move
from damka.rules.refusals import refusal

from . import limits
from .errors import GameError, PdnError
from .game import Game, Node
from .record import Entry, Line, Record, joined
from .writer import first_half_move, move_number

_MAX_BRANCHES = 64
"""How many readings of a line are followed at once, before an ambiguous move is given up."""
_MAX_ERRORS = 100
_SCORE = re.compile(r"([0-9]{1,2})\s*[^\w\s:]\s*([0-9]{1,2})")


class Replay:
    """Grows a game's tree from a record. A line stops at its first bad move, with an error."""

    def __init__(self, game: Game, record: Record) -> None:
        self._game, self._record, self._rules = game, record, game.rules
        self._first = first_half_move(game)

    def run(self) -> None:
        self._game.root.comment = self._record.comment
        self._play(self._game.root, self._record.main, self._first)
        self._game.errors.sort(key=lambda error: (error.in_variation, error.line))

    def _play(self, node: Node, line: Line, half_move: int) -> None:
        """Add a line after a node, and then the line's variations."""
        rules, entries = self._rules, line.entries
        end = self._first + limits.MAX_HALF_MOVES
        branches, origin = [], node
        for index, entry in enumerate(entries):
            try:
                if half_move >= end:
                    raise limits.too_long()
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
                branches.append((node, entry.variations, half_move))
            half_move += 1
        for played, variations, number in branches:
            for variation in variations:
                self._branch(played, variation, number)

    def _branch(self, played: Node, line: Line, half_move: int) -> None:
        """A variation replaces the move before it. Some writers mean the move after it."""
        assert played.parent
        first = line.entries[0].text
        if self._allows(played.parent, first) or not self._allows(played, first):
            self._play(played.parent, line, half_move)
        elif played.children:
            self._play(played, line, half_move + 1)
        else:
            # In the tree it would become the end of the game, which was never played.
            text = self._record.text[line.start : line.end].strip()
            played.comment = joined(played.comment, f"({text})")

    def _allows(self, node: Node, text: str) -> bool:
        return bool(_fitting(self._rules, node.position, text))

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
        if in_variation and len(self._game.errors) >= _MAX_ERRORS:
            return
        move = f"{move_number(half_move)} {' '.join(entry.text.split())[:60]}"
        offset = self._record.text.find(entry.text, entry.start)
        report(self._game, self._record, max(offset, entry.start), error, move, in_variation)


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
    written = read_move(rules.geometry, text)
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


def _each_fitting(written: Written, moves: list[Move]) -> list[Move]:
    """Unlike `candidates`, this does not let one move's full path rule out the others."""
    return [route for move in moves for route in written.candidates([move])]


def _fitting(rules: RuleSet, position: Position, text: str) -> list[Move]:
    try:
        return _each_fitting(read_move(rules.geometry, text), legal_moves(rules, position))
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
            for reply in _fitting(rules, reached, entry.text)
        }
        if not longer or len(longer) > _MAX_BRANCHES:
            break
        branches = longer
        if len({move for move, _ in branches}) == 1:
            break
    alive = {move for move, _ in branches}
    return [move for move in moves if move in alive]
