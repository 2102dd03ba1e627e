"""The figures that the page's pictures of fighters are drawn from."""

from py_rules.engine.fields import Json
from py_rules.engine.state import Fighter
from py_rules.melee.holds import INSIDE, HoldKind, Holds
from py_rules.sheets.creatures import Build


def figure(fighter: Fighter, body: Build, status: str, **stance: object) -> Json:
    """Return how a fighter is drawn.

    `status` is ready, in, out or down. `stance` may set prone, pinned, pins, rides and pose.
    """
    who = {"fighter": fighter.id, "side": fighter.side, "shape": body.shape, "size": body.size}
    return who | {"status": status, "prone": False, "pinned": False, "pins": []} | stance


def bonds(holds: Holds, fighter: str) -> Json:
    """Return whom a figure `rides`, is `inside` or is `tethered` by, and whether it is `bound`."""
    found: Json = {}
    for hold in holds.involving(fighter):
        if hold.holder == fighter:
            if hold.kind in {HoldKind.CLING, HoldKind.ATTACH}:
                found["rides"] = hold.target
        elif hold.kind in INSIDE:
            found["inside"] = hold.holder
        elif hold.is_rope:
            found["bound"] = True
        elif hold.kind is HoldKind.TETHER:
            found["tethered"] = hold.holder
    return found
