"""Puts a `Reason` into words. Every move, square and number is read from the reason itself."""

from dataclasses import dataclass

from damka.rules import Board, Color, Move, opponent

from . import grammar
from .grammar import sentence
from .narration import sides
from .phrases import phrase
from .reasons import Reason, texts_of
from .structure import MOST_SPARE_MOVES
from .texts import Language
from .themes import ALL_THEMES

LONGEST_LEAD_IN = 5
"""More half-moves than these are shown on the board, but written out only if they are forced."""
MOST_TRIES = 2
"""How many losing moves a sentence names."""
_KINDS = (
    dict.fromkeys(("fork-lock", "chain-lock", "wing-lock"), "lock")
    | dict.fromkeys(("isolated-outpost", "edge-man", "backward-man"), "weak-man")
    | dict.fromkeys(("breakthrough", "base-man"), "open-wing")
    | {"shot": "later-shot"}
)
"""The themes that share their words for a missed chance."""


@dataclass(frozen=True)
class ReasonTeller:
    board: Board
    """Before the move."""
    reason: Reason
    language: Language
    you: Color | None

    @property
    def is_missed(self) -> bool:
        return self.reason.missed

    def headline(self) -> str:
        """The cause's name, the way to it, and what stands on the board there."""
        name = ALL_THEMES[self.reason.theme].name[self.language]
        told = sentence(self._say("named", theme=name, story=self._led_in(self._fact())))
        shows_tries = (
            self.reason.theme in ("zugzwang", "cramped", "opposition") and self.reason.tries
        )
        return f"{told} {self._tries()}" if shows_tries else told

    def prize(self) -> str:
        """What the better move would have done, as an infinitive that does not give it away."""
        theme = self.reason.theme
        return self._say(f"missed-{_KINDS.get(theme, theme)}")

    def _led_in(self, fact: str) -> str:
        lead_in = self.reason.line[1 : self.reason.at]
        if not lead_in:
            return fact
        had_choice = any(not move.captured for move in lead_in[not self.is_missed :: 2])
        if had_choice and len(lead_in) > LONGEST_LEAD_IN:
            count = grammar.moves(len(lead_in) // 2, self.language)
            return self._say("far-off", move=lead_in[0], count=count, fact=fact)
        kind = "for-example" if had_choice else "by-force"
        return self._say(kind, moves=" ".join(texts_of(lead_in)), fact=fact)

    def _fact(self) -> str:
        reason, language = self.reason, self.language
        match reason.theme:
            case "fork-lock" | "chain-lock" | "wing-lock":
                hold = self._say("hold" if len(reason.strong) > 1 else "holds")
                return self._say("lock", holders=hold)
            case "outnumbered" if not reason.counts:
                return self._say("not-worth-saving")
            case "outnumbered" if reason.counts[0]:
                defences, attacks = (grammar.times(count, language) for count in reason.counts)
                return self._say("outnumbered", attacks=attacks, defences=defences)
            case "hidden-shot":
                shot = " ".join(texts_of(reason.line[reason.at + 1 :]))
                kind = "hidden-defence" if reason.weak else "hidden-shot"
                return self._say(kind, move=reason.line[reason.at], shot=shot)
            case "shot":
                return self._say("later-shot", shot=" ".join(texts_of(reason.line[reason.at :])))
            case "cramped":
                (safe,) = reason.counts
                return self._say("cramped", safe=safe, all=safe + len(reason.tries))
            case "king-trap" if reason.counts:
                return self._say("king-hunt", count=grammar.moves(reason.counts[0], language))
            case "threat":
                return self._say("threatens", move="-".join(texts_of(reason.strong)))
            case "open-wing" | "breakthrough":
                return self._say("open-wing", runner=reason.strong[0], crown=reason.strong[-1])
            case "spare-moves":
                own, other = reason.counts
                is_all = other < MOST_SPARE_MOVES
                more = other if is_all else self._say("or-more", count=other)
                return self._say("spare-moves", own=own, other=more)
            case "draw-count":
                kind = "draw-count" if reason.counts[0] else "drawn-by-rule"
                return self._say(kind, count=grammar.moves(reason.counts[0], language))
            case theme:
                keys = {"outnumbered": "undefended", "fork": "forked", "king-trap": "king-caught"}
                return self._say(keys.get(theme, theme))

    def _tries(self) -> str:
        """The best of the losing moves, and first those whose refutation can be written in full."""
        tries = sorted(self.reason.tries, key=lambda each: not _is_plain(each))[:MOST_TRIES]
        replies = [texts_of(each[1:] if _is_plain(each) else each[1:2]) for each in tries]
        told = [
            self._say("try", move=each[0], reply=" ".join(reply))
            for each, reply in zip(tries, replies, strict=True)
        ]
        kind = "other-tries" if self.reason.theme == "cramped" else "tries"
        return sentence(self._say(kind, tries="; ".join(told)))

    def _say(self, key: str, **values: object) -> str:
        reason, mover = self.reason, self.board.turn
        hero, victim = sides(mover if reason.missed else opponent(mover), self.language, self.you)
        known = {
            "hero": hero,
            "victim": victim,
            "man": next(iter(reason.weak), ""),
            "weak": grammar.listed(reason.weak, self.language),
            "strong": grammar.listed(reason.strong, self.language),
        }
        return phrase(key, self.language, **known | values)


def _is_plain(attempt: tuple[Move, ...]) -> bool:
    """Whether a move's refutation is short, and leaves the victim nothing but captures."""
    return len(attempt) <= LONGEST_LEAD_IN + 1 and all(move.captured for move in attempt[2::2])
