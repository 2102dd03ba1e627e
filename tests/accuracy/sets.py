"""The sample bestiaries, which are kept beside the checkout, and our corrections of their truth."""

import json
import lzma
import tomllib
import zlib
from dataclasses import dataclass
from pathlib import Path

from tests.actors.examples import SAMPLES

FOLDER = SAMPLES / "bestiaries"
CORRECTIONS = Path(__file__).with_name("corrections")
# These sets hold another's monsters in a different layout, and so take its corrections too.
SAME_MONSTERS = {"5e2024-md": "5e2024", "homebrewery-v3": "5e2014"}


@dataclass(frozen=True)
class Monster:
    name: str
    text: str
    truth: dict
    also: list
    pick: int = 0
    count: int = 1
    is_corrected: bool = False

    @property
    def is_held_out(self):
        """A fixed quarter of each set, to be left unread while a reader is tuned."""
        return zlib.crc32(self.name.encode()) % 4 == 0


def set_names():
    return sorted(path.name.removesuffix(".jsonl.xz") for path in FOLDER.glob("*.jsonl.xz"))


def monsters(name):
    with lzma.open(FOLDER / f"{name}.jsonl.xz", "rt", encoding="utf-8") as lines:
        rows = [json.loads(line) for line in lines]
    own = _corrections(name)
    if unknown := own.keys() - {row["name"] for row in rows}:
        raise ValueError(f"{name}.toml corrects monsters that are not in the set: {unknown}")
    corrections = (_corrections(SAME_MONSTERS[name]) if name in SAME_MONSTERS else {}) | own
    return [_corrected(row, corrections.get(row["name"])) for row in rows]


def _corrections(name):
    path = CORRECTIONS / f"{name}.toml"
    return tomllib.loads(path.read_text("utf-8")) if path.exists() else {}


def _corrected(row, correction):
    """Apply one table of a corrections file.

    `why` is required. `also` and `count` replace the line's own, `absent` lists fields that must
    not be read, and any other key replaces that field's truth.
    """
    if correction is None:
        return Monster(**row)
    truth = dict(correction)
    if not truth.pop("why", ""):
        raise ValueError(f"The correction of {row['name']} gives no reason")
    line = {key: truth.pop(key) for key in ("also", "count") if key in truth}
    absent = dict.fromkeys(truth.pop("absent", ()))
    return Monster(**row | line | {"truth": row["truth"] | truth | absent}, is_corrected=True)
