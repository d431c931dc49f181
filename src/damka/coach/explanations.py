"""Chooses what to say about a verdict."""

from typing import TYPE_CHECKING

from . import grammar
from .grades import ERRORS
from .grammar import sentence
from .lines import Variation
from .named_shots import NAMED_SHOTS
from .narration import Narrator, sides
from .patterns import ignores_attack, is_sacrifice
from .phrases import phrase
from .reason_words import ReasonTeller
from .texts import Language
from .themes import THEMES

if TYPE_CHECKING:
    from .verdict import Verdict

# The winning chances that part the words for a position.
LOST, WORSE, BETTER, WON = 0.08, 0.40, 0.60, 0.92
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
        self.reason = verdict.reason and ReasonTeller(board, verdict.reason, language, you)
        self.you = you

    def explanation(self) -> list[str]:
        verdict = self.verdict
        if verdict.shot == "found":
            return [self._say("found"), self.better.headline()]
        if verdict.grade not in ERRORS:
            return [self._say(self._praise()), self._merit()]
        if self.reason and self.reason.is_missed:
            why = [self._say("missed-chance", prize=self.reason.prize())]
        elif self.reason:
            why = [self.reason.headline(), self._missed_too()]
        elif verdict.punished:
            why = self._punishment()
        elif verdict.shot:
            why = self._missed_chance()
        else:
            return self._assessment()
        return [*why, self._change()]

    def advice(self) -> list[str]:
        if self.verdict.grade in ("best", "forced"):
            return []
        better = self._say("better", move=self.verdict.best)
        if self.reason and self.reason.is_missed:
            return [better, self.reason.headline()]
        return [better, self.better.headline()] if self.verdict.shot else [better]

    def _praise(self) -> str:
        verdict = self.verdict
        if verdict.decided:
            return "already-lost" if verdict.chances_after < 0.5 else "still-won"
        return "only-move" if verdict.clear and verdict.grade == "best" else verdict.grade

    def _merit(self) -> str:
        if (merit := self.verdict.merit) is None:
            return ""
        start = merit.start(self.verdict.board(), self.verdict.move)
        prize = Narrator(Variation.of(start, merit.threat), self.language, self.you).prize()
        return self._say(merit.kind, move=merit.threat[0], prize=prize)

    def _change(self) -> str:
        """What has become of the position, if it takes another word now."""
        chances = self.verdict.chances_before, self.verdict.chances_after
        if exact := {(1.0, 0.5): "win-to-draw", (0.5, 0.0): "draw-to-loss"}.get(chances):
            return self._say(exact)
        before, after = (phrase(_standing(each), self.language) for each in chances)
        return "" if before == after else self._say("turns", before=before, after=after)

    def _punishment(self) -> list[str]:
        if self.verdict.move.captured:
            taken = grammar.pieces(self.played.steps[0].haul, self.language)
            story = self._say("took-but", taken=taken, story=self.refutation.story())
            if self.played.gain.worth >= 0 and not self.refutation.line.gain.wins:
                return [story, self._say("other-capture")]
        elif self.verdict.cause == "hanging" and self.refutation.line.steps[0].haul.men:
            kind = "left-hanging" if ignores_attack(self.played) else "hung"
            story = self._say(kind, story=self.refutation.story())
        else:
            story = self.refutation.headline()
        return [story, self._missed_too() or self.refutation.rule()]

    def _missed_too(self) -> str:
        return self._say("missed-too", prize=self.better.prize()) if self.verdict.shot else ""

    def _missed_chance(self) -> list[str]:
        kind = "missed-shot" if is_sacrifice(self.better.line) else "missed-chance"
        themes = [theme for theme in self.verdict.themes if theme not in _SAID_ALREADY]
        themes.sort(key=lambda theme: theme not in NAMED_SHOTS)
        names = [(THEMES | NAMED_SHOTS)[theme].name[self.language] for theme in themes]
        idea = self._say("idea", theme=grammar.in_mid_sentence(names[0])) if names else ""
        return [self._say(kind, prize=self.better.prize()), idea]

    def _assessment(self) -> list[str]:
        """All that is known of an error with no cause found: how the position has changed."""
        verdict = self.verdict
        if not verdict.refutation:
            return [self._say("drawn")]
        change = _assessed(verdict.chances_before, verdict.chances_after)
        # A capture that the move has forced says nothing until the exchange is over.
        reply = self.refutation.line.until_rest(1) if verdict.refutation[0].captured else None
        moves = reply.moves if reply else verdict.refutation[:1]
        return [self._say(change, move=" ".join(map(str, moves))), self._say("deep")]

    def _say(self, key: str, **values: object) -> str:
        return sentence(phrase(key, self.language, side=self.side, other=self.other, **values))


def _standing(chances: float) -> str:
    if not LOST <= chances <= WON:
        return "won" if chances > WON else "lost"
    return "better-one" if chances > BETTER else "worse-one" if chances < WORSE else "level"


def _assessed(before: float, after: float) -> str:
    if after == 0:
        return "now-lost-by-force"
    if after < LOST:
        return "now-lost"
    if after < WORSE:
        return "still-worse" if before < WORSE else "now-worse"
    if after <= BETTER:
        return "now-level" if before > BETTER else "still-level"
    return "still-better"
