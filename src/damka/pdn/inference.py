"""Settling a record's rule set and start position, which most files leave unsaid."""

import re
from collections.abc import Iterator
from dataclasses import replace

from damka.rules import RULE_SETS, Position, RulesError, RuleSet
from damka.rules.fen import read_fen
from damka.rules.notation import plain

from .game import Game
from .limits import MAX_HALF_MOVES
from .record import Entry, Line, Record, joined
from .replay import Replay, keep_as_comment, report
from .tags import read_result, rule_tags, stated_rules, with_capture_rule

_OFFICIAL = [rules for rules in RULE_SETS.values() if "CaptureRule" not in rule_tags(rules)]
_SMALL = next(rules.geometry for rules in _OFFICIAL if rules.geometry.algebraic)
_ALGEBRAIC = re.compile(r"[a-hасе][1-8]")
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
    if not best.is_whole and _join_hops(record.main):
        best = _furthest(_readings(record, number, candidates))
    if record.fault and best.is_whole:
        report(best, record, *record.fault)
        best.errors.insert(0, best.errors.pop())
    return best


def _furthest(readings: Iterator[Game]) -> Game:
    failed = []
    for game in readings:
        if game.is_whole:
            return game
        failed.append(game)
    return max(failed, key=lambda game: (len(game.nodes()), game.errors[0].move is not None))


def _join_hops(line: Line) -> bool:
    """Make one move of `28x19 19x10`, as some sites write a capture. Says whether there was one.

    It can mean nothing else: the other side has no piece where a move has just ended.
    """
    entries: list[Entry] = []
    for entry in line.entries:
        start, *landings = re.split("[x:]", plain(entry.text))
        before = re.split("[x:]", plain(entries[-1].text)) if entries else []
        if landings and len(before) > 1 and before[-1] == start:
            first = entries.pop()
            text = "x".join([*before, *landings])
            comment = joined(first.comment, entry.comment)
            entry = replace(entry, text=text, start=first.start, comment=comment)
        entries.append(entry)
    changed = len(entries) < len(line.entries)
    line.entries = entries
    return changed


def _settle_result(record: Record) -> None:
    """Make the `Result` tag say what the terminator says, and take a score off the moves."""
    tags, entries = record.tags, record.main.entries
    stated = "".join(plain(tags.get("Result", "")).split())
    ending = " ".join(plain(record.ending or "*").replace("½", " 1/2").split())
    if ending != "*" and not stated.strip("*?"):
        tags["Result"] = re.sub(r"(?<![-+ ]) ?[-:] ?(?![- ])", "-", ending)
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
        small = _is_small_start(fen) or bool(likely and likely.geometry.algebraic)
        found = sorted(_OFFICIAL, key=lambda rules: rules.geometry.algebraic != small)
    named = record.tags.get("Variant", "").lower()
    found.sort(key=lambda rules: rules.name not in named)
    if likely and likely.geometry is found[0].geometry and not named:
        found = list(dict.fromkeys([likely, *found]))
    return [with_capture_rule(rules, record.tags) for rules in found]


def _is_small_start(fen: str) -> bool:
    try:
        return read_fen(_SMALL, fen) == Position.start(_SMALL)
    except RulesError:
        return False


def _readings(record: Record, number: int, candidates: list[RuleSet]) -> Iterator[Game]:
    fen = record.tags.get("FEN", "")
    fens = [None if fen.strip("?-") in ("", "startpos") else fen]
    if record.main.entries and (unknown := _UNKNOWN_TURN.match(fen)):
        fens = [turn + fen[unknown.end() :] for turn in "WB"]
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
        game.first_number = min(max(1, int(record.main.entries[0].number or 1)), MAX_HALF_MOVES)
    return game


def _unread(record: Record, number: int, rules: RuleSet, tag: str, error: RulesError) -> Game:
    """A game that fails at one of its tags."""
    game = _new_game(record, number, rules, None)
    report(game, record, record.tag_starts.get(tag, 0), error)
    game.root.comment = record.comment
    if entries := record.main.entries:
        keep_as_comment(game.root, game.root, record.text[entries[0].start : record.main.end])
    return game
