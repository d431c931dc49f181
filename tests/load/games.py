"""Many simultaneous games against the computer: `python -m tests.load.games --help`."""

import argparse
import asyncio
import os
import statistics
import time
from contextlib import suppress

import psutil

from tests.load.players import Player, Tally
from tests.load.stage import stage

PACE_SECONDS = 3
# Games are first played on by up to this many moves, so that not all are in the opening.
HEAD_START = 24


class Usage:
    """The processor time and memory of some processes and their children."""

    def __init__(self, *pids):
        self.roots = [psutil.Process(pid) for pid in pids]

    def seconds(self):
        return self._total(lambda process: sum(process.cpu_times()[:2]))

    def megabytes(self):
        return self._total(lambda process: process.memory_info().rss) / 2**20

    def _total(self, measure):
        total = 0
        for root in self.roots:
            for process in (root, *root.children(recursive=True)):
                with suppress(psutil.NoSuchProcess):
                    total += measure(process)
        return total


async def head_start(player, turns):
    async with turns:
        for _ in range(player.random.randint(1, HEAD_START)):
            await player.take_turn()


async def keep_pace(player, start, end):
    due = start + player.random.uniform(0, PACE_SECONDS)
    while max(due, time.monotonic()) < end:
        await asyncio.sleep(due - time.monotonic())
        await player.take_turn()
        due += PACE_SECONDS


async def sample(usage, end):
    samples = []
    while time.monotonic() < end:
        samples.append(usage.megabytes())
        await asyncio.sleep(2)
    return samples


def spread(name, seconds):
    cuts = statistics.quantiles([1000 * each for each in seconds], n=100, method="inclusive")
    figures = {"median": cuts[49], "95%": cuts[94], "99%": cuts[98], "most": 1000 * max(seconds)}
    return f"{name}, ms: " + ", ".join(f"{label} {ms:.0f}" for label, ms in figures.items())


async def run(server, options):
    levels = options.levels.split(",")
    players = [
        Player(server.url, n, Tally(), level=levels[n % len(levels)], coach=options.coach)
        for n in range(options.games)
    ]
    if not options.from_start:
        turns = asyncio.Semaphore(8)
        await asyncio.gather(*(head_start(player, turns) for player in players))
    tally = Tally()
    for player in players:
        player.tally = tally
    usage, start = Usage(server.process.pid), time.monotonic()
    used, own, end = usage.seconds(), time.process_time(), start + options.seconds
    playing = (keep_pace(player, start, end) for player in players)
    memory, *_ = await asyncio.gather(sample(usage, end), *playing)
    elapsed = time.monotonic() - start
    print(f"{len(tally.answered)} moves, {len(tally.answered) / elapsed:.0f} a second")
    print(spread("acknowledged", tally.acknowledged))
    print(spread("answered", tally.answered))
    print(f"errors: {dict(tally.failures) or 0}; ungraded: {tally.ungraded}")
    print(
        f"server memory, MB: first {memory[0]:.0f}, last {memory[-1]:.0f}, most {max(memory):.0f}"
    )
    cores = (usage.seconds() - used) / elapsed, (time.process_time() - own) / elapsed
    print("cores used: server {:.2f}, players {:.2f}".format(*cores), f"of {os.cpu_count()}")
    print(f"load average: {psutil.getloadavg()[0]:.1f}")
    for player in players:
        await player.verify()
        await player.close()


def main():
    parser = argparse.ArgumentParser(description="Each player moves every 3 seconds.")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--levels", default="novice,amateur")
    parser.add_argument("--coach", action="store_true")
    parser.add_argument("--from-start", action="store_true", help="give games no head start")
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--apart", action="store_true", help="keep one core for the players alone")
    options = parser.parse_args()
    me = psutil.Process()
    if options.apart:
        *servers, players = me.cpu_affinity()
        me.cpu_affinity(servers)
    with stage(options.postgres, options.workers) as staged:
        if options.apart:
            me.cpu_affinity([players])
        asyncio.run(run(staged.server, options))


if __name__ == "__main__":
    main()
