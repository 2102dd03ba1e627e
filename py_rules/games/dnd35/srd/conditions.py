"""The conditions of a 3.5 grapple (G1, G2, A1, A7, P2, P3, M2)."""

from collections.abc import Iterable, Iterator

from py_rules.engine.modifiers import Modifier, total
from py_rules.engine.questions import Refusal
from py_rules.games.d20.charging import CHARGED
from py_rules.games.d20.conditions import (
    DEXTERITY,
    LOST_DEXTERITY,
    PLAIN_ATTACK,
    PRONE,
    no_dexterity,
)
from py_rules.games.d20.effect_switches import EffectSwitches
from py_rules.games.d20.effects import EFFECTS
from py_rules.games.d20.entangled import ENTANGLED
from py_rules.games.d20.limbs import leaves_it_free
from py_rules.games.d20.tables import ability_modifier
from py_rules.games.d20.turns.conditions import ARMOR_CLASS, always, refusing
from py_rules.games.dnd35.grapple_bonus import GRAPPLE_CHECK
from py_rules.games.dnd35.srd import rules
from py_rules.melee.conditions import Condition, ConditionType
from py_rules.melee.position import condition_modifiers
from py_rules.melee.procedure import AnyState

IN_A_GRAPPLE = Modifier(-4, "Attacking in a grapple", rules.A1)
ONE_LIMB = Modifier(-20, "Holding with one limb", rules.M2)

_WHILE_PINNED = {
    "escape-pin", "escape-pin-artist",
    "cast", "cast-component", "cast-somatic", "cast-silent",
}  # fmt: skip
_NOT_WHILE_PINNING = {
    **dict.fromkeys(
        ("attack", "weapon", "weapon-nonlethal", "unarmed", "unarmed-lethal"), "make an attack"
    ),
    **dict.fromkeys(("escape", "escape-artist"), "escape"),
    "draw": "draw a weapon",
    "fetch-component": "get a component",
    "break-pin": "break a pin",
}


def _open_to_outsiders(
    state: AnyState, condition: Condition, attacker: str | None
) -> Iterable[Modifier]:
    position, fighter = state.position, condition.fighter
    if position.is_pinned(fighter) or position.share_a_grapple(fighter, attacker):
        return ()
    return no_dexterity("Grappling: no Dexterity", rules.G1)(state, condition, attacker)


def _held_still(state: AnyState, condition: Condition, attacker: str | None) -> Iterator[Modifier]:
    lost = -5 - ability_modifier(state.fighters[condition.fighter].dexterity)
    lost -= total(condition_modifiers(state, condition.fighter, DEXTERITY))
    yield Modifier(lost, "Pinned: Dexterity 0", rules.P2, type=LOST_DEXTERITY)
    if attacker not in state.position.pinners_of(condition.fighter):
        yield Modifier(-4, "Pinned", rules.P2)


def _one_limb(state: AnyState, condition: Condition, _other: str | None) -> Iterator[Modifier]:
    holder, holds = state.fighters[condition.fighter], state.position.grapples.by(condition.fighter)
    if not all(leaves_it_free(holder, hold.limb) for hold in holds):
        yield ONE_LIMB


def _busy_pinning(state: AnyState, condition: Condition, kind: str) -> Refusal | None:
    if kind not in _NOT_WHILE_PINNING:
        return None
    name = state.fighters[condition.fighter].name
    return Refusal(f"{name} cannot {_NOT_WHILE_PINNING[kind]} while pinning", rules.P3)


GRAPPLED = ConditionType(
    "grappled",
    "Grappling",
    rules.G1,
    modifiers={ARMOR_CLASS: _open_to_outsiders, PLAIN_ATTACK: always(IN_A_GRAPPLE)},
    refusal=refusing("A grappler can do only what is listed", rules.G2, only={"other", "stand"}),
)
PINNED = ConditionType(
    "pinned",
    "Pinned",
    rules.P2,
    modifiers={ARMOR_CLASS: _held_still},
    refusal=refusing(
        "{name} is pinned, and can only try to break the pin or cast",
        rules.P2,
        unless=_WHILE_PINNED,
    ),
    severity=2,
)
PINNING = ConditionType(
    "pinning", "Pinning", rules.P3, refusal=_busy_pinning, severity=1, is_bookkeeping=True
)
HAS_PINNED = ConditionType("has-pinned", "Has won a pin this turn", rules.P1, is_bookkeeping=True)
LIGHT_HOLD = ConditionType(
    "light-hold",
    "Holding at −20",
    rules.M2,
    modifiers={GRAPPLE_CHECK: _one_limb},
    is_bookkeeping=True,
)
SILENCED = ConditionType("silenced", "Silenced", rules.P2)
HAS_COMPONENT = ConditionType("has-component", "A component in hand", rules.A8, is_bookkeeping=True)

SWITCHES = EffectSwitches((PRONE, ENTANGLED, CHARGED, *EFFECTS))
