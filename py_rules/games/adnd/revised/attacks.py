"""Attack rolls, and the armor classes that they are made against (S5, S9, A3)."""

from dataclasses import replace

from py_rules.engine.modifiers import Modifier, Sum, nonzero
from py_rules.games.adnd import base_rules
from py_rules.games.adnd.blows import full_ac
from py_rules.games.adnd.combat_tables import PRONE_TARGET_BONUS, UNARMORED_AC
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import rules
from py_rules.games.adnd.revised.position import Condition, Fight

PINNED_ARMOR_PENALTY = 4
DEFENDED_PENALTY = -5


def grab_ac(target: AdndFighter) -> Sum:
    terms = nonzero(
        Modifier(UNARMORED_AC, "Armor does not count", rules.S5),
        Modifier(target.defence.dexterity, "Dexterity", rules.S5),
        Modifier(target.defence.protection, "Protective magic", rules.S5),
    )
    return Sum(f"{target.name}'s AC against a grab", terms, (target.id,))


def pinned_ac(target: AdndFighter) -> Sum:
    defence = target.defence
    exposed = max(0, min(PINNED_ARMOR_PENALTY, UNARMORED_AC - defence.base))
    bonuses = defence.shield + min(0, defence.dexterity) + defence.nimbleness
    lost = nonzero(
        Modifier(exposed, "Pinned: armor counts for less", rules.A3),
        Modifier(-bonuses, "Pinned: no shield, Dexterity or speed", rules.A3),
    )
    whole = full_ac(target)
    return replace(whole, terms=whole.terms + lost)


def ac_against_outsiders(grappler: AdndFighter) -> int:
    return grappler.defence.total - min(0, grappler.defence.dexterity)


def blow_modifiers(
    state: Fight, target: AdndFighter, plus: int = 0, *, defended: bool = False
) -> tuple[Modifier, ...]:
    is_prone = state.position.has(target.id, Condition.PRONE)
    return nonzero(
        Modifier(plus, "Magic weapon"),
        Modifier(PRONE_TARGET_BONUS * is_prone, f"{target.name} is prone", base_rules.B2),
        Modifier(DEFENDED_PENALTY * defended, f"{target.name} defends", rules.A5),
    )
