"""Many simultaneous games against the computer: `python -m tests.load.games --help`."""

import asyncio
import time

from tests.load.measuring import errors, measure, parser_for, spread, watching
from tests.load.players import Player, Tally, dismiss, keep_pace

PACE_SECONDS = 3


def crowd(staged, count, levels, tally, **options):
    return [
        Player(staged.server.url, number, tally, level=levels[number % len(levels)], **options)
        for number in range(count)
    ]


async def play(player, start, end):
    """Arrive as a new guest within the first `PACE_SECONDS`, start a game and move at once."""
    first = start + player.random.uniform(0, PACE_SECONDS)
    await keep_pace(player.take_turn, PACE_SECONDS, first, end)


def verdicts(tally):
    asked = len(tally.graded) + tally.ungraded
    return {
        "verdicts asked for": asked,
        "verdicts that arrived, %": 100 * len(tally.graded) / asked,
        **spread("verdict", tally.graded),
    }


async def run(staged, options):
    tally, usage = Tally(), {}
    players = crowd(staged, options.games, options.levels.split(","), tally, coach=options.coach)
    async with watching(staged, usage):
        start = time.monotonic()
        await asyncio.gather(*(play(each, start, start + options.seconds) for each in players))
        elapsed = time.monotonic() - start
    await dismiss(players)
    return {
        "moves a second": len(tally.answered) / elapsed,
        **spread("game started", tally.started),
        **spread("acknowledged", tally.acknowledged),
        **spread("answered", tally.answered),
        **(verdicts(tally) if options.coach else {}),
        **errors(tally),
        **usage,
    }


def main():
    parser = parser_for("Each player moves every 3 seconds, and every move counts, from the first.")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--levels", default="novice,amateur")
    parser.add_argument("--coach", action="store_true")
    measure(run, parser.parse_args())


if __name__ == "__main__":
    main()
