"""Servers for the tests, all on loopback."""

import re
import subprocess
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


@contextmanager
def tussle_serve(command, **options):
    arguments = [command, "serve", "--port", "0"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, **options) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        finally:
            server.terminate()


@contextmanager
def file_server(directory, headers=(), knows_wasm=False, caching="no-store"):
    """A plain server that knows nothing of Tussle, nor as a rule the type of a wasm file."""

    class Handler(SimpleHTTPRequestHandler):
        def guess_type(self, path):
            if path.endswith(".wasm"):
                return "application/wasm" if knows_wasm else "application/octet-stream"
            return super().guess_type(path)

        def handle(self):
            with suppress(ConnectionError):
                super().handle()

        def end_headers(self):
            self.send_header("Cache-Control", caching)
            for header in headers:
                self.send_header(*header)
            super().end_headers()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=directory)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
