"""`tussle serve`: the site, on loopback only."""

from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from py_rules import TussleError
from py_rules.cli.build import built_site

DEFAULT_PORT = 8420


class _Handler(SimpleHTTPRequestHandler):
    # Some systems map these wrongly or not at all, and browsers then refuse them.
    extensions_map = {  # noqa: RUF012 (the base class declares it so)
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".txt": "text/plain; charset=utf-8",
    }

    def handle(self) -> None:
        with suppress(ConnectionError):  # A reload drops downloads part-way.
            super().handle()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        # So that a page on another port can try the embed. All that is served is public.
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def log_message(self, *_: object, **__: object) -> None:
        """Log nothing, since a line for every file would bury the address."""


def serve(port: int) -> None:
    handler = partial(_Handler, directory=str(built_site()))
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), handler)
    except OSError as error:
        raise TussleError("--port", f"cannot listen on {port}: {error.strerror}") from None
    with server, suppress(KeyboardInterrupt):
        print(f"Tussle is at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops it)", flush=True)
        server.serve_forever()
