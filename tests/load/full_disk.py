"""A disk that fills in mid-play: `python -m tests.load.full_disk --help`."""

import argparse
import asyncio
import errno
import shutil
import tempfile

from tests.load.crashes import all_resume, play
from tests.load.players import Player, Tally
from tests.load.stage import stage

MOST_BYTES = 256 * 2**20


def fill(file):
    try:
        for _ in range(MOST_BYTES // 4096):
            file.write(bytes(4096))
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise


async def run(staged, folder):
    tally, done = Tally(), asyncio.Event()
    players = [Player(staged.server.url, n, tally, level="novice") for n in range(6)]
    async with asyncio.TaskGroup() as tasks, asyncio.timeout(180):
        for player in players:
            tasks.create_task(play(player, done))
        await all_resume(players)
        with tempfile.TemporaryFile(dir=folder, buffering=0) as ballast:
            fill(ballast)
            while tally.failures.total() < 50:
                await asyncio.sleep(0.1)
            for player in players:
                await player.request("GET", f"/games/{player.view['id']}")
            print(f"while full: games still open, and writes got {dict(tally.failures)}")
        await all_resume(players)
        done.set()
    for player in players:
        await player.verify()
        await player.close()
    assert tally.failures["disk_full"], "the error did not name the disk"
    assert not any(game.awaits() for game in staged.stored_games()), "a game did not resume"
    print(f"with room again: all games went on; {len(tally.acknowledged)} moves, none lost")


def main():
    parser = argparse.ArgumentParser(description="Fills FOLDER's file system, and frees it again.")
    parser.add_argument("folder", help="the root of a small, empty file system, such as a tmpfs")
    parser.add_argument("--postgres", action="store_true")
    options = parser.parse_args()
    if shutil.disk_usage(options.folder).total > MOST_BYTES:
        parser.error(f"the file system must be no larger than {MOST_BYTES // 2**20} MB")
    with stage(options.postgres, folder=options.folder) as staged:
        asyncio.run(run(staged, options.folder))


if __name__ == "__main__":
    main()
