"""The figures that the page's pictures of fighters are drawn from."""

from py_rules.engine.fields import Json
from py_rules.engine.state import Fighter
from py_rules.sheets.creatures import Build


def figure(fighter: Fighter, body: Build, status: str, **stance: object) -> Json:
    """`status` is ready, in, out or down. `stance` may set prone, pinned, pins, rides and pose."""
    who = {"fighter": fighter.id, "side": fighter.side, "shape": body.shape, "size": body.size}
    return who | {"status": status, "prone": False, "pinned": False, "pins": []} | stance
