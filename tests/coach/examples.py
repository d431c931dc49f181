"""Small lines, one for each idea. They are legal, which is all that a predicate asks."""

from damka.rules import Board


def line(variant, fen, text):
    """A board, and the moves of a line from it."""
    board = Board(variant, fen)
    ahead = board.copy()
    return board, [ahead.push(move) for move in text.split()]


HANGING = ("international", "W:W32,50:B1,27", "32x21")
EXCHANGE = ("russian", "W:Wc3,d2,c1:Bc5,h8", "c3-d4 c5:e3 d2:f4")
TWO_FOR_ONE = ("russian", "W:Wc3,d2,c1:Bc5,g5,h8", "c3-d4 c5:e3 d2:f4:h6")
THREE_FOR_ONE = ("russian", "W:Wc3,d2,c1:Bc5,g5,g7,b8", "c3-d4 c5:e3 d2:f4:h6:f8")
THREE_FOR_TWO = (
    "russian",
    "W:Wc3,d2,c1,h2:Bc5,g5,g7,b8,h4",
    "h2-g3 h4:f2 c3-d4 c5:e3 d2:f4:h6:f8",
)
TAKE_AND_RETAKE = ("russian", "W:Wc3,e3,f2,g1:Bd4,d6,b8,g5", "c3:e5:c7 b8:d6")
MAJORITY = ("brazilian", "W:Wb4,c3,f4,h4:Bc5,d6,c7,e7", "c3-d4 c5:e3:g5 h4:f6:d8:b6")
FREE_CHOICE = ("russian", *MAJORITY[1:])
FREE_MOVE = ("russian", "W:Wd4,c1,e1:Bb6,c5,g5", "e1-d2 c5:e3 d2:f4:h6")
TURKISH_STROKE = ("russian", "W:Wc3,e5,g3,g5:BKa7,b8", "c3-d4 a7:f2:h4:f6 e5:g7")
KING_TRAP = ("russian", "W:Wc3,f2,g1:BKa7,h8", "c3-d4 a7:e3 f2:d4")
KING_CANNOT_TURN_BACK = ("russian", "W:Wa1,d2,g7:BKe5,a7", "d2-c3 e5:b2 a1:c3")
STEPPING_BETWEEN = ("russian", "W:Wd4,a1:Bd6,f4,h8", "d4-e5 d6-c5 e5:g3")
KING_FORK = ("russian", "W:WKa1:Bb6,f2,h6", "a1-d4 b6-a5 d4:g1")
ATTACK = ("russian", "W:Wg3,e3,d2:Bg5,b8", "g3-h4 b8-a7 h4:f6")
ATTACK_PARRIED = ("russian", "W:Wg3,a1:Bg5,b8", "g3-h4 g5-f4")
BREAKTHROUGH = ("international", "W:W11,50:B5", "11-7 5-10 7-1")
RACE = ("international", "W:W11:B41", "11-7 41-46 7-1")
BLOCKADE = ("russian", "W:WKe3:Bh2", "e3-g1")
LAST_PIECE = ("international", "W:W32:B27", "32x21")


def after(variant, moves):
    board = Board(variant)
    for move in moves.split():
        board.push(move)
    return board


# White's second move leaves a man to be taken for nothing, and the last move takes it.
HUNG_MAN = {
    "international": "35-30 20-24 32-28 24x35",
    "russian": "a3-b4 b6-c5 g3-h4 c5:a3",
    "russian-majority": "a3-b4 b6-c5 g3-h4 c5:a3",
    "brazilian": "a3-b4 b6-c5 g3-h4 c5:a3",
}
# White wins a man by 31-27, and by nothing else.
SHOT_FEN = "W:W26,31,32,35,36,38,39,41-50:B1-11,14,15,17,19,21,22"
