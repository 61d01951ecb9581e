"""Serves a built site to this computer alone."""

import errno
import re
import sys
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, ClassVar

from gaolkit.site.errors import SiteError

HOST = "127.0.0.1"


def cache_control(path: str) -> str:
    return "max-age=86400" if "/_live/" in path or "/_pyodide/" in path else "no-cache"


def folder_address(address: str) -> str:
    """A site's address as a user gave it, checked, and ending in a slash."""
    if not re.fullmatch(r"https?://[^\s/?#@]+(/[^\s?#]*)?", address, re.I):
        raise SiteError(f"{address} is not an address such as https://example.org/.")
    return address.removesuffix("/") + "/"


class Handler(SimpleHTTPRequestHandler):
    # Some systems map these to the wrong type, and browsers then refuse them.
    extensions_map: ClassVar[dict[str, str]] = {  # type: ignore[misc]
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
    }

    def send_head(self) -> Any:
        del self.headers["If-Modified-Since"]  # another book may have had this address
        return super().send_head()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", cache_control(self.path))
        super().end_headers()

    def send_error(self, code: int, *args: Any, **kwargs: Any) -> None:
        self.path = ""  # so that it is not cached
        super().send_error(code, *args, **kwargs)

    def log_message(self, format: str, *args: Any) -> None:
        """Readers do not need a line for each request."""


class Server(ThreadingHTTPServer):
    request_queue_size = 64
    site: Path
    """The folder that it serves, which can be changed as it runs."""

    def finish_request(self, request: Any, client_address: Any) -> None:
        Handler(request, client_address, self, directory=self.site)

    def server_bind(self) -> None:
        # On Windows, reusing an address lets a second server take a port that is in use.
        self.allow_reuse_address = sys.platform != "win32"
        super().server_bind()

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a closed tab is no fault
            super().handle_error(request, client_address)


def server_for(site: Path, port: int) -> Server:
    """A server that holds its port but is not yet answering. Port 0 takes any free one."""
    try:
        server = Server((HOST, port), Handler)
    except OSError as error:
        cause = "is already in use" if error.errno == errno.EADDRINUSE else "cannot be used"
        raise SiteError(f"Port {port} {cause}. Choose another with --port.") from None
    server.site = site
    return server
