"""The tokens of PDN as people save it.

These patterns only find where a move begins and ends: the rules say what it means. Repeats are
possessive or bounded, so that no text takes more than linear time.
"""

import re
from typing import Any, cast

from . import tags


class _Pattern:
    """Compiled when it is first used. These would take a tenth of the app's start."""

    def __init__(self, text: str, flags: int) -> None:
        self._text, self._flags = text, flags

    def __getattr__(self, name: str) -> Any:
        setattr(self, name, value := getattr(re.compile(self._text, self._flags), name))
        return value


def _pattern(text: str, flags: int = 0) -> re.Pattern[str]:
    return cast(re.Pattern[str], _Pattern(text, flags))


_SPACE = r"[^\S\n]"
_GAP = rf"{_SPACE}{{0,8}}+(?:\n{_SPACE}{{0,8}}+)?+"
_DASHES = r"\-‐‑‒–—―−﹣－"
_TAKES = "xX:×хХ"
_SIGN = f"[{_DASHES}{_TAKES}]{{1,2}}+"
_FIRST_SIGN = f"{_GAP}{_SIGN}{_GAP}"
# A dash after a space, once a move has two squares, stands between moves: "32-28 - 19-23".
_LATER_SIGN = f"(?:{_SIGN}|{_GAP}[{_TAKES}]){_GAP}"
_SPACED_DASH = f"{_SPACE}[{_DASHES}]{_SPACE}"

# A typewriter or a scanner may put a letter for a digit, such as З for 3 or l for 1.
_NUMBER = "(?:[0-9][0-9ЗlOО]{0,2}+|[ЗlI][0-9Зl])"
_NUMERIC = (
    rf"{_NUMBER}(?:{_SPACED_DASH}{_NUMBER}(?![.]|{_SIGN})){{2,24}}+"
    rf"|{_NUMBER}{_FIRST_SIGN}{_NUMBER}"
    rf"(?:{_SIGN}{_NUMBER}|{_LATER_SIGN}(?![012]-[012]\b){_NUMBER}(?!\.)){{0,24}}+"
    rf"|{_NUMBER}(?:\*{_NUMBER}){{1,24}}+"
)
_FILE = "[a-hA-HавсенАВСЕН]"
_SQUARE = rf"{_FILE}(?:{_SPACE}?[0-9]|[ЗзlIб])"
_LANDING = rf"(?:{_FILE}{_SIGN}){{0,12}}+{_SQUARE}"
_ALGEBRAIC = (
    rf"(?:{_SQUARE}|{_FILE})(?:{_FIRST_SIGN}{_LANDING}|{_FILE}[0-9З])"
    rf"(?:{_LATER_SIGN}{_LANDING}|{_FILE}[0-9]){{0,24}}+"
)
_UNSIGNED = rf"(?:{_FILE}[1-8]{_SPACE}{_FILE}[1-8]|{_NUMBER}{_SPACE}{_NUMBER})(?!\.|{_GAP}{_SIGN})"

_TO = f"{_SPACE}{{0,2}}[{_DASHES}:]{_SPACE}{{0,2}}"
_HALF = "(?:1/2|½|0[.,]5)"
_ONE_AND_A_HALF = "1(?: ?1/2| ?½|[.,]5)"
_HUNDREDTHS = f"[01][.,][0-9]{{1,2}}+{_TO}[01][.,][0-9]{{1,2}}+"
_RESULT = (
    rf"(?:{_HUNDREDTHS}|{_ONE_AND_A_HALF}{_TO}{_HALF}|{_HALF}{_TO}(?:{_ONE_AND_A_HALF}|{_HALF})"
    r"|(?:1/2|½)(?!\S)"
    rf"|1\+{_TO}1-|1-{_TO}1\+|(?:[012]|10){_TO}0|0{_TO}(?:10|[12])|1{_TO}1)(?![0-9]|{_SIGN}[0-9])"
)
_WIN_MARK = r"[xXхХ×](?!\w)"
_MOVE = rf"(?!{_RESULT})(?:{_NUMERIC}|{_ALGEBRAIC}|{_UNSIGNED})(?:(?={_WIN_MARK})|(?!\w|{_SIGN}\w))"
_A_MOVE = (
    rf"(?:[0-9ЗlI]{{1,3}}+ ?{_SIGN} ?[0-9ЗlI]++"
    rf"|{_FILE}[1-8Зз]? ?[{_DASHES}{_TAKES}]? ?{_FILE}[1-8Зз])"
)
"""The beginning of a move, for looking ahead. `_MOVE` is long, and slow to compile many times."""
_DOTS = rf"{_SPACE}?[.…][.…|\s]{{0,16}}+"
_MOVE_NUMBER = "[0-9]{1,5}+"
_TYPED_NUMBER = f"(?!{_HUNDREDTHS})(?:{_MOVE_NUMBER}|[lIЗ])"
_TIME = r"[0-9]{1,3}(?:[.:][0-9]{2}){1,2}"
_SETUP = rf'/{_SPACE}?FEN{_SPACE}?"[^"/\n]{{0,2000}}+"{_SPACE}?/'
_MARKUP = (
    r"</?[a-zA-Z][^<>\n]{0,500}+>|&nbsp;|[|•>]++|\*{2,3}+(?=\w)|(?<=[\w!?.])\*{2,3}+"
    r"|(?i:\[/?(?:[bius*]|color|size|font|url|quote|code|spoiler|center|list)(?:=[^\]\n]{0,500}+)?\])"
)
"""The remains of a web page, a forum post, a table or a quoted letter."""

_FEN_END = rf"""["'”»\[\](){{}}*<]|{_SPACE}(?:[^\W\d]{{3}}|[–—]|{_MOVE_NUMBER}{_DOTS}{_A_MOVE})"""
_FEN = (
    rf"[WBwb?] ?: ?[WBwb](?= ?(?:[KkКк]?{_FILE}?[0-9]|:))"
    rf"(?:[,:]\s{{1,3}}+|(?!{_FEN_END}|{_SPACE}{_A_MOVE}).){{0,2000}}+"
)
"""A FEN outside a tag. It takes in mistyped squares, so that they are reported."""
LISTED_SQUARE = f"(?:{_FILE}[1-8]|[0-9]{{1,2}}+)(?![0-9]|{_SIGN}\\w)"
_WHITE = r"белые|white|wit|weiß|weiss|blancs|б(?=[.:])|w(?=:)"
_BLACK = r"ч[её]рные|black|zwart|schwarz|noirs|ч(?=[.:])|[bz](?=:)"
_PIECE_WORD = r"дам\w*+|прост\w++|шашки|kings?|m[ae]n|dam\w*+|schij\w++|and|en|o[np]|на|[идdкk]"
_LISTED_PIECE = (
    rf"(?:[\s,;:.(){_DASHES}]|(?i:{_PIECE_WORD})(?=\W|\w?[0-9])){{0,20}}"
    rf"(?!{_A_MOVE}|{_MOVE_NUMBER}{_DOTS}(?:{_A_MOVE}|{_FILE}[1-8])){LISTED_SQUARE}"
    rf"(?: ?\(\w{{1,6}}+\.?\))?+"
)
PIECE_LIST = (
    rf"(?i:(?P<white>{_WHITE})|(?P<black>{_BLACK}))(?: ?\([^()\n]{{0,40}}+\))?"
    rf"(?P<pieces>(?:{_LISTED_PIECE}){{1,50}}+)"
)
"""One side of a position in words."""
_POSITION = (
    rf"""(?<!\w)(?:(?:\[?(?i:fen)\W{{0,3}}?)?["'“«]?(?P<fen>{_FEN})["'”»]?\]?"""
    rf"|(?:{PIECE_LIST}(?:[\s,;./]{{0,20}}+(?=(?i:{_WHITE}|{_BLACK})))?){{2}}"
    r"(?(white)(?(black)|(?!))|(?!)))"  # Both sides must have been named.
)
_LIKE_A_POSITION = (
    rf"(?<![\w{_DASHES}])(?:[KКДD]?{_FILE}[1-8](?:, ?| [KКДD]?{_FILE}[1-8] )[KКДD]?{_FILE}[1-8]\b"
    r"|[WB]?(?:[0-9]{1,2}, ?){2}[0-9]{1,2}\b|[WB] ?: ?[WB]K?[a-h]?[0-9]"
    r"|[^\W\d]{1,20}+: ?[0-9]{1,2}(?:-[0-9]{1,2})?, ?[0-9]{1,2}\b(?! ?[^\W\d]{3}))"
    rf"|(?<![^\n])(?:[wbWBxXoO0-9.,_|+ \t○●⛀-⛃-]{{4,60}}+\n){{8}}(?<![0-9]{{2}}\n)"
)
LIKE_A_POSITION = _pattern(rf"(?:{_LIKE_A_POSITION}).*")
"""A list of squares, or a board drawn with letters."""

MARK = r"[!?]{1,16}|\([!?]{1,16}\)"
NAG = r"\$[0-9]{1,9}"
TAG_NAME = r"[^\W\d_][\w.-]{0,255}+"

_OPENING_QUOTE = '["“„«]'
_CLOSING_QUOTE = '["”“»]'
_BARE_NAME = "|".join(name.lower() for name in tags.KNOWN_NAMES)
_BARE_TAG_START = (
    rf"\[{_SPACE}*+(?i:{_BARE_NAME})(?:{_SPACE}|[:=])"
    r"(?!(?:resign|wins|won|los[et]|to |is |has |geeft|wint|speelt|aan |сда|выигр|начин|проигр))"
    r"(?=(?:[^\[\]\n]|\[[^\[\]\n]{0,80}+\]){0,2000}+\])"
    r"|\[[A-Z]\w{0,40}+ (?=[^\[\]\n]{0,500}+\] ?\n\[[A-Z]\w{0,40}+ )"
)
"""A tag without quotes has a known name or another tag under it. `[White resigns]` is none."""
_TAG_START = rf"(?:\[{_SPACE}*+{TAG_NAME}{_SPACE}*+[:=]? ?{_OPENING_QUOTE}|{_BARE_TAG_START})"
TAG = _pattern(
    rf"\[{_SPACE}*+({TAG_NAME}){_SPACE}*+(?:[:=]{_SPACE}*+)?+(?:{_OPENING_QUOTE}(?:"
    rf'((?:[^"\\\n]|\\.)*+)"\s*+\]'  # by the standard
    rf"|(.*?){_CLOSING_QUOTE}{_SPACE}*+\]"  # with quotes or a last backslash not escaped
    rf'|([^"\[]*+)"{_SPACE}*+\]'  # over several lines
    rf'|(.*?)"?\]?$'  # not closed
    rf")|((?:[^\]\[\n]|\[[^\]\[\n]*+\])*+)\])",  # not quoted
    re.MULTILINE,
)
TAG_START = _pattern(_TAG_START)
HEADER = _pattern(rf"\n{_SPACE}*+{_TAG_START}")
"""A tag at the start of a line."""

TOKEN = _pattern(
    r"[\s,\ufeff\u200b-\u200f\u2060]*+(?:"
    rf"(?:(?P<numbered>{_TYPED_NUMBER}{_DOTS}))?(?P<move>{_MOVE})(?:{_WIN_MARK})?"
    rf"|(?P<result>{_RESULT}|\({_RESULT}\))"
    rf"|(?P<markup>{_MARKUP})"
    rf"|(?P<time>{_TIME}(?![\w{_DASHES}])|\({_TIME}(?: ?[/ -] ?{_TIME})?\))"
    rf"|(?P<number>{_MOVE_NUMBER}(?:{_DOTS}|\)?(?={_GAP}{_MOVE})))"
    rf"|(?P<mark>{MARK})"
    rf"|(?P<nag>{NAG})"
    r"|(?P<brace>\{)|(?P<open>\()|(?P<close>\))|(?P<star>\*)"
    rf"|(?P<tag>{_TAG_START})"
    rf"|(?P<position>{_POSITION})"
    r"|(?P<bracket>\[[^\[\]\n{}]{0,500}+\])"
    rf"|(?P<setup>{_SETUP})"
    rf"|(?P<remark>(?<!\S)%.*+|(?<!\S);(?!{_GAP}(?:{_MOVE_NUMBER}{_DOTS})?{_A_MOVE}).*+)"
    rf"|(?P<filler>[.…;}}{_DASHES}]++(?![\w+/])|;|[.…/{_DASHES}](?={_A_MOVE}))"
    rf"|(?P<word>\S(?:(?!(?<![0-9]){_MOVE_NUMBER}{_DOTS}{_A_MOVE})[^\s{{}}()\[<*!?$;])*+)"
    r"|(?P<end>\Z))"
)
"""The next token inside a game, which `lastgroup` names. It always matches."""

_FIRST_MOVE = rf"(?<![\w.])(?:0?1|[lI](?=\.))(?:{_DOTS}|\)?{_SPACE}){_MOVE}"
_BAD_FIRST_MOVE = (
    rf"(?<![\w.])1{_DOTS}(?:\S{{1,12}}+\s{{1,8}}+){{1,2}}2{_DOTS}(?:{_A_MOVE}|{_FILE}[1-8])"
    rf"|(?<![\w.])1{_DOTS}(?:\S{{0,5}}[0-9]\S{{0,5}}+\s{{1,8}}+{_A_MOVE}|\({_A_MOVE})"
)
_OPENING_MOVE = rf"(?:{_MOVE_NUMBER}{_DOTS}|{_DOTS}|(?!{_UNSIGNED})){_MOVE}"
GAME_START = _pattern(
    rf"(?P<tag>{_TAG_START}|{_SETUP}|{_POSITION})|(?P<brace>\{{)|(?P<remark>(?<![^\n])%.*+)"
    rf"|(?:(?<![^\n])|(?<=[*}}])|(?<=-[012])){_SPACE}{{0,80}}+"
    rf"(?P<move>{_OPENING_MOVE}|\((?:[^()\n]{{0,80}}?(?<![\w.])1{_DOTS})?{_A_MOVE})"
    rf"|(?P<first>{_FIRST_MOVE}|{_BAD_FIRST_MOVE}|(?<!\S)(?:{_A_MOVE}\S{{0,40}}+\s){{3}}{_A_MOVE})"
    rf"|(?P<squares>(?:{_LIKE_A_POSITION})[^\n.]*+)"
)
"""What ends stray text between games."""

NUMBERED_MOVE_OR_HEADER = _pattern(
    rf"(?<![\w.])(?P<number>{_MOVE_NUMBER}){_DOTS}{_MOVE}|{_TAG_START}"
)
STARTS_WITH_A_MOVE = _pattern(rf"\s*+{_A_MOVE}")
MOVE_ON_THIS_LINE = _pattern(rf" ?(?:{_MOVE_NUMBER}{_DOTS})?{_A_MOVE}")
NEXT_GAME = _pattern(rf"\n{_SPACE}*+(?:{_TAG_START}|\n0?1{_DOTS}{_A_MOVE})")
AFTER_FORCED_MOVE = _pattern(
    rf"[!?]|\s*+(?:[(){{]|{_RESULT}|\*|(?!0?1{_DOTS})(?:{_MOVE_NUMBER}{_DOTS})?{_MOVE})"
)
"""What shows that a star on a move marks it as forced, and does not end the game."""

ENDS_IN_RESULT = _pattern(rf"(?:{_RESULT}|\*){_SPACE}*$")
LIKE_A_MOVE = _pattern(rf"[a-zA-Zасе]?[0-9]{{1,3}}{_SIGN}\S*|\w{{1,3}}{_SIGN}[a-zA-Zасе]?[0-9]\S*")
"""A word that is no move, but was surely meant as one."""

ALMOST_A_MOVE = _pattern(
    rf"[^\s№#+±$-]?(?:[0-9]{{1,2}}|{_FILE}\S{{0,2}}[0-9])(?:\W{{0,2}}\w{{1,3}}){{0,2}}\W?|[a-h][-:x]?[a-h]\W?"
)
"""A word that may have been meant as a move, if it stands where one is due."""

_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]")
_SURROGATES = re.compile(r"[\ud800-\udfff]")
_RARE_LINE_END = re.compile("[\x0b\x0c\x85\u2028\u2029]")
_WHOLE_TAG = re.compile(rf'\[{TAG_NAME} ?"[^\n]{{0,2000}}?" ?\]')


def clean(text: str) -> str:
    """Text with one kind of line end, and nothing that a terminal or a database would choke on."""
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if _RARE_LINE_END.search(text):
        # Word processors break lines with these, but inside a tag they belong to its value.
        text = _WHOLE_TAG.sub(lambda tag: _RARE_LINE_END.sub(" ", tag[0]), text)
        text = _RARE_LINE_END.sub("\n", text)
    text = _CONTROLS.sub(" ", text)
    return text if text.isascii() else _SURROGATES.sub("\ufffd", text)
