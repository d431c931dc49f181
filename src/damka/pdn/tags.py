"""What the tags of a game mean: their names, the result and the rule set."""

import re
from collections.abc import Mapping
from typing import Literal

from damka.rules import RULE_SETS, RuleSet
from damka.rules.errors import quoted
from damka.rules.notation import plain

from .errors import PdnError

Result = Literal["white", "black", "draw"]

_STANDARD = """
    Event Site Date Round White Black Result ResultFormat GameType CaptureRule Variant FEN SetUp
    PlyCount Annotator Time TimeControl TimeControlWhite TimeControlBlack Termination Opening
    EventDate UTCDate UTCTime
"""
_OF_A_PLAYER = "Title Rating Elo NA Type Country Clock Time FmjdId Url"
_SPELLINGS = {name.lower(): name for name in _STANDARD.split()} | {
    (side + what).lower(): side + what
    for side in ("White", "Black")
    for what in _OF_A_PLAYER.split()
}
_TRANSLATIONS = {
    "White": "белые wit",
    "Black": "черные чёрные zwart",
    "Event": "турнир",
    "Date": "дата datum",
    "Round": "тур ronde",
    "Result": "результат uitslag",
}
_SPELLINGS |= {word: name for name, words in _TRANSLATIONS.items() for word in words.split()}
KNOWN_NAMES = tuple(_SPELLINGS)
_OTHER_GAMES = {
    0: "chess",
    21: "English",
    22: "Italian",
    23: "Pool",
    24: "Spanish",
    27: "Canadian",
    28: "Portuguese",
    29: "Czech",
    30: "Turkish",
    31: "Thai",
    40: "Frisian",
    41: "Spantsiretti",
    96: "Breakthrough",
    97: "Frysk",
    98: "Antidraughts",
}
_FROM_POSITION = "99"
"""The `GameType` that lidraughts gives an ordinary game from a set-up position."""
_ORDINARY_VARIANT = re.compile(r"standard|normal|position|classic|^\W*$", re.IGNORECASE)
_VARIANT_WORDS = {
    20: "internation|междунар|10x10",
    25: "russ|русск|8x8",
    26: "bra[sz]il|бразил|8x8",
}
_POINTS = r"([0-9]{0,3}(?:[.,][0-9]{1,3})?)([+-]?)"
_SCORE = re.compile(f"{_POINTS}[-:]{_POINTS}")
_FORFEITS: dict[str, Result] = {"+-": "white", "-+": "black", "==": "draw"}
_DRAWS = {plain(word) for word in (".5", "0.5", "0,5", "=", "draw", "remise", "ничья")}


def tag_name(written: str) -> str:
    """The standard's spelling of a tag's name, which begins with a capital."""
    return _SPELLINGS.get(written.lower()) or written[:1].upper() + written[1:]


def read_result(text: str) -> Result | None:
    """Who won, by a score in any spelling. None for `*`, a double forfeit or no score at all.

    The loser of a game gets no points, so `1.01-0.99` and `4-6` are draws with an advantage.
    """
    packed = _packed(text)
    if packed in _DRAWS:
        return "draw"
    if packed[:1] + packed[-1:] in _FORFEITS and len(packed) in (2, 3):
        return _FORFEITS[packed[0] + packed[-1]]
    white, black = _points(text) or (0, 0)
    if white and black:
        return "draw"
    return "white" if white else "black" if black else None


def is_result(text: str) -> bool:
    """Whether it is understood: as a result, a double forfeit or a game that has none."""
    return bool(read_result(text) or _points(text) or not text.strip("*?-: "))


def _packed(score: str) -> str:
    return "".join(plain(score).replace("1/2", ".5").replace("½", ".5").split())


def _points(score: str) -> tuple[float, float] | None:
    match = _SCORE.fullmatch(_packed(score))
    if not (match and match[1] and match[3]):
        return None
    return float(match[1].replace(",", ".")), float(match[3].replace(",", "."))


def result_tags(rules: RuleSet, text: str) -> dict[str, str]:
    """The tags that state a score in PDN 3.0. One that it cannot spell is also kept as written."""
    points, packed = _points(text), _packed(text)
    if packed in ("1+-1-", "1--1+"):
        return {"Result": f"{packed[:2]} - {packed[3:]}", "ResultFormat": "Plus draw"}
    if points in ((1.5, 0.5), (0.5, 1.5)):
        score = "1 1/2 - 1/2" if points == (1.5, 0.5) else "1/2 - 1 1/2"
        return {"Result": score, "ResultFormat": "Delfts"}
    if points and round(sum(points), 3) == 2 and points[0] % 1:
        return {"Result": f"{points[0]:.2f}-{points[1]:.2f}", "ResultFormat": "Goes"}
    tags = {"Result": "0-0" if points == (0, 0) else write_result(rules, read_result(text))}
    is_plain = sum(points) in (0, 1, 2) if points else packed in _DRAWS or not packed.strip("*?")
    return tags if is_plain else tags | {"ResultAsWritten": text}


def write_result(rules: RuleSet, result: str | None) -> str:
    """PDN gives a win two points on the large board, and one on the small."""
    if result is None:
        return "*"
    if rules.geometry.algebraic:
        return {"white": "1-0", "black": "0-1", "draw": "1/2-1/2"}[result]
    return {"white": "2-0", "black": "0-2", "draw": "1-1"}[result]


def stated_rules(tags: Mapping[str, str]) -> RuleSet | None:
    """The rule set that `GameType` states, if it is there. Raises `PdnError` for another game."""
    stated = tags.get("GameType", "")
    if stated.partition(",")[0].strip("?- ") in ("", _FROM_POSITION):
        _refuse_other_variant(tags.get("Variant", ""))
        return None
    number, *layout = (part.strip().lower() for part in stated.split(","))
    number = number.lstrip("0") or "0"
    family = [
        rules
        for rules in RULE_SETS.values()
        if number == str(rules.game_type) and layout[1:3] in ([], [str(rules.size)] * 2)
    ]
    if family:
        return with_capture_rule(family[0], tags)
    if number in RULE_SETS:
        return RULE_SETS[number]
    name = next((name for key, name in _OTHER_GAMES.items() if str(key) == number), None)
    message = f"GameType {quoted(stated)}{f' ({name})' if name else ''} is not supported"
    raise PdnError(message, "game-type", game_type=stated[:60], name=name)


def _refuse_other_variant(variant: str) -> None:
    """Some sites name the game in a `Variant` tag, and give no `GameType`."""
    for name in _OTHER_GAMES.values():
        if name.lower() in variant.lower():
            message = f"Variant {quoted(variant)} is not supported"
            raise PdnError(message, "game-type", game_type=variant[:60], name=name)


def names_other_variant(rules: RuleSet, variant: str) -> bool:
    """Whether a `Variant` tag may mean another game than this rule set."""
    own = _VARIANT_WORDS.get(rules.game_type, "")
    return not (_ORDINARY_VARIANT.search(variant) or re.search(own, variant, re.IGNORECASE))


def with_capture_rule(rules: RuleSet, tags: Mapping[str, str]) -> RuleSet:
    """The rule set of the same `GameType` that `[CaptureRule "majority"]` asks for, if it does."""
    if tags.get("CaptureRule", "").lower() != "majority":
        return rules
    return next((each for each in _family(rules) if each.majority), rules)


def rule_tags(rules: RuleSet) -> dict[str, str]:
    """The tags that state a rule set."""
    tags = {"GameType": str(rules.game_type)}
    if rules.majority and not _family(rules)[0].majority:
        tags["CaptureRule"] = "majority"
    return tags


def _family(rules: RuleSet) -> list[RuleSet]:
    """The rule sets that share a `GameType`, the official one first."""
    return [each for each in RULE_SETS.values() if each.game_type == rules.game_type]
