"""The examples of `docs/house-rules.md`, and ways to hand a file to a session."""

import re
import zipfile
from base64 import b64encode
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from py_rules.protocol import Session
from tests.saves.support import ask

PAGE = Path(__file__).parents[2] / "docs" / "house-rules.md"
STORED = Path(__file__).with_name("stored")
EXAMPLES = dict(re.findall(r"```python\n# (\w+\.py)\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL))
HEAD = 'from py_rules.authoring import Ruleset\nrules = Ruleset("mine", "Mine", base="dnd-5e")\n'
PAIR = {"a": {"name": "Ann"}, "b": {"name": "Bob"}}


def with_maneuver(*lines):
    """Return a file whose maneuver `poke` has these lines, the first of which is line 5."""
    body = "".join(f"    {line}\n" for line in lines)
    return f'{HEAD}@rules.maneuver("poke", "Poke")\ndef poke(fight, actor, foe):\n{body}'


def sent(name, content):
    data = content.encode() if isinstance(content, str) else content
    return {"file": name, "base64": b64encode(data).decode()}


def kept(name, source):
    """Return the record in which a browser keeps a `.py`."""
    header = {"format": "tussle-house-rule", "version": 1}
    return (
        header | sent(name, source) | {"hash": sha256(source.encode()).hexdigest(), "family": name}
    )


def load(session, name, content):
    seen = ask(session, op="rules-inspect", **sent(name, content))
    if "error" in seen:
        return seen
    return ask(session, op="rules-load", hash=seen["result"]["hash"], **sent(name, content))


def session_with(name, content=None):
    session = Session()
    reply = load(session, name, content or EXAMPLES[name])
    assert "result" in reply, reply
    return session


def choose(session, option, bout="b"):
    question = ask(session, op="view", bout=bout)["result"]["questions"][0]["id"]
    return ask(session, op="choose", bout=bout, questions=[question], option=option)


def wheel(members, version="1.0"):
    stream, info = BytesIO(), f"ours-{version}.dist-info"
    facts = {
        f"{info}/WHEEL": "Wheel-Version: 1.0\n",
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: ours\nVersion: {version}\n",
    }
    with zipfile.ZipFile(stream, "w") as archive:
        for path, text in (facts | members).items():
            archive.writestr(path, text)
    return stream.getvalue()
