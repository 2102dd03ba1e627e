"""How many limbs a monster has left, and cutting one off (HV3, HV7, HV8)."""

from py_rules.engine.questions import Narrator, Refusal
from py_rules.engine.state import State
from py_rules.engine.story import Line
from py_rules.games.d20.turns.hold_rules import entry_for
from py_rules.games.d20.turns.position import C, T
from py_rules.games.d20.turns.special_rules import HV7, HV8
from py_rules.melee.holds import Hold
from py_rules.melee.tallies import SEVERED, Tally, damage_to
from py_rules.sheets.attacks import NaturalAttack


def limbs_left(state: State[C, T], fighter: C, attack: NaturalAttack) -> int:
    lost = state.position.count(Tally(SEVERED, fighter.id, attack.name))
    return max(0, (attack.limbs or attack.count) - lost)


def lost_limb_refusal(state: State[C, T], fighter: C, attack: NaturalAttack) -> Refusal | None:
    """Refuse an attack whose limbs are all severed, or which a hold of the fighter's blocks."""
    if not limbs_left(state, fighter, attack):
        return Refusal(f"{fighter.name} has no {attack.name} left", HV8)
    for hold in state.position.holds.by(fighter.id):
        entry = entry_for(fighter, hold)
        if entry and entry.blocks_attack:
            limb = entry.name if isinstance(entry, NaturalAttack) else entry.attack
            if limb in {"", attack.name}:
                victim = state.fighters[hold.target].name
                return Refusal(f"{fighter.name} cannot use it while it holds {victim}", HV7)
    return None


def severable(state: State[C, T], holder: C) -> list[tuple[Hold, NaturalAttack]]:
    """Return a monster's holds whose limbs can be cut off, each with its attack."""
    pairs = ((hold, holder.attack_named(hold.limb)) for hold in state.position.holds.by(holder.id))
    return [(hold, attack) for hold, attack in pairs if attack and attack.can_be_severed]


def wound_limb(
    state: State[C, T], hold: Hold, attack: NaturalAttack, damage: int, narrator: Narrator
) -> State[C, T]:
    """Damage the limb that holds. The amount is counted, so its roll must be `counted`."""
    holder, victim = (state.fighters[each] for each in hold.fighters)
    position = state.position.counting(damage_to(hold), damage)
    narrator.tell(Line(f"{holder.name}'s {attack.name} takes {damage} damage.", HV8))
    is_spent = attack.limb_hit_points and position.count(damage_to(hold)) >= attack.limb_hit_points
    if not (is_spent or (attack.sever_damage and damage >= attack.sever_damage)):
        return state.at(position) if attack.limb_hit_points else state
    narrator.tell(Line(f"The {attack.name} is severed, and lets go of {victim.name}.", HV8))
    state = state.at(position.ending([hold]).counting(Tally(SEVERED, holder.id, attack.name), 1))
    if not attack.sever_cost:
        return state
    narrator.tell(Line(f"{holder.name} takes {attack.sever_cost} damage.", HV8))
    return state.hurt(holder.id, attack.sever_cost)


def regrowing(state: State[C, T], fighter: C, narrator: Narrator) -> State[C, T]:
    for limb in state.position.counts(SEVERED, fighter.id):
        if (attack := fighter.attack_named(limb)) and attack.regrows:
            narrator.tell(Line(f"{fighter.name} has every {limb} back.", HV8))
            state = state.at(state.position.with_count(Tally(SEVERED, fighter.id, limb), 0))
    return state
