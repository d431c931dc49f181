"""The tokens of PDN as people save it.

These patterns only find where a move begins and ends: the rules say what it means. Repeats are
possessive or bounded, so that no text takes more than linear time.
"""

import re

_SPACE = r"[^\S\n]"
_GAP = rf"{_SPACE}{{0,8}}+(?:\n{_SPACE}{{0,8}}+)?+"
_DASHES = r"\-‐‑‒–—―−﹣－"
_TAKES = "xX:×хХ"
_SIGN = f"[{_DASHES}{_TAKES}]{{1,2}}+"
_FIRST_SIGN = f"{_GAP}{_SIGN}{_GAP}"
# A dash after a space, once a move has two squares, stands between moves: "32-28 - 19-23".
_LATER_SIGN = f"(?:{_SIGN}|{_GAP}[{_TAKES}]){_GAP}"
_SPACED_DASH = f"{_SPACE}[{_DASHES}]{_SPACE}"

_NUMBER = "[0-9]{1,3}+"
_NUMERIC = (
    rf"{_NUMBER}(?:{_SPACED_DASH}{_NUMBER}(?![.]|{_SIGN})){{2,24}}+"
    rf"|{_NUMBER}{_FIRST_SIGN}{_NUMBER}(?:{_SIGN}{_NUMBER}|{_LATER_SIGN}{_NUMBER}(?!\.)){{0,24}}+"
)
_FILE = "[a-hA-HасеАСЕ]"
_SQUARE = rf"{_FILE}{_SPACE}?[0-9]"
_LANDING = rf"(?:{_FILE}{_SIGN}){{0,12}}+{_SQUARE}"
_ALGEBRAIC = (
    rf"(?:{_SQUARE}|{_FILE})(?:{_FIRST_SIGN}{_LANDING}|{_FILE}[0-9])"
    rf"(?:{_LATER_SIGN}{_LANDING}|{_FILE}[0-9]){{0,24}}+"
)
_UNSIGNED = rf"(?:{_FILE}[1-8]{_SPACE}{_FILE}[1-8]|{_NUMBER}{_SPACE}{_NUMBER})(?!\.|{_GAP}{_SIGN})"

_TO = f"{_SPACE}{{0,2}}[{_DASHES}:]{_SPACE}{{0,2}}"
_HALF = "(?:1/2|½|0[.,]5)"
_ONE_AND_A_HALF = "1(?: ?1/2| ?½|[.,]5)"
_RESULT = (
    f"(?:{_ONE_AND_A_HALF}{_TO}{_HALF}|{_HALF}{_TO}(?:{_ONE_AND_A_HALF}|{_HALF})"
    rf"|1\+{_TO}1-|1-{_TO}1\+|(?:[012]|10){_TO}0|0{_TO}(?:10|[12])|1{_TO}1)(?![0-9]|{_SIGN}[0-9])"
)
_MOVE = rf"(?!{_RESULT})(?:{_NUMERIC}|{_ALGEBRAIC}|{_UNSIGNED})(?!\w|{_SIGN}\w)"
_DOTS = rf"{_SPACE}?[.…][.…\s]{{0,16}}+"
_MOVE_NUMBER = "[0-9]{1,5}+"
_TIME = r"[0-9]{1,3}(?:[.:][0-9]{2}){1,2}"
_SETUP = rf'/{_SPACE}?FEN{_SPACE}?"[^"/\n]{{0,2000}}+"{_SPACE}?/'
_HTML = r"</?[a-zA-Z][^<>\n]{0,500}+>|&nbsp;"

MARK = r"[!?]{1,16}|\([!?]{1,16}\)"
NAG = r"\$[0-9]{1,9}"
TAG_NAME = r"[^\W\d_][\w.-]{0,255}+"

_OPENING_QUOTE = '["“„«]'
_CLOSING_QUOTE = '["”“»]'
_TAG_START = rf"\[{_SPACE}*+{TAG_NAME}{_SPACE}*+{_OPENING_QUOTE}"
TAG = re.compile(
    rf"\[{_SPACE}*+({TAG_NAME}){_SPACE}*+(?:{_OPENING_QUOTE}(?:"
    rf'((?:[^"\\\n]|\\.)*+)"\s*+\]'  # by the standard
    rf"|(.*?){_CLOSING_QUOTE}{_SPACE}*+\]"  # with quotes or a last backslash not escaped
    rf'|([^"\[]*+)"{_SPACE}*+\]'  # over several lines
    rf'|(.*?)"?\]?$'  # not closed
    rf")|({_SPACE}*+[^\]\[\n]*+)\])",  # not quoted
    re.MULTILINE,
)
TAG_START = re.compile(_TAG_START)
HEADER = re.compile(rf"\n{_SPACE}*+{_TAG_START}")
"""A tag at the start of a line."""

TOKEN = re.compile(
    r"[\s,\ufeff]*+(?:"
    rf"(?:(?P<numbered>{_MOVE_NUMBER}){_DOTS})?(?P<move>{_MOVE})"
    rf"|(?P<result>{_RESULT})"
    rf"|(?P<time>{_TIME}(?![\w{_DASHES}])|\({_TIME}(?: ?[/ -] ?{_TIME})?\))"
    rf"|(?P<number>{_MOVE_NUMBER}(?:{_DOTS}|\)?(?={_GAP}{_MOVE})))"
    rf"|(?P<mark>{MARK})"
    rf"|(?P<nag>{NAG})"
    r"|(?P<brace>\{)|(?P<open>\()|(?P<close>\))|(?P<star>\*)"
    rf"|(?P<tag>{_TAG_START})"
    r"|(?P<bracket>\[[^\[\]\n{}]{0,500}+\])"
    rf"|(?P<setup>{_SETUP})"
    rf"|(?P<remark>(?<!\S)%.*+|;(?!{_GAP}(?:{_MOVE_NUMBER}{_DOTS})?{_MOVE}).*+)"
    rf"|(?P<filler>[.…;}}{_DASHES}]++(?![\w+/])|{_HTML})"
    rf"|(?P<word>\S(?:(?!(?<![0-9]){_MOVE_NUMBER}{_DOTS}{_MOVE})[^\s{{}}()\[<*!?$;])*+)"
    r"|(?P<end>\Z))"
)
"""The next token inside a game, which `lastgroup` names. It always matches."""

_FIRST_MOVE = rf"(?<![\w.])0?1(?:{_DOTS}|\)?{_SPACE}){_MOVE}"
_OPENING_MOVE = rf"(?:{_MOVE_NUMBER}{_DOTS}|{_DOTS}|(?!{_UNSIGNED})){_MOVE}"
GAME_START = re.compile(
    rf"(?P<tag>{_TAG_START}|{_SETUP})|(?P<brace>\{{)|(?P<remark>(?<![^\n])%.*+)"
    rf"|(?:(?<![^\n])|(?<=[*}}])|(?<=-[012])){_SPACE}{{0,80}}+(?P<move>{_OPENING_MOVE})"
    rf"|(?P<first>{_FIRST_MOVE})"
)
"""What ends stray text between games."""

NUMBERED_MOVE_OR_HEADER = re.compile(
    rf"(?<![\w.])(?P<number>{_MOVE_NUMBER}){_DOTS}{_MOVE}|{_TAG_START}"
)
NEXT_GAME = re.compile(rf"\n{_SPACE}*+(?:{_TAG_START}|\n{_FIRST_MOVE})")
AFTER_FORCED_MOVE = re.compile(
    rf"[!?]|\s*+(?:[(){{]|{_RESULT}|\*|(?!0?1{_DOTS})(?:{_MOVE_NUMBER}{_DOTS})?{_MOVE})"
)
"""What shows that a star on a move marks it as forced, and does not end the game."""

ENDS_IN_RESULT = re.compile(rf"(?:{_RESULT}|\*){_SPACE}*$")
LIKE_A_MOVE = re.compile(
    rf"[a-zA-Zасе]?[0-9]{{1,3}}{_SIGN}\S*|\w{{1,3}}{_SIGN}[a-zA-Zасе]?[0-9]\S*"
)
"""A word that is no move, but was surely meant as one."""

_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]")
_SURROGATES = re.compile(r"[\ud800-\udfff]")


def clean(text: str) -> str:
    """Text with one kind of line end, and nothing that a terminal or a database would choke on."""
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    for line_end in "\x85\u2028\u2029":
        text = text.replace(line_end, "\n")
    text = _CONTROLS.sub(" ", text)
    return text if text.isascii() else _SURROGATES.sub("\ufffd", text)
