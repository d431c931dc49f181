"""Correcting a game that was copied from a paper scoresheet, and has a move that cannot be played.

Each slip that players make is tried at each place where it may have happened, and the rest of the
sheet is replayed. The corrections after which most of it is legal come first, and among those the
ones that ask least of the handwriting. A person chooses: nothing here changes a game by itself.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from damka.rules import Move, Position
from damka.rules.geometry import Geometry, Square
from damka.rules.movegen import legal_moves
from damka.rules.notation import plain

from .errors import PdnError
from .game import Game
from .record import Entry, Record, excerpt, joined
from .replay import Replay, fitting_moves, report, warn

Slip = Literal["miswritten", "missing", "extra", "columns"]

MOST_OFFERED = 8
MOST_POSITIONS = 20_000
"""How many positions one search for corrections looks at, which bounds its time."""
LONGEST_SWAP = 100
"""How many half-moves in a row may stand in each other's columns."""

# How unlikely each slip is, in misread characters.
_PLAIN_SLIP = 1.0
_MISSING = 2.0
_MISSING_PAIR = 3.5
_EXTRA = 3.0
_UNREADABLE = 4.0
_PER_HALF_MOVE = 0.01
"""Of two slips that are alike, the one nearer to the bad move is the likelier."""

_ID = re.compile(r"([0-9]{1,4})_([0-9]{1,3})((?:_[^_]{1,100})*)")
_NAME = re.compile("[a-w][0-9]*|[0-9]+")


@dataclass(frozen=True)
class Correction:
    """From the main line's half-move `index`, counted from 0, `moves` replace the `written`."""

    slip: Slip
    index: int
    written: tuple[str, ...]
    moves: tuple[Move, ...]
    stops_at: int | None
    """The index in the corrected game of its next bad move, if it has one."""

    @property
    def id(self) -> str:
        """What `corrected` takes."""
        return "_".join(map(str, [self.index, len(self.written), *self.moves]))


@dataclass(frozen=True)
class _Guess:
    slip: Slip
    index: int
    dropped: int
    moves: tuple[Move, ...]
    doubt: float


def corrections(game: Game) -> list[Correction]:
    """The ways past the bad move that cuts a game's main line short, the likeliest first."""
    return _Search(game, game._record.main.entries).run() if game._record else []


def corrected(game: Game, ids: Iterable[str]) -> Game:
    """The game read again with these corrections made, one after another."""
    for each in ids:
        record, parts = game._record, _ID.fullmatch(each)
        if not (record and parts and int(parts[1]) < len(record.main.entries)):
            raise PdnError(f"{excerpt(each)} is no correction of this game", "correction")
        game = _replayed(game, _edited(record, int(parts[1]), int(parts[2]), parts[3]))
    return game


def _edited(record: Record, index: int, dropped: int, moves: str) -> Record:
    """The notes of a corrected move are kept. So are the comments of one that goes."""
    entries, texts = record.main.entries, moves.split("_")[1:]
    before, old, after = entries[:index], entries[index:][:dropped], entries[index + dropped :]
    if len(old) == len(texts):
        # More than one move is replaced only where each pair is in the wrong order.
        owners = [old[min(n ^ 1, len(old) - 1)] for n in range(len(old))]
        new = [
            replace(owner, text=text, number=place.number, is_landing=False)
            for owner, place, text in zip(owners, old, texts, strict=True)
        ]
    else:
        new = [Entry(text, entries[index].start) for text in texts]
        # The sheet's numbers have served their purpose, and may be out of step from here on.
        after = [replace(entry, number=None) for entry in after]
        notes = joined(*(joined(entry.comment_before, entry.comment) for entry in old))
        if before:
            before[-1] = replace(before[-1], comment=joined(before[-1].comment, notes))
        else:
            record = replace(record, comment=joined(record.comment, notes))
    return replace(record, main=replace(record.main, entries=[*before, *new, *after]))


def _replayed(old: Game, record: Record) -> Game:
    game = Game(old.variant, old.start_fen, old.tags)
    game.first_number, game.number, game.line = old.first_number, old.number, old.line
    Replay(game, record).run()
    if record.fault and game.is_whole:
        report(game, record, *record.fault)
    for doubt in record.doubts:
        warn(game, record, doubt)
    return game


class _Search:
    def __init__(self, game: Game, entries: Sequence[Entry]) -> None:
        self._rules, self._entries = game.rules, entries
        self._positions = [node.position for node in (game.root, *game.nodes())]
        self._played = game.mainline()
        self._bad = len(self._played)
        self._budget = MOST_POSITIONS

    def run(self) -> list[Correction]:
        found = []
        for guess in self._guesses():
            if self._budget <= 0:
                break
            if reach := self._tried(guess):
                doubt = guess.doubt + _PER_HALF_MOVE * (self._bad - guess.index)
                found.append((reach, doubt, guess))
        found.sort(key=lambda each: (-each[0], each[1]))
        # What gets less far than the best may still be right, where the sheet has a second slip.
        worthy = [
            (reach, guess)
            for reach, _, guess in found
            if reach == found[0][0] or (guess.doubt <= _MISSING and reach > self._bad + 2)
        ]
        ranked = _varied(worthy)
        # Another move in the bad one's own place is always offered, however unlike it is.
        in_place = [each for each in ranked if each[1].index == self._bad and each[1].moves][:1]
        offered = list(dict.fromkeys([*ranked[: MOST_OFFERED - 1], *in_place, *ranked]))
        return [self._correction(guess, reach) for reach, guess in offered[:MOST_OFFERED]]

    def _tried(self, guess: _Guess) -> int:
        """The first entry that cannot be played after a guess, or 0 if the guess is no help."""
        after, resumes = self._positions[guess.index], guess.index + guess.dropped
        for move in guess.moves:
            after = after.after(move)
        reach = self._reach(after, resumes) if self._may_help(after, resumes) else 0
        only_skips = not guess.moves and reach == resumes < len(self._entries)
        return reach if reach > self._bad and not only_skips else 0

    def _correction(self, guess: _Guess, reach: int) -> Correction:
        dropped = self._entries[guess.index : guess.index + guess.dropped]
        stops_at = reach + len(guess.moves) - guess.dropped if reach < len(self._entries) else None
        written = tuple(excerpt(entry.text) for entry in dropped)
        return Correction(guess.slip, guess.index, written, guess.moves, stops_at)

    def _guesses(self) -> Iterator[_Guess]:
        """The few and likely first, in case the budget runs out."""
        bad = self._bad
        if meant := self._fitting(self._positions[bad], bad):
            # The move is legal, but it can mean more than one.
            yield from (_Guess("miswritten", bad, 1, (move,), 0) for move in meant)
            return
        backwards = range(bad, -1, -1)
        yield from self._swaps()
        for index in backwards[:3]:
            yield from self._extras(index)
        for move in self._legal(self._positions[bad]):
            yield _Guess("missing", bad, 0, (move,), _MISSING)
        gaps = self._number_gaps()
        for index in gaps:
            yield from self._missing_pairs(index, _PLAIN_SLIP)
        for index in backwards:
            for move in self._legal(self._positions[index]):
                if index == bad or move != self._played[index]:
                    doubt = _unlikeness(self._rules.geometry, self._entries[index].text, move)
                    yield _Guess("miswritten", index, 1, (move,), doubt)
        for index in backwards:
            if index not in gaps:
                yield from self._missing_pairs(index, _MISSING_PAIR)

    def _swaps(self) -> Iterator[_Guess]:
        """White's moves stand in Black's column, in one row or in as many as it goes on."""
        position, moves = self._positions[self._bad], list[Move]()
        for index in range(self._bad, len(self._entries) - 1, 2)[: LONGEST_SWAP // 2]:
            pair = self._in_order(position, index + 1, index)
            if not pair:
                break
            moves += pair
            position = position.after(pair[0]).after(pair[1])
        if moves:
            yield _Guess("columns", self._bad, len(moves), tuple(moves), _PLAIN_SLIP)

    def _in_order(self, position: Position, first: int, second: int) -> list[Move]:
        for move in self._fitting(position, first):
            for reply in self._fitting(position.after(move), second):
                return [move, reply]
        return []

    def _extras(self, index: int) -> Iterator[_Guess]:
        texts = [plain(entry.text) for entry in self._entries[: index + 2]]
        for count in range(1, len(texts) - index + 1):
            is_doubled = texts[index : index + count] == texts[max(index - count, 0) : index]
            yield _Guess("extra", index, count, (), _PLAIN_SLIP if is_doubled else _EXTRA + count)

    def _missing_pairs(self, index: int, doubt: float) -> Iterator[_Guess]:
        position = self._positions[index]
        for move in self._legal(position):
            for reply in self._legal(position.after(move)):
                yield _Guess("missing", index, 0, (move, reply), doubt)

    def _number_gaps(self) -> list[int]:
        """The entries whose number is two more than that of the row before."""
        entries = self._entries[: self._bad + 1]
        numbered = [(index, entry.number) for index, entry in enumerate(entries) if entry.number]
        return [index for (_, last), (index, number) in pairwise(numbered) if number == last + 2]

    def _may_help(self, position: Position, index: int) -> bool:
        """A short cut for a change well before the bad move. While the same moves are played, the
        same squares differ, so one look tells whether the bad move would then be legal."""
        if index >= self._bad:
            return True
        was, there = self._positions[index], self._positions[self._bad]
        if position.turn != was.turn:
            return True
        white = there.white ^ was.white ^ position.white
        black = there.black ^ was.black ^ position.black
        kings = there.kings ^ was.kings ^ position.kings
        if white & black:
            return False
        changed = Position(white, black, kings & (white | black), there.turn)
        return bool(self._fitting(changed, self._bad))

    def _reach(self, position: Position, index: int) -> int:
        """The first entry from `index` that cannot be played, or else the number of entries."""
        reach, waiting, visited = index, [(position, index)], set()
        while waiting and self._budget > 0:
            position, index = place = waiting.pop()
            reach = max(reach, index)
            if index == len(self._entries):
                break
            if place not in visited:
                visited.add(place)
                waiting += [(position.after(m), index + 1) for m in self._fitting(position, index)]
        # A replay that the budget has cut short says nothing.
        return reach if self._budget > 0 else 0

    def _fitting(self, position: Position, index: int) -> list[Move]:
        self._budget -= 1
        return fitting_moves(self._rules, position, self._entries[index])

    def _legal(self, position: Position) -> list[Move]:
        self._budget -= 1
        return legal_moves(self._rules, position)


def _varied(found: list[tuple[int, _Guess]]) -> list[tuple[int, _Guess]]:
    """The same moves in another place come after the other ideas that get as far. It makes no
    difference which copy of a doubled move goes, so that is offered once."""
    seen: set[tuple[object, ...]] = set()
    ranked: list[tuple[int, bool, int, _Guess]] = []
    for reach, guess in found:
        idea = (reach, guess.slip, guess.dropped, guess.moves)
        if guess.moves or idea not in seen:
            ranked.append((-reach, idea in seen, len(ranked), guess))
        seen.add(idea)
    return [(-reach, guess) for reach, _, _, guess in sorted(ranked)]


def _unlikeness(geometry: Geometry, text: str, move: Move) -> float:
    """How far a move is from what was written, in misread characters."""
    text = plain(text)
    names = [name.lstrip("0") for name in _NAME.findall(text)]
    if len(names) < 2:
        return _UNREADABLE

    def distance(start: Square, end: Square) -> int:
        return _misread(names[0], start.name) + _misread(names[-1], end.name)

    # A player may write the squares in the wrong order, or count them from the other side.
    backwards = distance(move.end, move.start)
    turned = distance(geometry.opposite(move.start), geometry.opposite(move.end))
    nearest = min(distance(move.start, move.end), _PLAIN_SLIP + 2 * min(backwards, turned))
    sign = re.search("[-x:]", text)
    return nearest + bool(sign and (sign[0] == "-") == bool(move.captured))


def _misread(written: str, name: str) -> int:
    """0 for the same square or its file, 1 if a character is wrong, lost or misplaced, else 2."""
    if written == name or (written.isalpha() and name.startswith(written)):
        return 0
    if len(written) != len(name):
        return 1 if written in name or name in written else 2
    differing = sum(a != b for a, b in zip(written, name, strict=True))
    return 1 if differing == 1 or written == name[::-1] else 2
