"""Chooses what to say about a verdict."""

from typing import TYPE_CHECKING

from . import grammar
from .grades import ERRORS
from .grammar import sentence
from .lines import Variation
from .narration import Narrator, sides
from .patterns import is_sacrifice
from .phrases import phrase
from .texts import Language
from .themes import THEMES

if TYPE_CHECKING:
    from .verdict import Verdict

# The winning chances that part the words for a position.
LOST, WORSE, BETTER = 0.15, 0.40, 0.60
# The sentence on a missed chance has these in its own words.
_SAID_ALREADY = ("shot", "breakthrough")


def explain(verdict: "Verdict", language: Language, personal: bool) -> str:
    return " ".join(filter(None, _Explainer(verdict, language, personal).explanation()))


def advise(verdict: "Verdict", language: Language, personal: bool) -> str:
    return " ".join(_Explainer(verdict, language, personal).advice())


class _Explainer:
    def __init__(self, verdict: "Verdict", language: Language, personal: bool) -> None:
        board = verdict.board()
        you = board.turn if personal else None
        self.verdict, self.language = verdict, language
        self.side, self.other = sides(board.turn, language, you)
        self.played = Variation.of(board, [verdict.move, *verdict.refutation])
        self.refutation = Narrator(self.played.after_first(), language, you)
        self.better = Narrator(Variation.of(board, verdict.better), language, you)

    def explanation(self) -> list[str]:
        verdict = self.verdict
        if verdict.shot == "found":
            return [self._say("found"), self.better.headline()]
        if verdict.grade not in ERRORS:
            return [self._say(self._praise())]
        if verdict.punished:
            return self._punishment()
        return self._missed_chance() if verdict.shot else self._assessment()

    def advice(self) -> list[str]:
        if self.verdict.grade in ("best", "forced"):
            return []
        better = self._say("better", move=self.verdict.best)
        return [better, self.better.headline()] if self.verdict.shot else [better]

    def _praise(self) -> str:
        verdict = self.verdict
        if verdict.decided:
            return "already-lost" if verdict.chances_after < 0.5 else "still-won"
        return verdict.grade

    def _punishment(self) -> list[str]:
        if self.verdict.move.captured:
            taken = grammar.pieces(self.played.steps[0].haul, self.language)
            story = self._say("took-but", taken=taken, story=self.refutation.story())
        else:
            story = self.refutation.headline()
        if self.verdict.shot:
            return [story, self._say("missed-too", prize=self.better.prize())]
        return [story, self.refutation.rule()]

    def _missed_chance(self) -> list[str]:
        kind = "missed-shot" if is_sacrifice(self.better.line) else "missed-chance"
        themes = [theme for theme in self.verdict.themes if theme not in _SAID_ALREADY]
        names = [THEMES[theme].name[self.language] for theme in themes]
        idea = self._say("idea", theme=grammar.in_mid_sentence(names[0])) if names else ""
        return [self._say(kind, prize=self.better.prize()), idea]

    def _assessment(self) -> list[str]:
        """All that is known of an error with no tactical point: how the position has changed."""
        verdict = self.verdict
        if not verdict.refutation:
            return [self._say("drawn")]
        change = _change(verdict.chances_before, verdict.chances_after)
        # A capture that the move has forced says nothing until the exchange is over.
        reply = self.refutation.line.until_rest(1) if verdict.refutation[0].captured else None
        moves = reply.moves if reply else verdict.refutation[:1]
        return [self._say(change, move=" ".join(map(str, moves)))]

    def _say(self, key: str, **values: object) -> str:
        return sentence(phrase(key, self.language, side=self.side, other=self.other, **values))


def _change(before: float, after: float) -> str:
    if after == 0:
        return "now-lost-by-force"
    if after < LOST:
        return "now-lost"
    if after < WORSE:
        return "still-worse" if before < WORSE else "now-worse"
    if after <= BETTER:
        return "now-level" if before > BETTER else "still-level"
    return "still-better"
