"""One online round with a crowd watching: `python -m tests.load.tournament --help`."""

import asyncio
import json
import time

import aiohttp

from tests.load.measuring import errors, measure, parser_for, spread, watching
from tests.load.players import PING, Player, Tally, dismiss, pinged

PACE_SECONDS = 3


class Visitor(Player):
    """A guest who follows the tournament's page or one of its games, as a browser does."""

    def __init__(self, url, number, tally, moments):
        super().__init__(url, number, tally)
        self.moments = moments
        self.tournament = None
        self._news = asyncio.Event()

    async def follow_tournament(self, path, delays):
        """Until it is cancelled. `delays` gets the time from each game's end to its result here."""
        seen = set()
        async with self.http.ws_connect(f"{self.api}{path}/live", compress=15) as socket:
            with pinged(socket):
                async for message in socket:
                    if message.type == aiohttp.WSMsgType.TEXT and message.data != PING:
                        self.tournament = json.loads(message.data)
                        ended = {game["game_id"] for game in self.games() if game["result"]}
                        now = time.perf_counter()
                        delays += [now - self.moments[game_id] for game_id in ended - seen]
                        seen = ended
                        self._news.set()

    def games(self):
        rounds = self.tournament["pairings"] if self.tournament else []
        return [board["games"][0] for each in rounds for board in each["boards"]]

    async def until(self, condition):
        async with asyncio.timeout(120):
            while not condition():
                self._news.clear()
                await self._news.wait()

    async def open_game(self, game_id):
        self.view = await self.request("GET", f"/games/{game_id}")
        self.seen[game_id] = []
        self._listener = asyncio.create_task(self._listen())
        await self._next_change()

    async def watch_game(self, delays):
        """`delays` gets the time from the sending of each of the other side's moves to here."""
        while self.view["status"] != "over":
            before = len(self.view["moves"])
            await self._next_change()
            if len(self.view["moves"]) > before:
                delays.append(time.perf_counter() - self.moments[self.view["id"], before + 1])

    async def play_game(self, end):
        """Move `PACE_SECONDS / 2` after the opponent, and resign once the moment `end` is past."""
        game_id = self.view["id"]
        await self.request("POST", f"/games/{game_id}/seat")
        await asyncio.sleep(self.random.uniform(0, PACE_SECONDS / 2))
        while self.view["status"] != "over":
            number = len(self.view["moves"]) + 1
            if self.view["position"]["turn"] not in self.view["you"]:
                await self._next_change()
                if len(self.view["moves"]) >= number:
                    self.tally.answered.append(time.perf_counter() - self.moments[game_id, number])
                    await asyncio.sleep(PACE_SECONDS / 2)
                continue
            sent = self.moments[game_id] = self.moments[game_id, number] = time.perf_counter()
            move = self.random.choice(self.view["position"]["legal_moves"])["text"]
            if time.monotonic() < end:
                body = {"number": number, "move": move}
                self._accept(await self.request("POST", f"/games/{game_id}/moves", body))
                self.tally.acknowledged.append(time.perf_counter() - sent)
            else:
                self._accept(await self.request("POST", f"/games/{game_id}/resign"))


async def run(staged, options):
    tally, usage, moments, moves_seen, results_seen = Tally(), {}, {}, [], []
    everybody = range(1 + options.players + options.watchers)
    coach, *crowd = (Visitor(staged.server.url, number, tally, moments) for number in everybody)
    players, watchers = crowd[: options.players], crowd[options.players :]
    wanted = {"name": "Load", "variant": "russian", "system": "swiss", "rounds": 1}
    wanted |= {"players": [f"Player {n}" for n in range(len(players))], "online": {"initial": 3600}}
    path = f"/tournaments/{(await coach.request('POST', '/tournaments', wanted))['id']}"
    for player, link in zip(players, await coach.request("GET", f"{path}/links"), strict=True):
        await player.request("POST", f"{path}/seat", {"key": link["key"]})
    for watcher in watchers:
        await watcher.request("GET", path)
    # Each watcher has the standings open in one tab, and a game in another.
    pages = {
        each: asyncio.create_task(each.follow_tournament(path, results_seen)) for each in crowd
    }
    await asyncio.gather(*(each.until(lambda each=each: each.tournament) for each in crowd))

    async def play(player, name, began):
        await player.until(player.games)
        pages[player].cancel()
        (boards,) = (each["boards"] for each in player.tournament["pairings"])
        own = next(board for board in boards if name in (board["white"], board["black"]))
        await player.open_game(own["games"][0]["game_id"])
        tally.started.append(time.monotonic() - began)
        await player.play_game(time.monotonic() + options.seconds)

    async def watch(watcher):
        await watcher.until(watcher.games)
        await asyncio.sleep(watcher.random.uniform(0, PACE_SECONDS))
        await watcher.open_game(watcher.random.choice(watcher.games())["game_id"])
        await watcher.watch_game(moves_seen)
        await watcher.until(lambda: watcher.tournament["status"] == "finished")

    async with watching(staged, usage):
        began = time.monotonic()
        await asyncio.gather(
            coach.request("POST", f"{path}/rounds", {"number": 1}),
            *(play(*each, began) for each in zip(players, wanted["players"], strict=True)),
            *map(watch, watchers),
        )
    standings = (await coach.request("GET", path))["standings"]
    assert sum(row["points"] for row in standings) == len(players), "a result is missing"
    for page in pages.values():
        page.cancel()
    await dismiss([coach, *crowd])
    return {
        "moves a second": len(tally.acknowledged) / options.seconds,
        **spread("at the board", tally.started),
        **spread("acknowledged", tally.acknowledged),
        **spread("at the opponent", tally.answered),
        **spread("at a watcher", moves_seen),
        **spread("result in table", results_seen),
        **errors(tally),
        **usage,
    }


def main():
    parser = parser_for("Each player moves every 3 seconds, and each watcher follows one game.")
    parser.add_argument("--players", type=int, default=64, choices=range(2, 129, 2), metavar="N")
    parser.add_argument("--watchers", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=60)
    measure(run, parser.parse_args())


if __name__ == "__main__":
    main()
