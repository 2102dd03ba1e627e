"""What keeps a hold from being taken or kept: having no body, or freedom of movement."""

from py_rules.engine.citations import Rule
from py_rules.engine.questions import Refusal, RuleContext
from py_rules.engine.story import Line
from py_rules.games.d20.combatant import Combatant
from py_rules.games.d20.effect_rules import E8
from py_rules.games.d20.fighter import D20Fighter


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
