"""Who can be knocked down or pushed about, and with what, in D&D 3.5 and Pathfinder."""

from py_rules.engine.bands import by_ending
from py_rules.engine.citations import Rule
from py_rules.engine.questions import Narrator, Refusal, unless
from py_rules.engine.state import State
from py_rules.engine.story import Line
from py_rules.games import dials
from py_rules.games.d20.combatant import Combatant, sizes_larger
from py_rules.games.d20.conditions import PRONE
from py_rules.games.d20.dials import MANEUVER_SIZE
from py_rules.games.d20.turns.position import C, T
from py_rules.games.d20.turns.special_rules import HV9
from py_rules.melee.conditions import Condition

_TRIPPING_WEAPONS = dict.fromkeys(
    (
        "flail", "hooked hammer", "guisarme", "halberd", "kama",
        "scythe", "sickle", "spiked chain", "whip",
    ),
    True,
)  # fmt: skip


def is_tripping_weapon(name: str) -> bool:
    return bool(by_ending(_TRIPPING_WEAPONS, name))


def is_incorporeal(fighter: Combatant) -> bool:
    """Return whether a fighter has no body. Any other who cannot be grappled is a swarm."""
    return fighter.is_ungrappleable and fighter.body.shape == "spirit"


def incorporeal_refusal(actor: Combatant, target: Combatant, rule: Rule) -> Refusal | None:
    for each in (actor, target):
        if is_incorporeal(each):
            return Refusal(f"{each.name} is incorporeal", rule, (each.id,))
    return None


def swarm_refusal(target: Combatant, rule: Rule) -> Refusal | None:
    return unless(not target.is_ungrappleable, f"{target.name} has no solid body", rule, target)


def size_refusal(
    state: State[C, T], actor: Combatant, target: Combatant, rule: Rule
) -> Refusal | None:
    return dials.size_refusal(
        MANEUVER_SIZE, state.options, target, sizes_larger(target, actor), rule
    )


def is_prone(state: State[C, T], fighter: C) -> bool:
    return bool(state.position.stored(fighter.id, PRONE))


def knock_down(
    state: State[C, T], fighter: C, by: C, narrator: Narrator, rule: Rule
) -> State[C, T]:
    if PRONE.name in fighter.immune:
        narrator.tell(Line(f"{fighter.name} is immune to being prone.", HV9))
        return state
    narrator.tell(Line(f"{fighter.name} falls prone.", rule))
    position = state.position.clearing(fighter.id, PRONE)
    return state.at(position.adding(Condition(PRONE, fighter.id, by.id)))
