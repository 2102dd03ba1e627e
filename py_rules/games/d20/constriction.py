"""A constrictor's squeeze, in D&D 3.5 and Pathfinder."""

from py_rules.engine.citations import Rule
from py_rules.engine.questions import Roll, RuleContext
from py_rules.engine.state import State
from py_rules.engine.story import Line
from py_rules.games.corrections import D20_LIMB_SQUEEZE
from py_rules.games.d20.damage import deal
from py_rules.games.d20.economy import D
from py_rules.games.d20.turns.position import T
from py_rules.melee.damage import damage_roll
from py_rules.sheets.weapons import OnHit


def squeeze(state: State[D, T], fighter: D, victim: str) -> Roll[int] | None:
    """Return the constriction of the limb that holds a victim, or of any if no limb does."""
    limbs = {hold.limb for hold in state.position.grapples.find_all(fighter.id, victim)}
    holding = [each for each in fighter.natural if each.name in limbs]
    strikes = holding if holding and D20_LIMB_SQUEEZE.applies(state) else fighter.natural
    for strike in strikes:
        if strike.natural and strike.natural.hold is OnHit.CONSTRICTS:
            dice, terms = strike.natural.squeeze, strike.to_squeeze
            return damage_roll(state, fighter, "squeeze", "constriction", dice, *terms)
    return None


def constrict(
    state: State[D, T], actor: D, target: D, context: RuleContext, rule: Rule
) -> State[D, T]:
    if not (roll := squeeze(state, actor, target.id)):
        return state
    context.tell(Line(f"{actor.name} constricts.", rule))
    return deal(state, target, roll, context, lethal=True)
