"""The conditions of a streamlined grapple (G3, P2, H1)."""

from collections.abc import Iterable

from py_rules.engine.modifiers import Modifier
from py_rules.games.d20.charging import CHARGED
from py_rules.games.d20.conditions import PRONE, no_dexterity
from py_rules.games.d20.effect_switches import EffectSwitches
from py_rules.games.d20.effects import EFFECTS
from py_rules.games.d20.entangled import ENTANGLED
from py_rules.games.d20.turns.conditions import ARMOR_CLASS, refusing
from py_rules.games.dnd35.streamlined import rules
from py_rules.melee.conditions import Condition, ConditionType
from py_rules.melee.procedure import AnyState


def _open_to_outsiders(
    state: AnyState, condition: Condition, attacker: str | None
) -> Iterable[Modifier]:
    position, fighter = state.position, condition.fighter
    if attacker and (
        position.share_a_grapple(fighter, attacker) or position.carrier_of(fighter) == attacker
    ):
        return ()
    return no_dexterity("Grappling: no Dexterity", rules.G3)(state, condition, attacker)


GRAPPLED = ConditionType(
    "grappled", "Grappling", rules.G3, modifiers={ARMOR_CLASS: _open_to_outsiders}
)
CLINGING = ConditionType("clinging", "Hanging on", rules.H1)
PINNED = ConditionType(
    "pinned",
    "Pinned",
    rules.P2,
    refusal=refusing(
        "{name} is pinned, and can only try to break the pin", rules.P2, unless={"escape-pin"}
    ),
)

SWITCHES = EffectSwitches((ENTANGLED, PRONE, CHARGED, *EFFECTS))
