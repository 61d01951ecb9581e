"""Live tables under load: python -m benchmarks.tables [--tables 200] [--seconds 60] [GAME...]

A real `gaolkit host` has one core to itself. Each table has two WebSockets, and whoever is to move
taps something once a second. A finished game is replaced by a new one.
"""

import argparse
import asyncio
import json
import secrets
import statistics
import time
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import psutil
from websockets.asyncio.client import ClientConnection, connect

from tests.host.hosting import hosted, invitation_in, lobby, new_key, taps_in

_SETTLING = 5


class Player:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket, self.view = socket, {"revision": 0}

    async def reach(self, revision: int) -> None:
        while self.view["revision"] < revision:
            self.view = json.loads(await self.socket.recv())

    async def ask(self, message: dict[str, object]) -> None:
        await self.socket.send(json.dumps(message))
        while not (view := json.loads(await self.socket.recv())).get("answers"):
            assert "trouble" not in view, view
        self.view = view

    async def tap(self, event: str) -> None:
        await self.ask({"event": event, "seen": self.view["revision"]})


async def seated(address: str, game: str) -> list[Player]:
    at = f"{address.replace('http', 'ws')}tables/{secrets.token_hex(12)}"
    sockets = [await connect(at, origin=address[:-1], proxy=None, open_timeout=60) for _ in "wb"]
    white, black = map(Player, sockets)
    await white.ask({"keys": [new_key()], "root": address, "panel": lobby(game)})
    await black.ask({"keys": [invitation_in(white.view["html"])], "root": address})
    await black.tap(f"sit:Black {new_key()}")
    await white.reach(black.view["revision"])
    return [white, black]


async def play(address: str, game: str, players: list[Player], delays: list[float]) -> None:
    rng = Random()
    due = time.monotonic() + rng.random()
    while True:
        await asyncio.sleep(due - time.monotonic())
        mover, other = sorted(players, key=lambda each: not each.view["wanted"])
        if not mover.view["wanted"]:
            await asyncio.gather(*(each.socket.close() for each in players))
            players = await seated(address, game)
            continue
        before, sent = mover.view["revision"], time.monotonic()
        await mover.tap(rng.choice(taps_in(mover.view["html"])))
        if mover.view["revision"] == before:
            due += 0.1  # the rules refused it
            continue
        await other.reach(mover.view["revision"])
        delays.append(time.monotonic() - sent)
        due += 1


async def measure(host: psutil.Process, address: str, games: list[str], seconds: int) -> None:
    delays: list[float] = []
    tables = [(game, await seated(address, game)) for game in games]
    playing = [asyncio.create_task(play(address, *table, delays)) for table in tables]
    await asyncio.sleep(_SETTLING)
    delays.clear()
    began, memory = sum(host.cpu_times()[:2]), 0
    for _ in range(seconds):
        await asyncio.sleep(1)
        memory = max(memory, host.memory_info().rss)
    used = sum(host.cpu_times()[:2]) - began
    for task in playing:
        if not task.cancel():
            task.result()
    centiles = [1000 * each for each in statistics.quantiles(delays, n=100)]
    print(f"{len(games)} tables, {len(delays) / seconds:.0f} steps a second, for {seconds} s")
    print(
        "To the other seat: median {:.0f} ms, 95% {:.0f} ms, 99% {:.0f} ms".format(
            *(centiles[n - 1] for n in (50, 95, 99))
        )
    )
    print(f"Processor: {1000 * used / len(delays):.2f} ms a step, {used / seconds:.0%} of a core")
    print(f"Memory: {memory / 1e6:.0f} MB at most")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["gaol28", "gaol72", "ghosts"])
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=60)
    given = parser.parse_args()
    games = [game for game, _ in zip(cycle(given.games), range(given.tables))]
    with TemporaryDirectory() as folder, hosted(Path(folder)) as (process, address):
        host, own = psutil.Process(process.pid), psutil.Process()
        first, *others = own.cpu_affinity()
        host.cpu_affinity([first])
        own.cpu_affinity(others or [first])
        asyncio.run(measure(host, address, games, given.seconds))


if __name__ == "__main__":
    main()
