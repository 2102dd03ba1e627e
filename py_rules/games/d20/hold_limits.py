"""What keeps a hold from being taken or kept: a busy limb, no body, or freedom of movement."""

from collections.abc import Iterable

from py_rules.engine.citations import Rule
from py_rules.engine.questions import Refusal, RuleContext
from py_rules.engine.story import Line
from py_rules.games.d20.combatant import Combatant, Strike
from py_rules.games.d20.effect_rules import E8
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.turns.position import C
from py_rules.melee.holds import Hold


def busy_limb(
    actor: C, foe: C, strike: Strike, holds: Iterable[Hold], rule: Rule
) -> Refusal | None:
    """Refuse a natural attack if the actor's holds take up every limb that makes it."""
    held = [hold.target for hold in holds if hold.limb == strike.name]
    if foe.id in held or len(held) < (strike.natural.count if strike.natural else 1):
        return None
    return Refusal(f"{actor.name}'s {strike.name} {strike.verb('holds', 'hold')} another", rule)


def bodiless_refusal(actor: Combatant, target: Combatant, rule: Rule) -> Refusal | None:
    for each in (actor, target):
        if each.is_ungrappleable:
            return Refusal(f"{each.name} can neither grapple nor be grappled", rule, (each.id,))
    return None


def freedom_refusal(target: D20Fighter) -> Refusal | None:
    if not target.moves_freely:
        return None
    return Refusal(f"{target.name} has freedom of movement, so any hold fails", E8, (target.id,))


def slips_free(fighter: D20Fighter, context: RuleContext) -> bool:
    """Return whether an escape needs no roll, and say so if it does not."""
    if fighter.moves_freely:
        context.tell(Line(f"{fighter.name} has freedom of movement, and needs no roll.", E8))
    return fighter.moves_freely
