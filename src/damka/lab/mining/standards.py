"""What makes a line a puzzle. Scores are the solver's, in hundredths of a man."""

from damka.coach.lines import KING_WORTH, Variation
from damka.coach.themes import themes_in
from damka.rules import Position

WINNING = 85
"""The least that the right move scores."""
NOT_WINNING = 45
"""The most that any other move may score."""
MARGIN = 85
"""The least by which the right move beats every other."""
FEW_PIECES = 11
"""The most on a board that a beginner takes in at a glance."""
LONGEST = 13
"""In half-moves."""
LONGEST_QUIET = 9
"""The same, for a line in which the opponent is not just capturing."""


def is_clear(best: int, second: int) -> bool:
    return best >= WINNING and second <= NOT_WINNING and best - second >= MARGIN


def shown_gain(line: Variation) -> Variation | None:
    """The line as far as its first lasting gain, if that is a fit end for a puzzle."""
    cut = next(line.lasting_gains(), None)
    if cut is None or len(cut.steps) % 2 == 0:
        return None
    if len(cut.steps) > (LONGEST if cut.is_forcing else LONGEST_QUIET):
        return None
    # Stepping onto the last row is not much of a riddle.
    if len(cut.steps) == 1 and not cut.moves[0].captured:
        return None
    return cut if _comes_out_ahead(cut) and themes_in(cut) else None


def _comes_out_ahead(line: Variation) -> bool:
    """Winning back what was lost before is not enough."""
    gain, lead = line.gain, -_lead(line.end)
    return gain.wins or (gain.worth > 0 and lead > 0) or gain.crowned > gain.conceded


def _lead(position: Position) -> int:
    def worth(side: int) -> int:
        return side.bit_count() + (KING_WORTH - 1) * (side & position.kings).bit_count()

    return worth(position.own) - worth(position.other)
