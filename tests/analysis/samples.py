"""Games for the analysis board's tests."""

from damka import Board, pdn

ANNOTATED = """\
[Event "Club cup"]
[White "Анна <b>Иванова</b>"]
[Black "O'Neil"]
[Result "2-0"]
[Annotator "Coach"]
[GameType "20"]

{An <i>open</i> game} 1. 32-28! $14 {[%clock 0:10:00] The usual move}
({Also} 1. 33-29 19-23 (1... 17-22?! {Sharp}) 2. 35-30) (1. 32-28 18-23 {The same start})
19-23 2. 28x19 14x23 $1 $140 *
"""

KINGS = "W:WK50,K49:BK1,K2"
SHUFFLE = ["50-44", "1-7", "44-50", "7-1"]


def long_game(half_moves):
    """Kings that walk to and fro, long after the game is drawn."""
    board = Board(fen=KINGS)
    for ply in range(half_moves):
        board.push(SHUFFLE[ply % 4])
    return str(pdn.Game.from_board(board))


def deep_game(levels):
    """Each variation has the next inside it. The last one's comment is `The bottom`."""
    game, board = pdn.Game(fen=KINGS), Board(fen=KINGS)
    node = game.root
    for ply in range(levels):
        wanted = SHUFFLE[ply % 4]
        node.add(next(move for move in board.legal_moves if str(move) != wanted))
        node = node.add(board.push(wanted))
    node.comment = "The bottom"
    return str(game)
