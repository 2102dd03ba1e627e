"""`tussle.html`: the page with every file that it needs inside it."""

import gzip
import json
from base64 import b64encode
from pathlib import Path

_TYPES = {
    ".js": "text/javascript",
    ".woff2": "font/woff2",
    ".txt": "text/plain",
    ".svg": "image/svg+xml",
}


def _data_url(path: Path) -> str:
    kind, data = _TYPES.get(path.suffix), path.read_bytes()
    if kind is None:
        kind, data = "application/gzip", gzip.compress(data, 6, mtime=0)
    return f"data:{kind};base64,{b64encode(data).decode()}"


def write_single_file(site: Path, shared: list[Path], directory: Path) -> Path:
    own = site.with_name("single")
    packed = json.dumps({path.relative_to(site).as_posix(): _data_url(path) for path in shared})
    style = (site / "page.css").read_text("utf-8")
    head = f'<link rel="icon" href="{_data_url(site / "icon.svg")}"><style>{style}</style>'
    scripts = (
        f'<script id="packed" type="application/json">{packed}</script>'
        f'<script type="module" src="{_data_url(own / "single.js")}"></script>'
    )
    page = (own / "single.html").read_text("utf-8")
    target = directory / "tussle.html"
    target.write_text(
        page.replace("<!-- head -->", head).replace("<!-- scripts -->", scripts), "utf-8"
    )
    return target
