"""Crashes in mid-play: `python -m tests.load.crashes --help`. It fails if a move is lost."""

import argparse
import asyncio
import random

from tests.load.players import Player, Tally
from tests.load.stage import stage

# Master thinks for long enough that nearly every crash finds it owing a move.
LEVELS = ("novice", "amateur", "novice", "amateur", "novice", "master")


async def play(player, done):
    while not done.is_set():
        await player.take_turn()
        await asyncio.sleep(player.random.uniform(0, 0.1))


async def all_resume(players):
    """Wait until every player has had a reply."""
    before = [player.turns for player in players]
    while any(player.turns == turns for player, turns in zip(players, before, strict=True)):
        await asyncio.sleep(0.02)


def kill_server(staged):
    """Returns how many games the dead server owed a move."""
    staged.server.kill()
    owed = sum(game.awaits() is not None for game in staged.stored_games())
    staged.server.start()
    return owed


def crash_postgres(staged):
    staged.postgres.stop()
    staged.postgres.start()
    return sum(game.awaits() is not None for game in staged.stored_games())


async def run(staged, crashes):
    """Returns the players' tally, and how many moves the crashes left owing."""
    tally, done, chance, owed = Tally(), asyncio.Event(), random.Random(1), 0
    players = [Player(staged.server.url, n, tally, level=level) for n, level in enumerate(LEVELS)]
    async with asyncio.TaskGroup() as tasks:
        for player in players:
            tasks.create_task(play(player, done))
        for crash in crashes:
            await all_resume(players)
            await asyncio.sleep(chance.uniform(0, 0.3))
            owed += await asyncio.to_thread(crash, staged)
        await all_resume(players)
        done.set()
    for player in players:
        await player.verify()
        await player.close()
    assert not any(game.awaits() for game in staged.stored_games()), "a game did not resume"
    return tally, owed


def main():
    parser = argparse.ArgumentParser(description="Six players move as fast as they can.")
    parser.add_argument("--kills", type=int, default=50, help="of the server")
    parser.add_argument("--restarts", type=int, default=0, help="of PostgreSQL, which is then used")
    options = parser.parse_args()
    crashes = [kill_server] * options.kills + [crash_postgres] * options.restarts
    random.Random(1).shuffle(crashes)
    with stage(postgres=options.restarts > 0) as staged:
        tally, owed = asyncio.run(run(staged, crashes))
    print(
        f"{len(tally.acknowledged)} moves acknowledged in {tally.games} games; none lost or doubled"
    )
    print(f"{owed} computer moves were pending at a crash; all were made")
    print(f"requests and connections that were retried: {dict(tally.failures)}")


if __name__ == "__main__":
    main()
