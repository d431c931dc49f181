"""A class at coached games and puzzles together: `python -m tests.load.classroom --help`."""

import asyncio
import json
import random
import time

from tests.load.games import PACE_SECONDS, crowd, play, verdicts
from tests.load.measuring import errors, measure, parser_for, spread, watching
from tests.load.players import Tally, dismiss, keep_pace

PUZZLE_SECONDS = 4


def solutions_of(checkout):
    """Each puzzle's right line. They are read from the files, since asking would fail a puzzle."""
    files = (checkout / "src/damka/learn/content/puzzles").glob("*.jsonl")
    puzzles = (json.loads(line) for file in files for line in file.read_bytes().splitlines())
    return {puzzle["id"]: puzzle["solution"].split() for puzzle in puzzles}


async def solve(pupil, chance, solutions, answers, end):
    """Each puzzle gets one answer: the solution's last move, or as often another first move."""

    async def answer_one():
        puzzle = await pupil.request("GET", f"/puzzles/next?variant={pupil.options['variant']}")
        line = solutions[puzzle["id"]]
        others = [m["text"] for m in puzzle["position"]["legal_moves"] if m["text"] != line[0]]
        if others and chance.random() < 0.5:
            moves = [chance.choice(others)]
        else:
            moves = line if len(line) % 2 else line[:-1]
        sent = time.perf_counter()
        answer = await pupil.request("POST", f"/puzzles/{puzzle['id']}/moves", {"moves": moves})
        answers.append((answer["result"], time.perf_counter() - sent))

    # The pupil's first request makes the guest, so that the games and the puzzles have one owner.
    while pupil.view is None and time.monotonic() < end:
        await asyncio.sleep(0.1)
    first = time.monotonic() + chance.uniform(0, PUZZLE_SECONDS)
    await keep_pace(answer_one, PUZZLE_SECONDS, first, end)


async def run(staged, options):
    tally, usage, answers, solutions = Tally(), {}, [], solutions_of(staged.source)
    pupils = crowd(staged, options.pupils, options.levels.split(","), tally, coach=True)
    async with watching(staged, usage), asyncio.TaskGroup() as tasks:
        start = time.monotonic()
        end = start + options.seconds
        for number, pupil in enumerate(pupils):
            tasks.create_task(play(pupil, start, end))
            tasks.create_task(
                solve(pupil, random.Random(f"puzzles {number}"), solutions, answers, end)
            )
    await dismiss(pupils)
    wrong = [seconds for result, seconds in answers if result == "wrong"]
    return {
        **verdicts(tally),
        "puzzle answers": len(answers),
        "wrong answers": len(wrong),
        **spread("puzzle answer", [seconds for _result, seconds in answers]),
        **spread("wrong answer", wrong),
        **spread("move acknowledged", tally.acknowledged),
        **spread("move answered", tally.answered),
        **errors(tally),
        **usage,
    }


def main():
    parser = parser_for(
        f"Each pupil moves in a coached game every {PACE_SECONDS} seconds, and answers a puzzle "
        f"every {PUZZLE_SECONDS}, wrongly about half of the time."
    )
    parser.add_argument("--pupils", type=int, default=30)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--levels", default="novice,amateur")
    measure(run, parser.parse_args())


if __name__ == "__main__":
    main()
