"""The analysis board: its games and positions to and from text, and questions to the engine.

Nothing here is stored.
"""

from typing import Annotated

from damka import diagram
from damka.app import analysis, pasting
from damka.app.analysis import PassedTurn
from damka.app.context import App
from damka.app.pasting import ReadGame
from damka.app.views import View
from damka.engine.limits import MAX_SECONDS, MAX_THREADS
from damka.pdn.pasting import MOST_GAMES
from damka.store.profiles import Profile

from .requests import TEXT_BYTES, TREE_BYTES, GameTree, MoveText, PositionQuery, Setup
from .routing import Download, InQuery, Router
from .schema import Limits, field

router = Router("analysis", "/analysis")

LONGEST_SECONDS = 120
"""Of a search on a public server."""
MOST_LINES = 5
MOST_CORRECTIONS = 40


class ReadOptions(Setup):
    number: int = field(1, ge=1, le=MOST_GAMES, description="Which game of several.")
    encoding: str | None = field(None, max_length=40, description="Detected if not given.")
    corrections: list[Annotated[str, Limits(max_length=2000)]] = field(
        [], max_length=MOST_CORRECTIONS, description="The ids of those chosen so far, in order."
    )


class DiagramOptions(Setup):
    flipped: bool = False
    arrows: list[MoveText] = field([], max_length=20)


class Question(PositionQuery):
    """A message on the connection at `live`."""

    id: int = field(0, ge=0, lt=2**53)
    lines: int = field(3, ge=0, le=MOST_LINES, description="With 0, only stop the last search.")
    seconds: float | None = field(
        10, ge=0.01, le=MAX_SECONDS, description="With null, until stopped."
    )
    threads: int = field(1, ge=1, le=MAX_THREADS)

    @property
    def is_heavy(self) -> bool:
        """Whether it is for a local server only."""
        return self.threads > 1 or self.seconds is None or self.seconds > LONGEST_SECONDS


class WrittenGame(View):
    pdn: str


@router.post("/read", body_limit=TEXT_BYTES)
def read_text(text: bytes, options: InQuery[ReadOptions]) -> ReadGame:
    """Read the body as PDN, a FEN or bare moves. `variant` and `fen` say what is on the board."""
    board = options.board()
    return pasting.read(text, board, options.number, options.encoding, options.corrections)


@router.post("/write", body_limit=TREE_BYTES)
def write_tree(tree: GameTree) -> WrittenGame:
    """A tree as PDN 3.0. Every move is checked."""
    return WrittenGame(pdn=str(tree.game()))


@router.get("/diagram", media_type="image/svg+xml")
def draw_diagram(options: InQuery[DiagramOptions]) -> Download:
    """A position as an SVG file."""
    return Download(
        "diagram.svg", diagram.svg(options.board(), options.arrows, flipped=options.flipped)
    )


@router.post("/threat")
def find_threat(query: PositionQuery, app: App, profile: Profile) -> PassedTurn:
    """What the other side would play if it were its move."""
    return analysis.threat(app, profile, query.board())
