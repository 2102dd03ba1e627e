"""A melee's grapples as the screen draws them, and whom a fighter will obviously act on."""

from collections.abc import Collection, Sequence

from py_rules.melee.holds import Hold, HoldKind
from py_rules.melee.open_play import Reminder
from py_rules.melee.procedure import AnyState, Shortcut
from py_rules.play import hold_rulings
from py_rules.play.melee.history import MeleeHistory
from py_rules.play.melee.shapes import GrappleView, HoldView
from py_rules.play.setup import melee_rules
from py_rules.play.viewer import Viewer

_TITLES = {
    HoldKind.GRAPPLE: "Grapple",
    HoldKind.CLING: "Clinging",
    HoldKind.ATTACH: "Attached",
    HoldKind.TETHER: "Tied",
    HoldKind.SWALLOW: "Swallowed",
    HoldKind.ENGULF: "Engulfed",
}
_PLAIN_BADGES = (
    "Grappled", "Grappling", "Holding", "In control", "Hanging on", "Swallowed", "Engulfed",
)  # fmt: skip


class Grapples:
    """The grapples of one state. A creature with many limbs can be in several."""

    def __init__(self, history: MeleeHistory) -> None:
        self._history, self._rules = history, melee_rules(history.ruleset)
        self._holds = self._rules.grapples(history.state)
        self._members = [
            dict.fromkeys(each for hold in holds for each in hold.fighters) for holds in self._holds
        ]
        self._indexes: dict[str, list[int]] = {}
        for index, members in enumerate(self._members):
            for fighter in members:
                self._indexes.setdefault(fighter, []).append(index)

    def index_of(self, fighter: str, other: str | None) -> int | None:
        """Return the index of the grapple that two fighters share, or of one's only grapple."""
        own = self._indexes.get(fighter, [])
        if other:
            return next((index for index in own if other in self._members[index]), None)
        return own[0] if len(own) == 1 else None

    def views(self, viewer: Viewer) -> list[GrappleView]:
        state = self._history.state
        last_calls = self._history.last_calls() if self._holds and viewer.seat.is_referee else {}
        views: list[GrappleView] = []
        for holds, members in zip(self._holds, self._members, strict=True):
            # An undo by someone who is in two grapples could reach into the other one.
            own = [each for each in members if len(self._indexes[each]) == 1 and each in last_calls]
            views.append(
                {
                    "title": _title(holds),
                    "fighters": list(members),
                    "holds": [_hold(viewer, hold) for hold in holds],
                    "shortcuts": viewer.shortcuts(self._rules.shortcuts(state, holds), members),
                    "undo_by": max(own, key=last_calls.__getitem__, default=None),
                }
            )
        return views


def _title(holds: Sequence[Hold]) -> str:
    kinds = {hold.kind for hold in holds}
    return _TITLES[kinds.pop() if len(kinds) == 1 else HoldKind.GRAPPLE]


def _hold(viewer: Viewer, hold: Hold) -> HoldView:
    state = viewer.state
    borne = (each for fighter in hold.fighters for each in state.position.conditions.on(fighter))
    bearers = {each.type.label: each.fighter for each in borne if each.hold == hold}
    riders = [label for label in bearers if label and label not in _PLAIN_BADGES]
    target = state.fighters[hold.target].name
    implies = [*_PLAIN_BADGES, *riders, f"Clings to {target}"]
    if "Pinned" in riders:
        implies.append(f"Pins {target}")
    values = {"holder": hold.holder, "target": hold.target, "limb": hold.limb or "hand"}
    return {
        "holder": hold.holder,
        "target": hold.target,
        "limb": hold.limb,
        "kind": hold.kind.value,
        "verb": hold_rulings.verb(hold),
        "text": hold_rulings.describe(state, hold),
        "riders": riders,
        "holder_riders": [label for label in riders if bearers[label] == hold.holder],
        "implies": implies,
        "shortcuts": viewer.shortcuts([Shortcut("End the hold", hold_rulings.END, values)], ()),
    }


def obvious_targets(
    state: AnyState, standing: Collection[str], reminders: Sequence[Reminder]
) -> dict[str, str]:
    """Return each fighter's only target, going by holds, then by reminders, then by sides."""
    sides: dict[str, list[str]] = {}
    for each in standing:
        sides.setdefault(state.fighters[each].side, []).append(each)
    due: dict[str, set[str]] = {}
    for reminder in reminders:
        due.setdefault(reminder.fighter, set()).update(filter(None, [reminder.target]))
    targets = {}
    for side, allies in sides.items():
        has_one_foe = len(standing) - len(allies) == 1
        foes = {each[0] for other, each in sides.items() if other != side} if has_one_foe else set()
        for fighter in allies:
            held = {hold.other(fighter) for hold in state.position.holds.involving(fighter)}
            if len(candidates := held or due.get(fighter) or foes) == 1:
                targets[fighter] = next(iter(candidates))
    return targets
