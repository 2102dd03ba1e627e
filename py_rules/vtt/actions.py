"""A button, with the request that pressing it makes. The host adds nothing to it."""

from typing import TypedDict

from py_rules.engine.fields import Json
from py_rules.melee.procedure import Shortcut
from py_rules.play import hold_rulings
from py_rules.vtt.scenes import SceneMelee


class Action(TypedDict):
    """`order` is a request to the authority, or `pick`, `holds` or `show`, which open a window."""

    label: str
    order: Json
    is_for_referee: bool


def action(label: str, order: Json, *, is_for_referee: bool = False) -> Action:
    return {"label": label, "order": order, "is_for_referee": is_for_referee}


def picking(label: str, by: str, target: str | None) -> Action:
    return action(label, {"op": "pick", "by": by, "target": target})


def showing(label: str, fight: str) -> Action:
    return action(label, {"op": "show", "fight": fight})


def taking_back(label: str, fight: str, attempt: int, *, is_for_referee: bool) -> Action:
    order = {"op": "world-take-back", "fight": fight, "attempt": attempt}
    return action(label, order, is_for_referee=is_for_referee)


def from_shortcut(melee: SceneMelee, shortcut: Shortcut, *, is_free: bool = False) -> Action:
    """Name tokens where an order can, since it then serves a holder's player and a preview too."""
    values = shortcut.values
    tokens = {name: melee.token_of(values.get(name)) for name in ("holder", "target")}
    if shortcut.ruling == hold_rulings.END and all(tokens.values()):
        return action(shortcut.label, {**values, **tokens, "op": "world-release"})
    if shortcut.ruling == hold_rulings.RECORD and all(tokens.values()):
        return action(shortcut.label, {**values, **tokens, "op": "world-hold"}, is_for_referee=True)
    move = {"op": "rule", "ruling": shortcut.ruling, "values": values}
    order = {"op": "world-move", "fight": melee.name, "move": move}
    return action(shortcut.label, order, is_for_referee=not is_free)
