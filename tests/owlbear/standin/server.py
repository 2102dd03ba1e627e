"""Serves the stand-in's page, and its room. The extension is on another site."""

import json
import select
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from queue import Empty
from threading import Thread
from urllib.parse import parse_qs, urlsplit

# The test browser resolves this to loopback.
HOST = "owlbear.test"
CLIENT = Path(__file__).with_name("client")


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        if url.path == "/events":
            self._stream(parse_qs(url.query)["user"][0])
        else:
            super().do_GET()

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        for request in body["requests"]:
            self.server.room.handle(body["connection"], request)
        self.send_response(204)
        self.end_headers()

    def _stream(self, user):
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        connection = self.server.room.connect(user)
        with suppress(ConnectionError):
            # The browser sends nothing more, so a readable socket is a closed one.
            while not select.select([self.connection], [], [], 0)[0]:
                with suppress(Empty):
                    event = json.dumps(connection.events.get(timeout=0.1))
                    self.wfile.write(f"data: {event}\n\n".encode())
        self.server.room.disconnect(connection)

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_):
        pass


@contextmanager
def serve(room):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=CLIENT)) as server:
        server.room, server.block_on_close = room, False
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://{HOST}:{server.server_port}/room.html"
        finally:
            server.shutdown()
