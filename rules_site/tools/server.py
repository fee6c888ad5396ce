"""A static server for the built site, on this machine only."""

from __future__ import annotations

import sys
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

# Stated here because Python asks the system, and Windows answers wrongly for scripts.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class Handler(SimpleHTTPRequestHandler):
    """Serves a folder under a path such as `/` or `/a/b/`, with the site's own 404 page."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __init__(self, *arguments: Any, folder: Path, base: str) -> None:
        self.base = base
        super().__init__(*arguments, directory=str(folder))

    def handle(self) -> None:
        try:
            super().handle()
        except (ConnectionError, ValueError):  # the reader went to another page, or asked for what no file is called
            self.close_connection = True

    def translate_path(self, path: str) -> str:
        inside = urlsplit(path).path.startswith(self.base)
        return super().translate_path(path[len(self.base) - 1 :]) if inside else ""

    def guess_type(self, path: Any) -> str:
        return _MEDIA_TYPES.get(Path(path).suffix) or super().guess_type(path)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", self.cache_control())
        super().end_headers()

    def cache_control(self) -> str:
        """While a site is being written, every reload must show the latest build."""
        return "no-cache"

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        page = Path(self.directory, "404.html")
        if code == HTTPStatus.NOT_FOUND and page.is_file():
            self.error_message_format = page.read_text(encoding="utf-8").replace("%", "%%")
        super().send_error(code, message, explain)

    def log_message(self, format: str, *args: object) -> None:
        """Requests are not logged."""


class _Server(ThreadingHTTPServer):
    def server_bind(self) -> None:
        """On Windows, reusing an address would take a port on which another program is listening."""
        self.allow_reuse_address = sys.platform != "win32"
        super().server_bind()


def server(folder: Path, port: int = 0, base: str = "/", handler: type[Handler] = Handler) -> ThreadingHTTPServer:
    """A server that is listening, but not yet serving. Port 0 is any free one."""
    return _Server(("127.0.0.1", port), partial(handler, folder=folder, base=base))
