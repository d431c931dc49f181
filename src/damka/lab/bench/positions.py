"""The positions that the searches are measured on: the start, three from self-play, an ending."""

from damka.rules import Board, rule_set

_BY_SIZE = {
    10: (
        "W:W31-50:B1-20",
        "W:W30,33-41,43-46,48,49:B1-3,6,8-10,12-14,16,18,19,22,24,25",
        "B:W30,32-41,43,45:B2,6,9,13,14,16-21,24,25",
        "W:W30,31,33-35,37,38,40,41,45:B6,8,9,13,14,17,19,22,24,25",
        "W:W26,35,36,45,K48:BK4,6,15,16,25",
    ),
    8: (
        "W:W21-32:B1-12",
        "W:Wh4,e3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,c7,e7,g7,f6,h6,b4",
        "W:Wa5,e3,g3,f2,h2,a1,c1,e1:Bb8,f8,c7,e7,f6,h6,e5,a3",
        "W:Wb4,f4,e3,d2,h2,c1:Bf8,d6,h6,c5,h4,a3",
        "W:Wa3,h2,c1,Ke1:BKd8,f8,a7,h6",
    ),
}


def boards(variant: str) -> list[Board]:
    return [Board(variant, fen) for fen in _BY_SIZE[rule_set(variant).size]]
