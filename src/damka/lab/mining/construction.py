"""Constructs puzzles on a theme that games seldom give, by changing positions that have it.

Pieces are moved, added and removed at random. A changed position whose best line shows the theme
by other moves is screened like any lead, and is changed further in its turn.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from damka.coach.lines import Variation, cut_at_gain, passed
from damka.engine import Engine
from damka.engine.endgames.material import USUAL_PIECES
from damka.engine.scores import material_lead
from damka.learn.puzzles.puzzle import Puzzle
from damka.learn.puzzles.themes import ENDING_IDEAS
from damka.rules import Board, Geometry, Position, RuleSet, Square
from damka.rules.fen import read_fen
from damka.rules.movegen import capture_routes
from damka.rules.replay import board_at

from .endings import Tables, puzzle_at
from .proving import Proof, prove
from .selection import Originals
from .shots import Shot, shots_in
from .standards import MARGIN, SAME_START, WINNING
from .tagging import tags

SKETCHES: dict[str, dict[str, tuple[str, ...]]] = {
    "international": {
        "turkish-stroke": ("W:W31,32,41,43:B7,17,22,K24", "W:W28,32,33,37,43:BK4,19,20"),
        "bomb-shot": ("W:W27,28,32,33,37,38,41:B6,9,16,17,18,19,23",),
        "forcing-move": ("W:W32,33,34,35,37,40,41,45:B2,3,8,15,19,20,22,24",),
        "blockade": ("W:W48,50:B23,45",),
    },
    "russian": {
        "turkish-stroke": ("W:Wd4,f4,e3,b2,f2:Bg7,d6,Ka5", "W:Wb4,d4,c3,b2,f2:Bc7,e7,d6,Kg5"),
        "ricochet": (
            "W:Wh6,c3,g3,b2,a1:Bd8,h8,e7,a5,e5,e3",
            "W:Wf4,c3,g3,b2,h2,a1:Bd8,h8,e7,g7,d6,a5,e5",
        ),
        "forcing-move": ("W:Wc3,e3,b2,g1:Bh8,c7,b6,e5", "W:Wa3,c3,e3,g3,f2,e1:Bf8,e7,d6,f6,c5,h4"),
    },
}
"""Positions to start from, where no game has given one."""
_QUIET = {"forcing-move", "sacrifice", "outnumbered", "zugzwang", "fork", "stepping-between"}
"""These begin with a quiet move, so the search of forcing moves must find nothing."""
WANTED = 32
"""New candidates for one theme: from searches, and as many again from the tables."""
_GENERATION = 100
_LOOKS_AT_ONE_SHOT = 6
_GLANCE_NODES = 2_000
_SCREEN_NODES = 8_000
_MOST_CHANGES = 3
_TRIES = 10
_OTHERS = 1000
_FEWEST_LOOKS = 4
"""A theme whose generations give fewer searches than this, on average, is given up."""

Starts = set[tuple[str, ...]]


def construct(
    rules: RuleSet, theme: str, models: Sequence[Puzzle], looks: int, seed: int
) -> list[Proof]:
    """New candidates with a theme, from the `models` that have it, or from all if none has.

    It makes at most `looks` short searches. Endings need none, as the tables judge them.
    """
    chance = Random(f"{rules.name} {theme} {seed}")
    known = {each.solution[:SAME_START] for each in models}
    sources = [_endings(rules, theme, models, looks, chance, known)]
    if theme not in ENDING_IDEAS:
        sources.append(_searched(rules, theme, models, looks, chance, known))
    originals = Originals()
    for model in models:
        if theme in model.themes:
            originals.add(model)
    fresh = ((proof for proof in source if originals.add(proof.puzzle)) for source in sources)
    return [proof for source in fresh for proof in islice(source, WANTED)]


def _endings(
    rules: RuleSet, theme: str, models: Sequence[Puzzle], looks: int, chance: Random, known: Starts
) -> Iterator[Proof]:
    pool = [
        _position(rules, each.fen) for each in models if each.is_ending and theme in each.themes
    ]
    tables, tried = Tables(rules), set(pool)
    for _ in range(looks if pool else 0):
        position = _changed(rules, chance.choice(pool), chance)
        is_known = (position.white | position.black).bit_count() <= USUAL_PIECES[rules.size]
        if is_known and position not in tried and _is_possible(rules, position):
            tried.add(position)
            puzzle = puzzle_at(tables, position, draws=False)
            if puzzle and theme in puzzle.themes and puzzle.solution[:SAME_START] not in known:
                known.add(puzzle.solution[:SAME_START])
                pool.append(position)
                yield Proof(puzzle, MARGIN)


def _searched(
    rules: RuleSet, theme: str, models: Sequence[Puzzle], looks: int, chance: Random, known: Starts
) -> Iterator[Proof]:
    fens = [each.fen for each in models if theme in each.themes and not each.is_ending]
    fens += SKETCHES.get(rules.name, {}).get(theme, ())
    pool = [_position(rules, fen) for fen in fens]
    others = [_position(rules, each.fen) for each in chance.choices(models, k=_OTHERS)]
    engine, looked, is_quiet = Engine(hash_mb=1), Counter[object](), theme in _QUIET
    for _ in range(looks // _FEWEST_LOOKS + 1):
        parents = chance.choices(pool or others, k=_GENERATION)
        changed = [_changed(rules, each, chance) for each in parents]
        if theme == "forcing-move":
            shots = (_changed(rules, e, chance) for e in chance.choices(others, k=_GENERATION // 2))
            changed += [_earlier(rules, each, chance) for each in shots]
        changed = [each for each in changed if _is_fit(rules, each)]
        for position, shot in zip(changed, shots_in(rules, changed), strict=True):
            key, so_far = shot if shot.turns else position, looked.total()
            if so_far >= looks:
                return
            if is_quiet == (shot.turns > 1) or looked[key] >= _looks_at(shot, so_far):
                continue
            looked[key] += 1
            board = board_at(rules, position)
            line = _best_line(engine, board, shot)
            start = tuple(map(str, line.moves[:SAME_START])) if line else ()
            if line and start not in known and theme in tags(line):
                pool.append(position)
                proof = prove(board, _SCREEN_NODES, line.moves[0])
                if proof and theme in proof.puzzle.themes:
                    known.add(start)
                    yield proof


def _position(rules: RuleSet, fen: str) -> Position:
    position = read_fen(rules.geometry, fen)
    return position if position.turn == "white" else position.mirrored(rules.geometry)


def _looks_at(shot: Shot, looked: int) -> int:
    """Most changes leave the shot as it was, so each first move gets only a few searches."""
    return _LOOKS_AT_ONE_SHOT + looked // 200 if shot.turns else 1


def _best_line(engine: Engine, board: Board, shot: Shot) -> Variation | None:
    first = shot.first_move(board)
    found = engine.analyse(board, nodes=_GLANCE_NODES, moves=[first] if first else None)
    if found.score < WINNING:
        return None
    moves = cut_at_gain(board, found.lines[0].moves)
    return Variation.of(board, moves) if moves else None


def _is_possible(rules: RuleSet, position: Position) -> bool:
    """No man stands where it would be a king."""
    men, rows = ~position.kings, rules.geometry.rows
    return not (position.white & men & rows[0] or position.black & men & rows[-1])


def _is_fit(rules: RuleSet, position: Position) -> bool:
    """White is not ahead, nor far behind, and has no capture."""
    is_even = -2 <= material_lead(position) <= 0
    return is_even and _is_possible(rules, position) and not capture_routes(rules, position)


def _changed(rules: RuleSet, position: Position, chance: Random) -> Position:
    changes, weights = (_step, _add_men, _remove_men, _shift), (6, 3, 2, 1)
    for change in chance.choices(changes, weights, k=chance.randint(1, _MOST_CHANGES)):
        position = change(rules.geometry, position, chance)
    return position


def _step(geometry: Geometry, position: Position, chance: Random) -> Position:
    """A piece goes to a square nearby."""
    piece = chance.choice(list(geometry.squares_of(position.white | position.black)))
    down, right = chance.choice(
        [(1, 1), (1, -1), (-1, 1), (-1, -1), (0, 2), (0, -2), (2, 0), (-2, 0)]
    )
    return _moved(position, piece, geometry.at(piece.row + down, piece.col + right))


def _add_men(geometry: Geometry, position: Position, chance: Random) -> Position:
    """One for each side, each in or near its own half."""
    occupied, edge = position.white | position.black, len(geometry.squares) * 3 // 10
    white, black = chance.choice(geometry.squares[edge:]), chance.choice(geometry.squares[:-edge])
    if white == black or (white.bit | black.bit) & occupied:
        return position
    return position._replace(white=position.white | white.bit, black=position.black | black.bit)


def _remove_men(geometry: Geometry, position: Position, chance: Random) -> Position:
    sides = [list(geometry.squares_of(side & ~position.kings)) for side in position[:2]]
    if min(map(len, sides)) < 2:
        return position
    white, black = (chance.choice(side).bit for side in sides)
    return position._replace(white=position.white ^ white, black=position.black ^ black)


def _earlier(rules: RuleSet, position: Position, chance: Random) -> Position:
    """The position a move before, in which White's attack forces Black's step into this one."""
    for _ in range(_TRIES):
        attacked = _step_back(rules.geometry, position, chance)
        if routes := capture_routes(rules, passed(attacked)):
            attacker = chance.choice(routes).start
            behind = [ray[0] for ray in attacker.rays[2:] if ray]
            return _moved(passed(attacked), attacker, chance.choice(behind or [attacker]))
    return position


def _step_back(geometry: Geometry, position: Position, chance: Random) -> Position:
    man = chance.choice(list(geometry.squares_of(position.black)))
    return _moved(passed(position), man, next(iter(chance.choice(man.rays[:2])), None))


def _shift(geometry: Geometry, position: Position, chance: Random) -> Position:
    """The whole position slides, or is reflected. Men that would leave the board stay."""
    down, right = chance.choice([(1, 1), (1, -1), (-1, 1), (-1, -1), (0, 2), (0, -2)])
    flips = chance.random() < 0.5

    def slid(bits: int) -> int:
        squares = geometry.squares_of(bits)
        moved = {
            s: geometry.at(s.row + down, (geometry.size - s.col if flips else s.col) + right)
            for s in squares
        }
        return sum({(to or square).bit for square, to in moved.items()})

    white, black, kings = (slid(bits) for bits in position[:3])
    return position if white & black else Position(white, black, kings, position.turn)


def _moved(position: Position, piece: Square, to: Square | None) -> Position:
    if to is None or to.bit & (position.white | position.black):
        return position
    both = piece.bit | to.bit
    white, black, kings = (bits ^ both if bits & piece.bit else bits for bits in position[:3])
    return Position(white, black, kings, position.turn)
