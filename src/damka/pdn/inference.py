"""Settling a record's rule set and start position, which most files leave unsaid."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from damka.rules import RULE_SETS, Position, RulesError, RuleSet
from damka.rules.fen import read_fen
from damka.rules.notation import plain

from . import syntax
from .errors import PdnError
from .game import Game
from .limits import MAX_HALF_MOVES
from .record import Doubt, Entry, Record, excerpt, joined
from .replay import Replay, keep_as_comment, report, warn
from .tags import (
    KNOWN_NAMES,
    is_result,
    names_other_variant,
    read_result,
    rule_tags,
    stated_rules,
    with_capture_rule,
)

_OFFICIAL = [rules for rules in RULE_SETS.values() if "CaptureRule" not in rule_tags(rules)]
_SMALL = next(rules.geometry for rules in _OFFICIAL if rules.geometry.algebraic)
_ALGEBRAIC = re.compile(r"[a-hасе][1-8]")
_BARE_SQUARES = re.compile(r"(?:[a-h][1-8]|[0-9]{1,2})(?: (?:[a-h][1-8]|[0-9]{1,2}))?")
_CROWDED = 14
"""So many pieces would hardly all keep to the squares that the small board also has."""
_FEN_COUNTERS = re.compile(r":\s*[hf][0-9]*")
_UNKNOWN_TURN = re.compile(r"\s*\?\s*(?=:)")


def to_game(record: Record, number: int, likely: RuleSet | None) -> Game:
    """The game of a record, under the first rule set that fits or else the one that gets furthest.

    `likely` is tried first, unless the notation or a tag speaks against it.
    """
    _settle_result(record)
    try:
        stated = stated_rules(record.tags)
    except RulesError as error:
        return _unread(record, number, _candidates(record, likely)[0], "GameType", error)
    candidates = [stated] if stated else _candidates(record, likely)
    best = _furthest(_readings(record, number, candidates))
    if not best.is_whole:
        best = _furthest(chain([best], _other_readings(record, number, candidates)))
    if stated and not best.is_whole and (conflict := _board_conflict(record, stated, best)):
        return _unread(record, number, stated, "GameType", conflict)
    if record.fault and best.is_whole:
        report(best, record, *record.fault)
        best.errors.insert(0, best.errors.pop())
    if not stated and not likely and _fits_other_board(record, best, candidates):
        record.doubt(0, "board-guessed", size=best.rules.size)
    _doubt_header(record, best.rules)
    for doubt in record.doubts:
        warn(best, record, doubt)
    best.warnings.sort(key=lambda warning: warning.line)
    return best


def _other_readings(record: Record, number: int, candidates: list[RuleSet]) -> Iterator[Game]:
    """The games that a record gives if it is written in one of the rarer notations."""
    entries = record.main.entries
    for respell in (_join_hops, _unbracket_replies, _split_landings):
        if (respelled := respell(entries)) == entries:
            continue
        other = replace(record, main=replace(record.main, entries=respelled))
        for game in _readings(other, number, candidates):
            if respell is _split_landings:
                warn(game, record, Doubt(entries[0].start, "landings-only", {}))
            yield game


def _board_conflict(record: Record, stated: RuleSet, game: Game) -> PdnError | None:
    """The error for a `GameType` of one board above a game in the notation of the other."""
    sizes = {rules.size for rules in _candidates(record, None)}
    if game.root.children or stated.size in sizes:
        return None
    size = sizes.pop()
    message = f"GameType {stated.game_type} conflicts with the game's {size}x{size} moves"
    return PdnError(message, "game-type-conflict", game_type=str(stated.game_type), size=size)


def _fits_other_board(record: Record, game: Game, candidates: list[RuleSet]) -> bool:
    others = [rules for rules in candidates if rules.geometry is not game.rules.geometry]
    if not game.is_whole or game.root.position == Position.start(game.rules.geometry):
        return False
    return any(each.is_whole for each in _readings(record, game.number, others))


def _doubt_header(record: Record, rules: RuleSet) -> None:
    """Warn of what stands above the moves and was not understood."""
    tags, starts = record.tags, record.tag_starts
    if names_other_variant(rules, variant := tags.get("Variant", "")):
        record.doubt(starts["Variant"], "variant-tag", text=excerpt(variant), variant=rules.name)
    if not is_result(result := tags.get("Result", "")):
        record.doubt(starts.get("Result", 0), "unknown-result", text=excerpt(result))
    if not tags.get("FEN"):
        others = [value for name, value in tags.items() if name.lower() not in KNOWN_NAMES]
        above = "\n".join([record.comment, tags.get("SetUp", ""), *others])
        if found := syntax.LIKE_A_POSITION.search(above + "\n"):
            record.doubt(0, "position-ignored", text=excerpt(found[0]))
    if (damaged := record.text.find("\ufffd")) >= 0:
        record.doubt(damaged, "bad-characters")


def _furthest(readings: Iterator[Game]) -> Game:
    failed = []
    for game in readings:
        if game.is_whole:
            return game
        failed.append(game)
    return max(failed, key=lambda game: (len(game.nodes()), game.errors[0].move is not None))


def _join_hops(written: list[Entry]) -> list[Entry]:
    """Make one move of `28x19 19x10`, as some sites write a capture.

    It can mean nothing else: the other side has no piece where a move has just ended.
    """
    entries: list[Entry] = []
    for entry in written:
        start, *landings = re.split("[x:]", plain(entry.text))
        before = re.split("[x:]", plain(entries[-1].text)) if entries else []
        if landings and len(before) > 1 and before[-1] == start:
            first = entries.pop()
            text = "x".join([*before, *landings])
            comment = joined(first.comment, entry.comment)
            entry = replace(
                entry, text=text, start=first.start, number=first.number, comment=comment
            )
        entries.append(entry)
    return entries


def _unbracket_replies(written: list[Entry]) -> list[Entry]:
    """Play Black's moves in `1. 32-28 (18-23) 2. 33-29 (23x32)`, as Dutch books write them."""
    entries = []
    for entry in written:
        if entry.variations and entry.variations[0].is_bare_move:
            (reply,), others = entry.variations[0].entries, entry.variations[1:]
            entries += [replace(entry, variations=()), replace(reply, variations=others)]
        else:
            entries.append(entry)
    return entries


def _split_landings(written: list[Entry]) -> list[Entry]:
    """Make two moves of `1. a5 g5`, as solutions are given by their landing squares."""
    if not (written and written[0].number and _BARE_SQUARES.fullmatch(plain(written[0].text))):
        return written
    entries = []
    for entry in written:
        if _BARE_SQUARES.fullmatch(plain(entry.text)):
            *first, last = entry.text.split()
            entries += [Entry(text, entry.start, entry.number, is_landing=True) for text in first]
            entry = replace(entry, text=last, is_landing=True)
        entries.append(entry)
    return entries


def _settle_result(record: Record) -> None:
    """Make the `Result` tag say what the terminator says, and take a score off the moves."""
    tags, entries = record.tags, record.main.entries
    stated = "".join(plain(tags.get("Result", "")).split())
    ending = " ".join(plain(record.ending or "*").replace("½", " 1/2").split())
    if ending != "*" and not stated.strip("*?"):
        tags["Result"] = re.sub(r"(?<![-+ ]) ?[-:] ?(?![- ])", "-", ending)
    elif (told := read_result(ending)) and read_result(stated) not in (None, told):
        tag = excerpt(tags["Result"])
        record.doubt(len(record.text), "result-conflict", tag=tag, ending=ending)
    elif entries and not record.ending and read_result(stated):
        last = entries[-1]
        if last.number is None and "".join(plain(last.text).split()) == stated:
            record.main.end = entries.pop().start
            record.add_last_comment(joined(last.comment_before, last.comment))


def _candidates(record: Record, likely: RuleSet | None) -> list[RuleSet]:
    """The rule sets that the notation allows, the most probable first."""
    fen = _FEN_COUNTERS.sub("", plain(record.tags.get("FEN", "")))
    moves = plain(" ".join(entry.text for entry in record.main.entries[:20]))
    large = any(len(_SMALL.squares) < int(n) for n in re.findall("[0-9]{1,3}", f"{fen} {moves}"))
    if _ALGEBRAIC.search(moves[:8]) or _ALGEBRAIC.search(re.sub(r":\s*[wb]", ":", fen)):
        found = [rules for rules in _OFFICIAL if rules.geometry.algebraic]
    elif large:
        found = [rules for rules in _OFFICIAL if not rules.geometry.algebraic]
    else:
        small = _is_crowded_small_board(fen) or bool(likely and likely.geometry.algebraic)
        found = sorted(_OFFICIAL, key=lambda rules: rules.geometry.algebraic != small)
    named = record.tags.get("Variant", "").lower()
    found.sort(key=lambda rules: rules.name not in named)
    if likely and likely.geometry is found[0].geometry and not named:
        found = list(dict.fromkeys([likely, *found]))
    return [with_capture_rule(rules, record.tags) for rules in found]


def _is_crowded_small_board(fen: str) -> bool:
    try:
        position = read_fen(_SMALL, fen)
        return (position.white | position.black).bit_count() >= _CROWDED
    except RulesError:
        return False


def _readings(record: Record, number: int, candidates: list[RuleSet]) -> Iterator[Game]:
    fen = record.tags.get("FEN", "")
    fens = [None if fen.strip("?-") in ("", "startpos") else fen]
    if record.main.entries and (unknown := _UNKNOWN_TURN.match(fen)):
        turns = "BW" if record.main.entries[0].is_black else "WB"
        fens = [turn + fen[unknown.end() :] for turn in turns]
    for rules in candidates:
        for start in fens:
            try:
                game = _new_game(record, number, rules, start)
            except RulesError as error:
                yield _unread(record, number, rules, "FEN", error)
            else:
                Replay(game, record).run()
                yield game


def _new_game(record: Record, number: int, rules: RuleSet, fen: str | None) -> Game:
    game = Game(rules.name, fen, record.tags)
    game.number, game.line = number, record.first_line
    if fen and record.main.entries:
        first, second = (entry.number or 0 for entry in (record.main.entries * 2)[:2])
        game.first_number = min(max(1, first or second - 1), MAX_HALF_MOVES)
    return game


def _unread(record: Record, number: int, rules: RuleSet, tag: str, error: RulesError) -> Game:
    """A game that fails at one of its tags."""
    game = _new_game(record, number, rules, None)
    report(game, record, record.tag_starts.get(tag, 0), error)
    game.root.comment = record.comment
    if entries := record.main.entries:
        keep_as_comment(game.root, game.root, record.text[entries[0].start : record.main.end])
    return game
