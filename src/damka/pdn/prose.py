"""What the words around the moves mean, in a text that was typed as a book prints it.

Such a text has no braces round its remarks, so the moves that a remark names must be told from
those that were played. Move numbers do most of that, and a few Russian, English and Dutch words
do the rest.
"""

import re
from dataclasses import dataclass
from itertools import pairwise

from damka.rules.notation import plain

from . import syntax
from .record import Entry, Line, Record, excerpt, joined

_THREATS = r"иде[яеи]|угро[зж]|гроз|намерен|threat|idea|intend|dreig|idee"
THREAT = re.compile(rf"\b(?:{_THREATS})", re.IGNORECASE)
"""Words before a move that was only planned."""
FOLLOW_UP = re.compile(r"\b(?:далее|затем|then|followed|daarna|gevolgd)\b", re.IGNORECASE)
_NOT_PLAYED = re.compile(
    rf"\b(?:{_THREATS}|сда[лю]|ввиду|лучше|сильнее|можно|нельзя|плохо|следовало|дожидаясь|resign"
    r"|better|instead|beter|sterker|opge[gv]|могл[ои]|хотя|[cw]ould"
    r"|(?:если|на|или|if|or|not|als|of|op|na|niet|zou|kon)\b)",
    re.IGNORECASE,
)
_GAME_OVER = re.compile(r"\bсда[лю]|resign|\b(?:gaf|geeft)\b.{0,20}\bop\b|opgegeven", re.IGNORECASE)
_OR = re.compile(r"\b(?:или|либо|or|of)\b", re.IGNORECASE)
_STRONG = 10_000
"""More than any run has moves."""


@dataclass(eq=False)
class _Run:
    """Moves with no words between them, and the best main line that ends with them."""

    entries: list[Entry]
    in_sentence: bool = False
    """It stands in the middle of a sentence, as the moves of a remark mostly do."""
    before: "_Run | None" = None
    end: int = 0
    """The half-move that follows it in that line."""
    weight: int = 0
    """How much speaks for its having been played."""
    total: int = 0


def is_ending(words: list[str], main: Line) -> bool:
    """Whether a score after these words is the game's: in its heading, or after a resignation."""
    return not main.entries or bool(_GAME_OVER.search(" ".join(words[-30:])))


def separate_remarks(record: Record) -> None:
    """Turn the main line's moves that were only mentioned into comments, and warn of either."""
    entries = record.main.entries
    if not any(entry.words for entry in entries[1:]):
        return
    runs = _runs(record)
    played, last = set(), _last_played(runs, record.main)
    while last:
        played.add(last)
        last = last.before
    record.main.entries = []
    for run in runs:
        first = run.entries[0]
        text = excerpt(record.text[first.start : run.entries[-1].end])
        if run in played:
            if record.main.entries and first.words and not _stands_apart(record, run):
                record.doubt(first.start, "moves-after-words", text=text)
            record.main.entries += run.entries
        else:
            record.doubt(first.start, "moves-in-remark", text=text)
            record.add_last_comment(joined(*(_as_text(record, each) for each in run.entries)))


def _runs(record: Record) -> list[_Run]:
    """A run ends at words. One that follows words also ends where the game may go on again."""
    entries = record.main.entries
    runs = [_Run(entries[:1], in_sentence=entries[0].number is None)]
    for before, entry in pairwise(entries):
        run = runs[-1]
        gap = record.text[before.end : entry.start]
        new_sentence = entry.number is not None and bool(re.search(r"[.!?:\n]\s*$", gap[-80:]))
        resumes = entry.number is not None and (
            _end_of(run.entries) != entry.half_move or (new_sentence and run.in_sentence)
        )
        if entry.words or (resumes and run.entries[0].words):
            runs.append(_Run([entry], in_sentence=bool(entry.words) and not new_sentence))
        else:
            run.entries.append(entry)
    return runs


def _end_of(entries: list[Entry]) -> int | None:
    """The half-move that follows these moves, by the last number among them."""
    for count, entry in enumerate(reversed(entries), 1):
        if entry.half_move is not None:
            return entry.half_move + count
    return None


def _last_played(runs: list[_Run], line: Line) -> _Run | None:
    """The end of the weightiest chain of runs whose move numbers follow on from each other."""
    is_numbered = any(entry.number for entry in line.entries)
    best = runs[0]
    best.end = _end_of(best.entries) or len(best.entries)
    best.total = best.weight = len(best.entries) + (0 if best.in_sentence else _STRONG)
    ending_at = {0: _Run([]), best.end: best}
    for previous, run in pairwise(runs):
        first, count = run.entries[0], len(run.entries)
        start, end = first.half_move, _end_of(run.entries)
        if start is not None and start not in ending_at and not first.is_black:
            # After a remark, many writers give Black's move a number with a single dot.
            start += not run.in_sentence
        before = None if start is None else ending_at.get(start)
        run.weight = count if run.in_sentence else _STRONG
        if _GAME_OVER.search(first.words) or (run.in_sentence and _NOT_PLAYED.search(first.words)):
            run.weight = -1
        if run.in_sentence and previous.in_sentence and start == _end_of(previous.entries):
            before, run.weight = previous, min(run.weight, previous.weight)
        if before and start is not None and end:
            run.end = max(end, start + count) if count == 1 else end
        elif end and end > best.end and run.weight == _STRONG:
            # Moves are missing before it, which the replay will report.
            before, run.end, run.weight = best, end, 1
        else:
            before, run.end = best, best.end + count
            if is_numbered and (end or " " in first.words):
                run.weight = -1
        run.before, run.total = before, before.total + run.weight
        if run.end not in ending_at or run.total > ending_at[run.end].total:
            ending_at[run.end] = run
        best = run if run.total > best.total else best
    return best


def _stands_apart(record: Record, run: _Run) -> bool:
    """Whether the moves have their lines to themselves, as a book prints those of the game."""
    start, end = run.entries[0].start, run.entries[-1].end
    before = record.text[max(0, start - 80) : start].rpartition("\n")[2]
    after = record.text[end : end + 80].partition("\n")[0]
    return not run.in_sentence and not re.search(r"[^\W\d]{2}", before + after)


def _as_text(record: Record, entry: Entry) -> str:
    move = record.text[entry.start : entry.end] + entry.mark
    brackets = (f"({record.text_of(line)})" for line in entry.variations)
    return joined(entry.comment_before, move, entry.comment, *brackets)


def split_variations(record: Record, line: Line) -> None:
    """Make a variation of each line that shares its brackets with another, at any depth."""
    for entry in line.entries:
        for variation in entry.variations:
            split_variations(record, variation)
        entry.variations = tuple(
            part for variation in entry.variations for part in _split(record, variation)
        )


def _split(record: Record, line: Line) -> list[Line]:
    """A new line begins where the move numbers go back, or after the word "or"."""
    first, *others = line.entries
    lines = [Line(line.start, line.end, [first])]
    current, at = lines[0], first.half_move
    placed = {at: first}
    in_threat = False
    for entry in others:
        stated, last = entry.half_move, current.entries[-1]
        is_other = stated is None and bool(_OR.search(entry.words))
        if stated is not None and at is not None:
            is_other = stated + (not entry.is_black and not entry.words) <= at
            in_threat = stated > at + 1 and bool(entry.words)
        if not is_other and (in_threat or THREAT.search(entry.words)):
            last.comment, in_threat = joined(last.comment, _as_text(record, entry)), True
            continue
        if is_other:
            current.end, in_threat = entry.start, False
            current = Line(entry.start, line.end, [])
            replaced = last if stated is None else placed.get(stated)
            if replaced is None or replaced is first:
                lines.append(current)
            else:
                replaced.variations += (current,)
            at = at if stated is None else stated
        else:
            at = stated if at is None else at + 1
        current.entries.append(entry)
        placed[at] = entry
    return lines


_KING = re.compile(r"(?:д|d|к|k|дамк[аи]|дам|kings?|dam|dammen)\.?", re.IGNORECASE)
_COUNT = re.compile(r"[0-9]+(?= (?:schijven|dammen|men|kings) ?(?:op|on|:))", re.IGNORECASE)
"""The 3 of `3 schijven op 32, 33 en 40` is no square."""
_PLURAL = ("дамки", "kings", "dammen")
_ITEM = re.compile(rf"\([0-9]+\)|(?P<square>{syntax.LISTED_SQUARE})|[^\W\d]+?(?=\w?[0-9])|\w+|[;(]")
_BLACK_MOVES = re.compile(
    r"ход\s+ч[её]рных|ч[её]рные\s+начин|black\s+to\s+(?:move|play)|zwart\s+(?:aan\s+zet|speelt)",
    re.IGNORECASE,
)


def listed_position(record: Record, text: str) -> str:
    """The FEN of a position such as `White: c3, e3, king g1; Black: f6, h8`."""
    sides = {}
    for side in re.finditer(syntax.PIECE_LIST, text):
        sides["W" if side["white"] else "B"] = ",".join(_listed_pieces(side["pieces"]))
    turn = "B" if _BLACK_MOVES.search(record.text) else "?" if record.main.entries else "W"
    return f"{turn}:W{sides.get('W', '')}:B{sides.get('B', '')}"


def _listed_pieces(text: str) -> list[str]:
    """`king` marks the next square, `kings` all up to another word, and `(king)` the last."""
    pieces: list[str] = []
    word = ""
    for item in _ITEM.finditer(text := _COUNT.sub("", text)):
        if item["square"]:
            pieces.append(("K" if _KING.fullmatch(word) else "") + plain(item[0]))
            word = word if word in _PLURAL else ""
        elif word == "(" and pieces and _KING.fullmatch(item[0]) and ")" in text[item.end() :][:2]:
            pieces[-1], word = "K" + pieces[-1], ""
        elif item[0].lower() not in ("и", "and", "en", "на", "on", "op"):
            word = item[0].lower()
    return pieces
