"""A class signs up at once: `python -m tests.load.sign_ups --help`."""

import asyncio
import time

from tests.load.measuring import errors, measure, parser_for, spread, watching
from tests.load.players import Player, Tally, dismiss


async def sign_up(guest, name):
    sent = time.perf_counter()
    account = await guest.request("POST", "/account", {"name": name, "password": "long enough"})
    assert account["name"] == name
    return time.perf_counter() - sent


async def run(staged, options):
    tally, usage = Tally(), {}
    guests = [Player(staged.server.url, number, tally) for number in range(options.people)]
    for guest in guests:
        await guest.request("GET", "/profile")
    async with watching(staged, usage, every=0.02):
        seconds = await asyncio.gather(*(sign_up(g, f"pupil {n}") for n, g in enumerate(guests)))
        await asyncio.sleep(options.wait)
    await dismiss(guests)
    memory = {name: value for name, value in usage.items() if "MB" in name}
    left = memory["server, MB after"] - memory["server, MB before"]
    return {**spread("signed up", seconds), **errors(tally), **memory, "MB left behind": left}


def main():
    parser = parser_for("The server's memory before, during and after many sign-ups at once.")
    parser.add_argument("--people", type=int, default=30)
    parser.add_argument("--wait", type=int, default=5, help="seconds before the last reading")
    measure(run, parser.parse_args())


if __name__ == "__main__":
    main()
