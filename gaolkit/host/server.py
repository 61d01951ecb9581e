"""The host's web server: a built book, and a WebSocket for each of its tables."""

import asyncio
import errno
import gc
import ipaddress
import socket
from collections.abc import Awaitable, Iterable
from pathlib import Path
from urllib.parse import urlsplit

import psutil
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application, RequestHandler, StaticFileHandler

from gaolkit.host.connection import Connection, Tables
from gaolkit.site.errors import SiteError
from gaolkit.site.serve import Handler, cache_control, folder_address

_PING_SECONDS = 25


class _Book(StaticFileHandler):
    def initialize(self, path: str, built: Awaitable[None] | None) -> None:  # type: ignore[override]
        super().initialize(path, "index.html")
        self._built = built

    async def prepare(self) -> None:
        if self._built:
            await asyncio.shield(self._built)

    def get_content_type(self) -> str:
        suffix = Path(self.absolute_path or "").suffix
        return Handler.extensions_map.get(suffix) or super().get_content_type()

    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", cache_control(f"/{path}"))


class _WhereTablesAre(RequestHandler):
    def get(self) -> None:
        self.set_header("Cache-Control", "no-cache")
        self.write({"host": "./"})


def serve(
    sockets: Iterable[socket.socket],
    tables: Tables,
    site: Path,
    built: Awaitable[None] | None = None,
) -> HTTPServer:
    """Start answering, on the running event loop. Pages wait for `built`, and tables do not."""
    application = Application(
        [
            (r"/tables/([0-9a-f]{24})", Connection, {"tables": tables}),
            (r"/tables\.json", _WhereTablesAre),
            (r"/(.*)", _Book, {"path": str(site), "built": built}),
        ],
        websocket_max_message_size=tables.limits.message_bytes,
        websocket_ping_interval=_PING_SECONDS,
        log_function=lambda _: None,
    )
    gc.freeze()  # or each full collection would stop every table to look through the imports
    server = HTTPServer(application, max_body_size=0, idle_connection_timeout=60)
    server.add_sockets(sockets)
    return server


def listening(address: str, port: int) -> list[socket.socket]:
    try:
        return bind_sockets(port, address)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise SiteError(f"Port {port} is already in use. Choose another with --port.") from None
        raise SiteError(f"Cannot listen on {address}, port {port}: {error.strerror}.") from None


def addresses(listener: socket.socket) -> list[str]:
    """Where a socket is reached. For one that listens everywhere, the likeliest comes first."""
    name, port = listener.getsockname()[:2]
    names = [name]
    if ipaddress.ip_address(name).is_unspecified:
        up = (card for card, state in psutil.net_if_stats().items() if state.isup)
        cards = psutil.net_if_addrs()
        found = (each for card in up for each in cards.get(card, ()))
        names = [each.address for each in found if each.family == socket.AF_INET]
        # Wi-Fi routers give out 192.168 and 10, and container bridges take 172.
        names = [each for each in names if not each.startswith("127.")] or ["127.0.0.1"]
        names.sort(key=lambda each: (not each.startswith("192.168."), not each.startswith("10.")))
    return [f"http://{f'[{each}]' if ':' in each else each}:{port}/" for each in names]


def origin_of(address: str) -> str:
    """As a browser would name it."""
    parts = urlsplit(folder_address(address).lower())
    usual_port = ":80" if parts.scheme == "http" else ":443"
    return f"{parts.scheme}://{parts.netloc.removesuffix(usual_port)}"
