"""The compiled hot path. Only `native.compiler` imports these modules, after setting `RULES`.

A position is four integers: `own` and `other` (the bitboards of the side to move and of its
opponent), `kings`, and `side` (1 with Black to move). A move is one bitboard of its start, its end
and its victims. Nothing here checks an index, so only legal positions may come in.

`playing`, `training` and `shots` are the units that are compiled, each with all that it imports.
"""

from damka.rules import RuleSet

RULES: RuleSet
