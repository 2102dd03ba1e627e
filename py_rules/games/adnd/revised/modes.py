"""The three ways to play: a bout of one grapple, a bout that is a brawl, and an open melee."""

from collections.abc import Collection

from py_rules.engine.fields import Select
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised.position import Fight

GRAPPLES = Select(
    "grapples",
    "Grapples in a bout",
    (("one", "One: everyone piles on"), ("several", "Several: a brawl, in order of initiative")),
    default="one",
    hint="An open melee always allows several.",
)


def has_limbs(everyone: Collection[AdndFighter]) -> bool:
    """Return whether a sheet has several limbs that hold, and several foes to hold."""
    limbs = (attack.limbs or 1 for fighter in everyone for attack in fighter.attacks)
    return len(everyone) > 2 and any(count > 1 for count in limbs)


def is_set_up_as_a_brawl(state: Fight) -> bool:
    """Return whether a bout stays a brawl even when nobody has a hold."""
    return GRAPPLES.get(state.options) == "several" or has_limbs(state.fighters.values())


def is_brawl(state: Fight) -> bool:
    is_chosen = state.options.get(GRAPPLES.name) == "several"
    return not state.is_melee and (state.position.is_brawl or is_chosen)


def is_one_grapple(state: Fight) -> bool:
    return not (state.is_melee or is_brawl(state))
