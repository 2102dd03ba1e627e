"""Serves the stand-in under a route prefix, over plain http, and a module straight from its zip."""

import json
import mimetypes
import select
import zipfile
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from queue import Empty
from threading import Thread
from urllib.parse import parse_qs, urlsplit

# The test browser resolves both to loopback. Unlike localhost, neither is a secure context.
HOST, ASSET_HOST = "foundry.test", "assets.test"
PREFIX = "/vtt/"
CLIENT = Path(__file__).with_name("client")


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url, server = urlsplit(self.path), self.server
        path = url.path.removeprefix(PREFIX)
        is_asset_host = self.headers["Host"].startswith(ASSET_HOST)
        name = path.removeprefix(f"modules/{server.module_id}/")
        if path == url.path:
            self.send_error(404)
        elif path == "events":
            query = parse_qs(url.query)
            self._stream(query["tab"][0], query["user"][0])
        elif name != path and server.has_asset_host and not is_asset_host:
            self.send_response(302)
            self.send_header("Location", f"http://{ASSET_HOST}:{server.server_port}{self.path}")
            self.end_headers()
        elif name != path and name in server.module:
            self._send(name, server.module[name])
        elif path in {each.name for each in CLIENT.iterdir()}:
            self._send(path, (CLIENT / path).read_bytes())
        else:
            self.send_error(404)

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.world.handle(request.pop("tab"), request)
        self._send("reply.txt", b"")

    def _send(self, name, body):
        # Wrong for wasm, as some proxies have it.
        kind = None if name.endswith(".wasm") else mimetypes.guess_type(name)[0]
        self.send_response(200)
        self.send_header("Content-Type", kind or "application/octet-stream")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Access-Control-Allow-Origin", "*")
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(body)

    def _stream(self, tab_id, user):
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        tab = self.server.world.connect(tab_id, user)
        with suppress(ConnectionError):
            # The browser sends nothing more, so a readable socket is a closed one.
            while not select.select([self.connection], [], [], 0)[0]:
                with suppress(Empty):
                    event = json.dumps(tab.events.get(timeout=0.1))
                    self.wfile.write(f"data: {event}\n\n".encode())
        self.server.world.disconnect(tab_id)

    def log_message(self, *_):
        pass


@contextmanager
def serve(world, module_zip, *, has_asset_host=False):
    with (
        ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server,
        zipfile.ZipFile(module_zip) as zipped,
    ):
        server.module = {name: zipped.read(name) for name in zipped.namelist()}
        server.module_id = json.loads(server.module["module.json"])["id"]
        server.world, server.has_asset_host, server.block_on_close = world, has_asset_host, False
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://{HOST}:{server.server_port}{PREFIX}game.html?module={server.module_id}"
        finally:
            server.shutdown()
