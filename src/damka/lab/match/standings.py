"""The score of a match so far, from the first entrant's side, as figures and as text."""

import math
from collections import Counter
from typing import Any

from . import statistics
from .pairs import COLORS, Pair
from .statistics import Sprt


class Standings:
    def __init__(self, names: tuple[str, str], sprt: Sprt | None = None) -> None:
        self.names, self.sprt = names, sprt
        self.pairs = [0] * len(statistics.PAIR_SCORES)
        self.wins = self.draws = self.losses = 0
        self._forfeits: tuple[Counter[str], ...] = (Counter(), Counter())
        self._seconds = [0.0, 0.0]
        self._decisions = [0, 0]

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def verdict(self) -> str | None:
        return self.sprt.verdict(self.pairs) if self.sprt else None

    def add(self, pair: Pair) -> None:
        points = 0
        for game, colors in zip(pair.games, COLORS, strict=True):
            self.wins += game.winner == colors[0]
            self.losses += game.winner == colors[1]
            self.draws += game.winner is None
            points += {colors[0]: 2, None: 1, colors[1]: 0}[game.winner]
            for side, color in enumerate(colors):
                self._seconds[side] += game.seconds[color]
                self._decisions[side] += game.decisions[color]
                if game.forfeit is not None and game.winner != color:
                    self._forfeits[side][game.reason] += 1
        self.pairs[points] += 1

    def as_json(self) -> dict[str, Any]:
        """There must be a game. An infinite Elo difference is None."""
        elo = [round(e, 1) if math.isfinite(e) else None for e in statistics.elo(self.pairs)]
        return {
            "games": self.games,
            "wins": self.wins,
            "draws": self.draws,
            "losses": self.losses,
            "pairs": self.pairs,
            "score": round(statistics.mean_score(self.pairs), 4),
            "score_interval": [round(s, 4) for s in statistics.score_interval(self.pairs)],
            "elo": elo[0],
            "elo_interval": elo[1:],
            "sprt": self.sprt and self._sprt_json(self.sprt),
            "players": [self._player_json(side) for side in (0, 1)],
        }

    def brief(self) -> str:
        """One short line, for a progress bar."""
        score = f"+{self.wins} ={self.draws} -{self.losses}"
        if self.sprt and self.games:
            return f"{score}, LLR {self.sprt.log_likelihood_ratio(self.pairs):.2f}"
        return score

    def __str__(self) -> str:
        elo = statistics.elo(self.pairs)
        low, high = statistics.score_interval(self.pairs)
        lines = [
            f"{self.names[0]} against {self.names[1]}",
            f"Games  {self.games}: +{self.wins} ={self.draws} -{self.losses}",
            f"Score  {statistics.mean_score(self.pairs):.1%} (95%: {low:.1%} to {high:.1%})",
            f"Elo    {elo.difference:+.0f} (95%: {elo.low:+.0f} to {elo.high:+.0f})",
            f"Pairs  {', '.join(map(str, self.pairs))} scored 0, 0.5, 1, 1.5, 2",
        ]
        if sprt := self.sprt:
            ratio = f"LLR {sprt.log_likelihood_ratio(self.pairs):.2f} of ±{sprt.bound:.2f}"
            verdict = f"{self.verdict} accepted" if self.verdict else "undecided"
            lines.append(f"SPRT   H0 {sprt.elo0:+g}, H1 {sprt.elo1:+g}: {ratio}, {verdict}")
        return "\n".join([*lines, *map(self._player_line, (0, 1))])

    def _mean_seconds(self, side: int) -> float:
        return self._seconds[side] / max(1, self._decisions[side])

    def _player_line(self, side: int) -> str:
        forfeits = ", ".join(f"{count} by {why}" for why, count in self._forfeits[side].items())
        used = f"{1000 * self._mean_seconds(side):.1f} ms a move"
        return f"{self.names[side]}: {used}, forfeits: {forfeits or 'none'}"

    def _player_json(self, side: int) -> dict[str, Any]:
        return {
            "name": self.names[side],
            "move_seconds": round(self._mean_seconds(side), 6),
            "forfeits": dict(self._forfeits[side]),
        }

    def _sprt_json(self, sprt: Sprt) -> dict[str, Any]:
        return {
            "elo0": sprt.elo0,
            "elo1": sprt.elo1,
            "llr": round(sprt.log_likelihood_ratio(self.pairs), 3),
            "bound": round(sprt.bound, 3),
            "verdict": self.verdict,
        }
