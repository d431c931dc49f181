"""The compiled hot path. Only `native.portable` imports these modules.

A position is four integers: `own` and `other` (the bitboards of the side to move and of its
opponent), `kings`, and `side` (1 with Black to move). A move is one bitboard of its start, its end
and its victims. Nothing here checks an index, so only legal positions may come in.

`RULES` holds the numbers of `native/constants.py`, which can be read only inside a function.

`playing` and `training` are the units that are compiled, each with all that it imports.
"""
