"""What a special hold makes a position count, and what it makes fall due."""

from typing import NamedTuple

from py_rules.melee.holds import Hold

DAMAGE = "damage"
"""What a limb has taken, or what a victim has dealt from inside."""
LOST, SEVERED, ROUNDS_LEFT = "lost", "severed", "rounds-left"
"""The `detail` of these is an ability, a natural attack and a condition."""
BREATH, DRAINED = "breath", "drained"
STUCK = "stuck"
"""A weapon that is stuck to the fighter. The `detail` is its owner's id, a slash and its name."""
HARM = "harm"


class Tally(NamedTuple):
    """Names a running count. One that has a hold ends with it."""

    name: str
    """Saves hold it, so a new name needs a migration."""
    fighter: str
    detail: str = ""
    hold: Hold | None = None


class Due(NamedTuple):
    """Something that a hold does each turn, whose time has come. It lapses with the hold."""

    hold: Hold
    source: str
    """The fighter who causes it. That is the holder, unless the one held has won a pin."""
    what: str = HARM
    place: int = 0
    """For a harm, its place among those of the hold."""

    @property
    def victim(self) -> str:
        return self.hold.other(self.source)


def damage_to(hold: Hold) -> Tally:
    return Tally(DAMAGE, hold.holder, hold=hold)
