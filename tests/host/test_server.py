"""`gaolkit host` over real sockets: a crash, origins and limits."""

import json
import socket
import subprocess
import sys
from contextlib import ExitStack
from types import SimpleNamespace
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from gaolkit.host.server import addresses
from tests.host.hosting import hosted, invitation_in, lobby, new_key, taps_in

ELSEWHERE = "https://book.test"


@pytest.fixture
def visit():
    """Gives a socket to a table, and the answer to a greeting."""
    with ExitStack() as sockets:

        def make(address, table, origin=None, **greeting):
            origin = origin or address[:-1]
            at = f"{address.replace('http', 'ws')}tables/{table:024}"
            line = sockets.enter_context(connect(at, origin=origin, proxy=None))
            return line, ask(line, {"keys": [], "root": f"{origin}/"} | greeting)

        yield make


def ask(line, message):
    line.send(json.dumps(message))
    while not ((view := json.loads(line.recv(60))).get("answers") or "trouble" in view):
        pass
    return view


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    limits = {"tables": 2, "watchers": 2, "messages_a_second": 0.01}
    with hosted(folder, "--origin", f"{ELSEWHERE}:443/rules/", **limits) as (_, address):
        yield address


@pytest.mark.slow
def test_a_game_goes_on_after_the_host_is_killed(tmp_path, visit):
    keys = new_key(), new_key()
    with hosted(tmp_path) as (process, address):
        assert urlsplit(address).hostname == "127.0.0.1"
        _, waiting = visit(address, 1, keys=keys[:1], panel=lobby("gaol28"))
        black, _ = visit(address, 1, keys=[invitation_in(waiting["html"])])
        ask(black, {"event": f"sit:Black {keys[1]}", "seen": 0})
        seats = [visit(address, 1, keys=[key]) for key in keys]
        ((mover, view),) = (seat for seat in seats if seat[1]["wanted"])
        last = ask(mover, {"event": taps_in(view["html"])[-1], "seen": view["revision"]})
        process.kill()
        assert process.stdout.read() == ""  # so no key is in a log
    with hosted(tmp_path) as (_, address):
        visit(address, 1, keys=[key for key in keys if key != last["key"]])
        _, again = visit(address, 1, keys=[last["key"]])
        assert (again["revision"], again["html"]) == (2, last["html"])
        command = [sys.executable, "-m", "gaolkit", "host", "--data", tmp_path / "tables.sqlite"]
        rival = subprocess.run([*command, "--port", "0"], capture_output=True, text=True)
        assert "Another host is using" in rival.stderr


def test_a_host_that_listens_everywhere_names_the_rooms_network_first(monkeypatch):
    cards = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.7"}
    found = {
        name: [SimpleNamespace(family=socket.AF_INET, address=at)] for name, at in cards.items()
    }
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: dict.fromkeys(cards, SimpleNamespace(isup=True))
    )
    listener = SimpleNamespace(getsockname=lambda: ("0.0.0.0", 80))
    assert addresses(listener) == ["http://192.168.1.7:80/", "http://172.17.0.1:80/"]


def test_an_invitation_made_at_localhost_names_the_address_that_was_printed(tmp_path, visit):
    with hosted(tmp_path, "--listen", "127.0.0.1") as (process, address):
        assert "█" in process.stdout.readline()  # the QR code
        local = address.replace("127.0.0.1", "localhost")
        _, view = visit(local, 1, keys=[new_key()], panel=lobby("gaol28"))
        assert f'data-invite="{address}gaol28/play.html#table/' in view["html"]


def test_only_its_own_book_and_those_named_may_connect(address, visit):
    with build_opener(ProxyHandler({})).open(f"{address}tables.json") as reply:
        assert json.load(reply) == {"host": "./"}
    assert "no such table" in visit(address, 9, ELSEWHERE)[1]["trouble"]
    for origin in "https://other.test", "http://127.0.0.1:1", None:
        with pytest.raises(InvalidStatus, match="403"):
            connect(f"{address.replace('http', 'ws')}tables/{9:024}", origin=origin, proxy=None)


def test_past_a_limit_the_refusal_is_clear_and_other_tables_play_on(address, visit):
    def opened(number, panel):
        return visit(address, number, keys=[new_key()], panel=panel)

    assert "not a panel" in opened(1, {"kind": "os.system"})[1]["trouble"]
    assert "no game to play" in opened(1, {"kind": "keeping.opener"})[1]["trouble"]
    (calm, _), (hasty, _) = (opened(number, lobby("gaol72")) for number in (1, 2))
    assert "at most 2 tables" in opened(3, lobby("gaol72"))[1]["trouble"]

    (large, _), (garbled, _), (_, third) = (visit(address, 2) for _ in range(3))
    assert "2 watchers already" in third["trouble"]
    assert "did not understand" in ask(garbled, {"event": 3})["trouble"]
    with pytest.raises(ConnectionClosed, match="message too big"):
        ask(large, {"event": "x" * 200_000, "seen": 0})

    def flood():
        for _ in range(100):
            answers.append(ask(hasty, {"event": "dismiss", "seen": 0}))

    answers = []
    with pytest.raises(ConnectionClosed):
        flood()
    assert "html" in answers[28]
    assert "taps a second at most" in answers[30]["trouble"]
    assert ask(calm, {"event": "name:White Ann", "seen": 0})["revision"] == 1
