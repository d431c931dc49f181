"""Reading the text of one game into a record."""

import re
from collections.abc import Callable

from . import limits, prose, syntax
from .errors import PdnError
from .record import Entry, Line, Record, excerpt, joined
from .tags import tag_name
from .window import Window

Token = re.Match[str]
_FORCED = 7
"""The glyph of a forced move."""
_ESCAPE = re.compile(r'\\(["\\])')
_MAX_MARK = 16
_BRACES = str.maketrans("｛｝", "{}")
"""The writer spells the braces inside a comment like this, since PDN allows none."""


class _GameOver(Exception):  # noqa: N818 (it is no error)
    """The game's text ends at the cursor."""


class Parser:
    """Reads one game from a window's cursor, and leaves the cursor after it.

    Each kind of token has a method of its name. Text that is not a move is kept as a comment.
    """

    def __init__(self, window: Window) -> None:
        self._window = window
        self._text = window.text
        self._origin = window.at
        self._record = Record(window.line())
        self._lines = [self._record.main]
        self._notes: list[str] = []
        """Comments that wait to be given to the move before them or the move after."""
        self._notes_lead = True
        """Whether they go to the move after, as at the start or the end of a variation."""
        self._words: list[str] = []
        """The loose words since the last move."""
        self._loose: Token | None = None
        """What stands directly after the last move and may be a mistyped one."""
        self._has_times = False
        self._position: Token | None = None
        """A start position that stands outside the tags."""
        self._early: list[Line] = []
        """Variations that stand before the first move."""
        self._number: Token | None = None
        """A move number whose move has not come yet."""
        self._doubtful: Entry | None = None
        """A word after a move number. It is a bad move if a move follows, and else a comment."""

    def record(self) -> Record:
        window, record = self._window, self._record
        limit = self._origin + limits.MAX_GAME_CHARS
        start = window.at
        try:
            while True:
                token = syntax.TOKEN.match(self._text, window.at)
                assert token
                assert token.lastgroup
                start, window.at = window.at, token.end()
                if start > limit:
                    raise limits.too_much_text()
                _HANDLERS[token.lastgroup](self, token)
        except _GameOver:
            self._finish(start)
        except PdnError as error:
            record.fault = (window.at - self._origin, error)
            if error.code == "unclosed-comment":
                self._keep_rest_of_game()
            self._finish(start)
            window.at = max(start, self._origin + 1)
            window.seek(syntax.NEXT_GAME)
        return record

    def _keep_rest_of_game(self) -> None:
        start = self._window.at
        next_game = self._window.ahead(syntax.NEXT_GAME, start)
        end = next_game.start() if next_game else len(self._text)
        self._notes.append(self._text[start : min(end, start + limits.MAX_GAME_CHARS // 2)].strip())

    def _finish(self, end: int) -> None:
        record = self._record
        record.text = self._text[self._origin : max(end, self._window.at)]
        if len(self._lines) > 1 and not record.fault:
            error = PdnError("a variation is never closed: ) is missing", "unclosed-variation")
            record.fault = (self._lines[-1].start, error)
        while len(self._lines) > 1:
            self._close_variation(end)
        self._settle_notes()
        record.main.end = end - self._origin
        if self._early and not record.main.entries:
            record.main = self._early.pop(0)
        if self._early:
            record.main.entries[0].variations += tuple(self._early)
        prose.split_variations(record, record.main)
        prose.separate_remarks(record)
        self._doubt_loose_end()
        if self._position:
            self._take_position(self._position)

    def _doubt_loose_end(self) -> None:
        if token := self._loose:
            self._record.doubt(self._offset(token), "not-a-move", text=token[0].strip())

    def _take_position(self, token: Token) -> None:
        record = self._record
        fen = token["fen"] or prose.listed_position(record, token["position"])
        record.tags["FEN"], record.tag_starts["FEN"] = " ".join(fen.split()), self._offset(token)
        if not token["fen"] and "K" in fen:
            record.doubt(self._offset(token), "position-in-words", fen=fen)

    def _offset(self, token: Token) -> int:
        """Where a token begins in the record's text."""
        return token.start(token.lastgroup or 0) - self._origin

    def _end_before(self, token: Token) -> None:
        self._window.at = token.start()
        raise _GameOver

    def _on_end(self, token: Token) -> None:
        if not self._window.is_last:
            self._end_before(token)
        raise _GameOver

    def _on_tag(self, token: Token) -> None:
        record = self._record
        tag = syntax.TAG.match(self._text, token.start("tag"))
        assert tag
        assert tag.lastindex
        name = tag_name(tag[1])
        has_moves = record.main.entries or len(self._lines) > 1
        if has_moves and '"' not in tag[0] and not _starts_line(token):
            self._notes.append(tag[0])
        elif has_moves or self._repeats_header(name, token):
            self._end_before(token)
        else:
            self._set_tag(name, tag, tag.start())
        self._window.at = tag.end()

    def _set_tag(self, name: str, tag: re.Match[str], start: int) -> None:
        record = self._record
        value = _ESCAPE.sub(r"\1", tag[tag.lastindex or 0].replace("\n", " ")).strip()
        if tag.lastindex == syntax.TAG.groups:
            value = re.sub(r"^['‘’](.*)['‘’]$|\"$", r"\1", value)
        old = record.tags.get(name)
        if value and old and old != value:
            record.doubt(start - self._origin, "tag-twice", name=name, text=excerpt(old))
        if value or old is None:
            record.tags[name], record.tag_starts[name] = value, start - self._origin

    def _repeats_header(self, name: str, token: Token) -> bool:
        """Whether a tag begins the next game, after one that had nothing but tags."""
        tags = self._record.tags
        if name not in tags:
            return False
        return _after_blank_line(token) or (len(tags) > 1 and name == next(iter(tags)))

    def _on_bracket(self, token: Token) -> None:
        tag = syntax.TAG.fullmatch(token["bracket"])
        tags = self._record.tags
        if tag and tags and not self._record.main.entries and tag_name(tag[1]) not in tags:
            self._set_tag(tag_name(tag[1]), tag, token.start("bracket"))
        else:
            self._notes.append(token["bracket"])

    def _on_position(self, token: Token) -> None:
        """A position above the moves is their start, and one among them is only a diagram."""
        record = self._record
        if len(self._lines) > 1 or (record.main.entries and self._moves_go_on(token.end())):
            self._notes.append(token["position"])
        elif record.main.entries or self._position:
            self._end_before(token)
        elif record.tags.get("FEN"):
            self._notes.append(token["position"])
            record.doubt(self._offset(token), "position-ignored", text=excerpt(token["position"]))
        else:
            self._position = token

    def _moves_go_on(self, start: int) -> bool:
        """Whether the next move number in the text is one that this game has got to."""
        later = self._window.ahead(syntax.NUMBERED_MOVE_OR_HEADER, start)
        if not (later and later["number"]):
            return False
        entries = self._record.main.entries
        last = next((entry.number for entry in reversed(entries[-20:]) if entry.number), 0)
        return int(later["number"]) in ((max(2, last), last + 1) if entries else (1,))

    def _on_move(self, token: Token) -> None:
        numbered = token["numbered"]
        entry = self._entry(token["move"], token.start("move"), token.end("move"))
        if numbered:
            _give_number(entry, numbered, token.start("numbered") - self._origin)
            if entry.number == 1 and not entry.is_black and self._starts_again(token):
                self._end_before(token)
        self._add(entry)

    def _starts_again(self, token: Token) -> bool:
        """Whether move 1 begins the next game, after one that has no terminator."""
        record, entries = self._record, self._lines[0].entries
        if len(self._lines) > 1 or not entries or (record.tags and entries[0].number is None):
            return False
        if not _starts_line(token):
            return len(entries) > 2 and not record.has_prose
        return (
            len(entries) > 1 or _after_blank_line(token) or (record.has_prose and not record.tags)
        )

    def _entry(self, text: str, start: int, end: int) -> Entry:
        return Entry(text, start - self._origin, end=end - self._origin)

    def _add(self, entry: Entry) -> None:
        entries = self._lines[-1].entries
        if self._number or self._notes or self._doubtful:
            self._introduce(entry)
        if len(entries) > limits.MAX_HALF_MOVES:
            raise limits.too_long()
        entries.append(entry)
        self._notes_lead, self._loose = False, None

    def _introduce(self, entry: Entry) -> None:
        """Give a move the number, the words and the comments that were waiting for it."""
        if self._doubtful and not self._words[1:]:
            self._lines[-1].entries.append(self._doubtful)
        elif self._words:
            entry.words = " ".join(self._words[-30:])
        if self._number and entry.number is None:
            _give_number(entry, self._number["number"], self._offset(self._number))
        if self._notes_lead and (len(self._lines) > 1 or self._lines[0].entries):
            entry.comment_before, self._notes = joined(*self._notes), []
        self._settle_notes()
        self._number, self._doubtful, self._words = None, None, []

    def _settle_notes(self) -> None:
        """Give the waiting comments to the last move."""
        if self._notes:
            entries = self._lines[-1].entries
            owner = entries[-1] if entries else self._record
            owner.comment, self._notes = joined(owner.comment, *self._notes), []

    def _on_number(self, token: Token) -> None:
        if token["number"].strip(".) \n") == "1" and _after_blank_line(token):
            self._end_if_stray(token.start("number"))
        if self._words and not syntax.STARTS_WITH_A_MOVE.match(self._text, token.end()):
            # A sentence may end in a number.
            self._words.append(token["number"].strip())
            self._notes.append(self._words[-1])
        else:
            self._number = token

    def _on_setup(self, token: Token) -> None:
        if self._record.main.entries or len(self._lines) > 1:
            self._add(self._entry(token["setup"], *token.span("setup")))
        else:
            self._record.tags["FEN"] = token["setup"].split('"')[1]
            self._record.tag_starts["FEN"] = token.start("setup") - self._origin

    def _on_mark(self, token: Token) -> None:
        entries = self._lines[-1].entries
        if not entries or self._number:
            return
        mark = entries[-1].mark + token["mark"]
        if entries[-1].mark:
            mark = re.sub("[()]", "", mark)[:_MAX_MARK]
        entries[-1].mark = mark

    def _on_nag(self, token: Token) -> None:
        self._add_nag(int(token["nag"][1:]))

    def _add_nag(self, nag: int) -> None:
        entries = self._lines[-1].entries
        if entries and len(entries[-1].nags) < _MAX_MARK:
            entries[-1].nags += (nag,)
        else:
            self._notes.append(f"${nag}")

    def _on_brace(self, token: Token) -> None:
        end = self._window.comment_end(token.start("brace"))
        if end is None:
            if not self._window.is_last and not self._window.ahead(syntax.HEADER, token.end()):
                raise limits.too_much_text()
            raise PdnError("a comment is never closed: } is missing", "unclosed-comment")
        if end > self._origin + limits.MAX_GAME_CHARS:
            raise limits.too_much_text()
        comment = self._text[token.end() : end].strip()
        if comment.count("{") > comment.count("}"):
            self._record.doubt(self._offset(token), "lone-bracket", bracket="{")
        self._notes.append(comment.translate(_BRACES))
        self._window.at = end + 1

    def _on_remark(self, token: Token) -> None:
        self._notes.append(token["remark"].lstrip(";").strip())

    def _on_time(self, token: Token) -> None:
        if self._number and not self._words:
            self._add(self._entry(token["time"], *token.span("time")))
            return
        # A game has clock times after many moves, so a single one may be a mistyped move.
        self._loose = None if self._has_times else self._loose
        if not self._has_times:
            self._note_loose_end(token)
        self._has_times = True
        self._notes.append(token["time"])

    def _note_loose_end(self, token: Token) -> None:
        is_due = len(self._lines) == 1 and self._lines[0].entries and not self._words
        if is_due and syntax.ALMOST_A_MOVE.fullmatch(token[0].strip()):
            self._loose = token

    def _on_filler(self, token: Token) -> None:
        """Dots or dashes for moves that were not written down, or punctuation."""
        if "}" in token["filler"]:
            self._record.doubt(self._offset(token), "lone-bracket", bracket="}")

    def _on_markup(self, token: Token) -> None:
        """It is passed over."""

    def _on_open(self, token: Token) -> None:
        if len(self._lines) > limits.MAX_NESTING:
            raise limits.too_deep()
        if not self._notes_lead or len(self._lines) == 1 or self._lines[-1].entries:
            self._settle_notes()
        self._lines.append(Line(token.end() - self._origin))
        self._notes_lead, self._number, self._doubtful, self._words = True, None, None, []

    def _on_close(self, token: Token) -> None:
        if len(self._lines) > 1:
            self._close_variation(token.start("close"))
        elif self._lines[0].entries and not self._words:
            self._record.doubt(self._offset(token), "lone-bracket", bracket=")")

    def _close_variation(self, end: int) -> None:
        if self._lines[-1].entries:
            self._settle_notes()
        line = self._lines.pop()
        line.end = end - self._origin
        entries = self._lines[-1].entries
        self._number, self._doubtful, self._words = None, None, []
        self._notes_lead = bool(line.entries) or not entries
        if line.entries and entries:
            entries[-1].variations += (line,)
        elif line.is_bare_move and not self._moves_go_on(end):
            # Dutch books put Black's moves in brackets, and here Black begins.
            entries += line.entries
        elif line.entries and len(self._lines) == 1 and line.entries[0].number:
            self._early.append(line)
        elif line.entries:
            self._notes = [f"({self._text[self._origin + line.start : end].strip()})"]
        elif text := joined(*self._notes):
            self._notes = [f"({text})"]

    def _on_star(self, token: Token) -> None:
        on_a_move = token.start() == token.start("star") and self._lines[-1].entries
        in_game = self._lines[0].entries and syntax.MOVE_ON_THIS_LINE.match(self._text, token.end())
        if (on_a_move and syntax.AFTER_FORCED_MOVE.match(self._text, token.end())) or (
            in_game and self._moves_go_on(token.end())
        ):
            self._add_nag(_FORCED)
        elif len(self._lines) == 1:
            self._record.ending = self._record.ending or "*"
            raise _GameOver

    def _on_result(self, token: Token) -> None:
        """A score ends the game, unless it stands in a remark and the moves go on after it."""
        result = token["result"]
        in_remark = (self._words and not _starts_line(token)) or result[0] == "("
        if len(self._lines) > 1 or (in_remark and self._moves_go_on(token.end())):
            self._notes.append(result)
            if len(self._lines) == 1 and prose.is_ending(self._words, self._lines[0]):
                self._record.ending = result.strip("()")
        else:
            self._record.ending = result.strip("()")
            raise _GameOver

    def _on_word(self, token: Token) -> None:
        word = token["word"].rstrip(",")
        entries = self._lines[-1].entries
        if re.fullmatch("[0-9]{4}", word) and (
            self._number or (entries and " " in entries[-1].text and not self._words)
        ):
            self._add(self._entry(f"{word[:2]} {word[2:]}", *token.span("word")))
            return
        self._end_at_stray_line(token)
        is_due = self._number and not self._words
        if syntax.LIKE_A_MOVE.fullmatch(word) or (is_due and re.search("[0-9]", word)):
            self._add(self._entry(word, *token.span("word")))
            return
        self._record.has_prose = True
        self._note_loose_end(token)
        if self._number and is_due and re.search(r"\w", word):
            self._doubtful = Entry(word, self._offset(self._number), end=token.end() - self._origin)
        if re.search(r"[^\W\d]{2}", word) or word.isalpha():
            self._words.append(word)
        self._notes.append(token["word"])

    def _end_at_stray_line(self, token: Token) -> None:
        """End a game that has no terminator, if this word begins a line of text after it."""
        start = token.start("word")
        if self._number or "\n" not in self._text[token.start() : start]:
            return
        if _after_blank_line(token):
            self._end_if_stray(start)
        line = self._text[start : start + 500].partition("\n")[0]
        if (inner := syntax.GAME_START.search(line)) and inner.lastgroup in ("tag", "first"):
            self._end_if_stray(start)
        unsure = (
            syntax.LIKE_A_MOVE.match(line)
            or syntax.ALMOST_A_MOVE.fullmatch(line)
            or syntax.ENDS_IN_RESULT.search(line)
            or syntax.STARTS_WITH_A_MOVE.match(self._text, start + len(line))
            or "{" in line
        )
        if not unsure and self._has_no_more_moves(start) and self._lines[0].entries[0].number:
            self._notes.append(line.strip())
            self._window.at = start + len(line)
            raise _GameOver

    def _end_if_stray(self, start: int) -> None:
        if self._has_no_more_moves(start):
            self._window.at = start
            raise _GameOver

    def _has_no_more_moves(self, start: int) -> bool:
        if len(self._lines) > 1 or not self._lines[0].entries:
            return False
        later = self._window.ahead(syntax.NUMBERED_MOVE_OR_HEADER, start)
        return not (later and later["number"] and int(later["number"]) != 1)


def _give_number(entry: Entry, text: str, start: int) -> None:
    """Give an entry the number in a text such as `12...`, where a letter may stand for 1 or 3."""
    digits = text.rstrip(".…) \t\n")
    entry.number = int(digits) if digits.isdecimal() else _typed_number(digits)
    entry.is_black, entry.start = "…" in text or text.count(".") > 1, start


def _typed_number(text: str) -> int:
    return int(re.sub("[^0-9]", "", text) or (3 if text[0] == "З" else 1))


def _starts_line(token: Token) -> bool:
    return "\n" in token[0].removesuffix(token[0].lstrip())


def _after_blank_line(token: Token) -> bool:
    return token[0].count("\n") > 1


_HANDLERS: dict[str, Callable[[Parser, Token], None]] = {
    name.removeprefix("_on_"): method for name, method in vars(Parser).items() if "_on_" in name
}
"""By the names of the groups in `syntax.TOKEN`."""
