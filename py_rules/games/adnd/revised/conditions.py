"""The conditions of the revised rules, each with what it adds and what it refuses."""

from py_rules.engine.modifiers import Modifier
from py_rules.engine.questions import Refusal, unless
from py_rules.games.adnd import base_rules
from py_rules.games.adnd.combat_tables import PRONE_TARGET_BONUS
from py_rules.games.adnd.revised import rules
from py_rules.melee.conditions import Condition, ConditionType
from py_rules.melee.procedure import AnyState

# The rolls that a condition can add to.
CONTEST, ATTACKS_ON, HANGING_ON = "contest", "attacks-on", "hanging-on"


def _rides_near(state: AnyState, fighter: str, kind: ConditionType, other: str | None) -> bool:
    """Return whether a fighter has a condition in the grapple that they share with the other."""
    grapple = state.position.shared(fighter, other)
    return grapple is not None and any(each.fighter == fighter for each in grapple.riders(kind))


def _pinned(state: AnyState, pin: Condition, rival: str | None) -> list[Modifier]:
    applies = pin.type is PINNED or _rides_near(state, pin.fighter, pin.type, rival)
    return [Modifier(-4, "Pinned", rules.C7)] if applies else []


def _pinned_refusal(state: AnyState, pin: Condition, kind: str) -> Refusal | None:
    reason = f"{state.fighters[pin.fighter].name} is pinned, and can only defend or break the pin"
    return unless(kind in {"defend", "escape-pin"}, reason, rules.A6)


def _prone(state: AnyState, prone: Condition, attacker: str | None) -> list[Modifier]:
    if prone.type is LIMB_DOWN and not _rides_near(state, prone.fighter, LIMB_DOWN, attacker):
        return []
    label = f"{state.fighters[prone.fighter].name} is prone"
    return [Modifier(PRONE_TARGET_BONUS, label, base_rules.B2)]


def _adrift_refusal(state: AnyState, adrift: Condition, kind: str) -> Refusal | None:
    reason = f"{state.fighters[adrift.fighter].name} has no natural way of moving here"
    return unless(kind != "move", reason, rules.A11)


def _holding_tight(_state: AnyState, _grip: Condition, _other: str | None) -> list[Modifier]:
    return [Modifier(4, "Holding tight", rules.HC3)]


def _bookkeeping(name: str, label: str = "") -> ConditionType:
    return ConditionType(name, label, is_bookkeeping=True)


# These are read off the holds.
GRAPPLED = ConditionType("grappled", "Grappled", rules.S9)
CLINGING = ConditionType("clinging", "Clinging", rules.HC1)
SWALLOWED = ConditionType("swallowed", "Swallowed", rules.HS2)
ENGULFED = ConditionType("engulfed", "Engulfed", rules.HS4)

# These ride on a hold between their bearer and their source.
CAUGHT = ConditionType("caught", "Caught", rules.S6)
"""The grab has hit, and the opening contest is still to come."""
PINNED = ConditionType(
    "pinned", "Pinned", rules.A6, modifiers={CONTEST: _pinned}, refusal=_pinned_refusal
)
LIMB_PINNED = ConditionType(
    "limb-pinned",
    "A limb is pinned",
    rules.HL4,
    modifiers={CONTEST: _pinned},
    refusal=_pinned_refusal,
)
LIMB_DOWN = ConditionType("limb-down", "A limb is down", rules.HL4, modifiers={ATTACKS_ON: _prone})
HOLDING_TIGHT = ConditionType(
    "holding-tight", "Holds tight", rules.HC2, modifiers={HANGING_ON: _holding_tight}
)
LOOSENED = _bookkeeping("loosened", "Must hit again")
SEPARATE = _bookkeeping("separate")
"""Tells a many-limbed creature's grapples apart. Its holds with one source make one grapple."""

# These are about a whole grapple, and ride on any one of its holds.
WON = _bookkeeping("won")
"""Its bearer's side won the last contest."""
WINS = (WON, _bookkeeping("won-twice"), _bookkeeping("won-thrice"))
"""By how many in a row. They are counted only as far as the table's rules need for a pin."""
CONTESTED = _bookkeeping("contested")
"""The grapple has had this round's contest."""
READY = ConditionType("ready-to-join", "Ready to join", rules.J1)
"""Its bearer will join against its source, if the grapple forms."""

# The referee switches these.
PRONE = ConditionType("prone", "Prone", base_rules.B2, modifiers={ATTACKS_ON: _prone})
NO_INITIATIVE = ConditionType("no-initiative", "Lost initiative", rules.S1)
SURPRISED = ConditionType("surprised", "Surprised", rules.S7)
HINDERED = ConditionType("hindered", "Hindered", rules.S2)
ADRIFT = ConditionType("adrift", "No way of moving", rules.A11, refusal=_adrift_refusal)
WEAPON_ARM_PINNED = ConditionType("weapon-arm-pinned", "Weapon arm pinned", rules.A2)
OFF_ARM_PINNED = ConditionType("off-arm-pinned", "Other arm pinned", rules.A2)
GIVEN_ROOM = _bookkeeping("given-room", "Counts in full")
OUTMATCHED = _bookkeeping("outmatched", "Disarms only on a 20")

DOWN = _bookkeeping("down", "Down")
OUT = _bookkeeping("out", "Out of the grapple")
"""Has left a bout's one grapple, and stays out unless the referee says otherwise."""
SENT_AWAY = _bookkeeping("sent-away")
"""The referee took them out, so they stay out of the next attempt too."""
HELD_BACK = _bookkeeping("held-back")
ACTED = _bookkeeping("acted")
"""A clinger, or a victim inside a monster, has had this round's action."""
DIGESTED = _bookkeeping("digested")
"""A victim inside a monster takes no more damage there this round."""
HIT_ONCE = _bookkeeping("hit-once")
"""One of its source's two paws has hit this round."""

PINS = (PINNED, LIMB_PINNED)
ENDING_WITH_THE_GRAPPLE = (PRONE, WEAPON_ARM_PINNED, OFF_ARM_PINNED, GIVEN_ROOM)
SWITCHED = (
    PINNED, PRONE, NO_INITIATIVE, SURPRISED, HINDERED, ADRIFT,
    WEAPON_ARM_PINNED, OFF_ARM_PINNED, GIVEN_ROOM, OUTMATCHED,
)  # fmt: skip
STORED = (
    *SWITCHED,
    CAUGHT, LIMB_PINNED, LIMB_DOWN, HOLDING_TIGHT, LOOSENED, SEPARATE, *WINS, CONTESTED,
    DOWN, OUT, SENT_AWAY, HELD_BACK, ACTED, DIGESTED, HIT_ONCE, READY,
)  # fmt: skip
