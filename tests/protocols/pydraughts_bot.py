"""Plays `damka hub` against itself through whichever pydraughts is on the path.

Arguments: pydraughts' name for the rule set, Hub's, and the numbering. Prints its version, and
then each move that it accepted.
"""

import sys

import draughts
from draughts.engine import HubEngine, Limit

theirs, ours, numbering = sys.argv[1:]
is_old = draughts.__version__.startswith("0.5")
# The client resolves links, which would lead out of the virtual environment's Python.
launcher = [] if sys.platform == "win32" else ["/usr/bin/env"]
client = HubEngine([*launcher, sys.executable, "-m", "damka", "hub"])
try:
    client.configure({"variant": ours, "numbering": numbering, "tables": False})
    client.init()
    new_board = draughts.Game if is_old else draughts.Board
    board = new_board(theirs)
    print(draughts.__version__)
    for _ in range(30):
        move = client.play(board, Limit(depth=2), ponder=False).move
        board.push(move.board_move if is_old else move)
        print(move.hub_move)
finally:
    client.kill_process()
