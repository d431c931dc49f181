"""Reading the text of one game into a record."""

import re
from collections.abc import Callable

from . import limits, syntax
from .errors import PdnError
from .record import Entry, Line, Record, joined
from .tags import tag_name
from .window import Window

Token = re.Match[str]
_FORCED = 7
"""The glyph of a forced move."""
_ESCAPE = re.compile(r'\\(["\\])')
_MAX_MARK = 16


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
        self._number: Token | None = None
        """A move number whose move has not come yet."""
        self._doubtful: Entry | None = None
        """A word where a move should be: a bad move if the line goes on, else a comment."""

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
            self._finish(start)
            window.at = max(start, self._origin + 1)
            window.seek(syntax.NEXT_GAME)
        return record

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
        if record.main.entries or len(self._lines) > 1 or self._repeats_header(name, token):
            self._end_before(token)
        value = _ESCAPE.sub(r"\1", tag[tag.lastindex].replace("\n", " ")).strip()
        if value or name not in record.tags:
            record.tags[name] = value
            record.tag_starts[name] = tag.start() - self._origin
        self._window.at = tag.end()

    def _repeats_header(self, name: str, token: Token) -> bool:
        """Whether a tag begins the next game, after one that had nothing but tags."""
        tags = self._record.tags
        if name not in tags:
            return False
        return _after_blank_line(token) or (len(tags) > 1 and name == next(iter(tags)))

    def _on_bracket(self, token: Token) -> None:
        tag = syntax.TAG.fullmatch(token["bracket"])
        if tag and tag.lastindex and self._record.tags and not self._record.main.entries:
            self._record.tags.setdefault(tag_name(tag[1]), tag[tag.lastindex].strip())
        else:
            self._notes.append(token["bracket"])

    def _on_move(self, token: Token) -> None:
        number = token["numbered"]
        if number and len(number) < 3 and int(number) == 1 and self._starts_again(token):
            self._end_before(token)
        self._add(token["move"], token.start("numbered" if number else "move"), number)

    def _starts_again(self, token: Token) -> bool:
        """Whether move 1 begins the next game, after one that has no terminator."""
        at_line_start = "\n" in self._text[token.start() : token.start("numbered")]
        enough = 1 if self._record.has_prose and not self._record.tags else 2
        return at_line_start and len(self._lines) == 1 and len(self._lines[0].entries) >= enough

    def _add(self, text: str, start: int, number: str | None = None) -> None:
        entry = Entry(text, start - self._origin, number)
        entries = self._lines[-1].entries
        if self._number or self._notes or self._doubtful:
            self._introduce(entry)
        if len(entries) > limits.MAX_HALF_MOVES:
            raise limits.too_long()
        entries.append(entry)
        self._notes_lead = False

    def _introduce(self, entry: Entry) -> None:
        """Give a move what was waiting for it."""
        if self._doubtful and entry.number is None and self._number is None:
            self._doubtful = None
        if self._doubtful:
            self._lines[-1].entries.append(self._doubtful)
        if self._number and entry.number is None:
            entry.number = re.split("[^0-9]", self._number["number"])[0]
            entry.start = self._number.start("number") - self._origin
        if self._notes_lead and (len(self._lines) > 1 or self._lines[0].entries):
            entry.comment_before, self._notes = joined(*self._notes), []
        self._settle_notes()
        self._number = self._doubtful = None

    def _settle_notes(self) -> None:
        """Give the waiting comments to the last move."""
        if self._notes:
            entries = self._lines[-1].entries
            owner = entries[-1] if entries else self._record
            owner.comment, self._notes = joined(owner.comment, *self._notes), []

    def _on_number(self, token: Token) -> None:
        if token["number"].strip(".) \n") == "1" and _after_blank_line(token):
            self._end_if_stray(token.start("number"))
        self._number = token

    def _on_setup(self, token: Token) -> None:
        if self._record.main.entries or len(self._lines) > 1:
            self._add(token["setup"], token.start("setup"))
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
        self._notes.append(self._text[token.end() : end].strip())
        self._window.at = end + 1

    def _on_remark(self, token: Token) -> None:
        self._notes.append(token["remark"].lstrip(";").strip())

    def _on_time(self, token: Token) -> None:
        self._notes.append(token["time"])

    def _on_filler(self, token: Token) -> None:
        """Dots or dashes for moves that were not written down, or the remains of a web page."""

    def _on_open(self, token: Token) -> None:
        if len(self._lines) > limits.MAX_NESTING:
            raise limits.too_deep()
        if not self._notes_lead or len(self._lines) == 1 or self._lines[-1].entries:
            self._settle_notes()
        self._lines.append(Line(token.end() - self._origin))
        self._notes_lead, self._number, self._doubtful = True, None, None

    def _on_close(self, token: Token) -> None:
        if len(self._lines) > 1:
            self._close_variation(token.start("close"))

    def _close_variation(self, end: int) -> None:
        if self._lines[-1].entries:
            self._settle_notes()
        line = self._lines.pop()
        line.end = end - self._origin
        entries = self._lines[-1].entries
        self._number = self._doubtful = None
        self._notes_lead = bool(line.entries) or not entries
        if line.entries and entries:
            entries[-1].variations += (line,)
        elif line.entries:
            self._notes = [f"({self._text[self._origin + line.start : end].strip()})"]
        elif text := joined(*self._notes):
            self._notes = [f"({text})"]

    def _on_star(self, token: Token) -> None:
        on_a_move = token.start() == token.start("star") and self._lines[-1].entries
        if on_a_move and syntax.AFTER_FORCED_MOVE.match(self._text, token.end()):
            self._add_nag(_FORCED)
        elif len(self._lines) == 1:
            self._record.ending = "*"
            raise _GameOver

    def _on_result(self, token: Token) -> None:
        if len(self._lines) > 1:
            self._notes.append(token["result"])
        else:
            self._record.ending = token["result"]
            raise _GameOver

    def _on_word(self, token: Token) -> None:
        word, start = token["word"].rstrip(","), token.start("word")
        entries = self._lines[-1].entries
        if re.fullmatch("[0-9]{4}", word) and (
            self._number or (entries and " " in entries[-1].text)
        ):
            self._add(f"{word[:2]} {word[2:]}", start)
            return
        self._record.has_prose = True
        self._end_at_stray_line(token)
        if syntax.LIKE_A_MOVE.fullmatch(word) or (self._number and re.search("[0-9]", word)):
            self._add(word, start)
            return
        if self._number and not self._doubtful and re.search(r"\w", word):
            self._doubtful = Entry(word, self._number.start("number") - self._origin)
        self._notes.append(token["word"])

    def _end_at_stray_line(self, token: Token) -> None:
        """End a game that has no terminator, if this word begins a line of text after it."""
        start = token.start("word")
        if self._number or "\n" not in self._text[token.start() : start]:
            return
        if _after_blank_line(token):
            self._end_if_stray(start)
        line = self._text[start : start + 500].partition("\n")[0]
        unsure = syntax.LIKE_A_MOVE.match(line) or syntax.ENDS_IN_RESULT.search(line) or "{" in line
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


def _after_blank_line(token: Token) -> bool:
    return token[0].count("\n") > 1


_HANDLERS: dict[str, Callable[[Parser, Token], None]] = {
    kind: getattr(Parser, f"_on_{kind}") for kind in syntax.TOKEN.groupindex if kind != "numbered"
}
