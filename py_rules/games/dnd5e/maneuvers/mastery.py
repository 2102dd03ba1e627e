"""The weapon masteries of 2024 that move a foe: Push and Topple (V6, V7)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.citations import Rule
from py_rules.engine.modifiers import Modifier, Sum
from py_rules.engine.questions import Refusal, RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.d20.combatant import Strike
from py_rules.games.d20.turns import hands
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost, is_down
from py_rules.games.d20.turns.targets import foes
from py_rules.games.dnd5e import rolls
from py_rules.games.dnd5e import tables as fifth
from py_rules.games.dnd5e.blows import effect_of_blow, hands_refusal, lands, wound
from py_rules.games.dnd5e.conditions import PRONE, switch_condition
from py_rules.games.dnd5e.features import WEAPON_MASTERY
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.form import is_2024
from py_rules.games.dnd5e.maneuver_rules import V6, V7
from py_rules.games.dnd5e.maneuvers.push import pushed
from py_rules.games.dnd5e.maneuvers.shove import prone_refusal
from py_rules.games.dnd5e.position import Fight
from py_rules.sheets.creatures import size_rank


def _weapon_with(state: Fight, actor: FifthFighter, mastery: str) -> Strike | None:
    weapon = hands.weapon_in_hand(state, actor) if is_2024(state.options) else None
    return weapon if weapon and fifth.mastery(weapon.name) == mastery else None


def _refusal(state: Fight, actor: FifthFighter, weapon: Strike, rule: Rule) -> Refusal | None:
    reason = f"{actor.name} has not mastered the {weapon.name}"
    unmastered = unless(WEAPON_MASTERY in actor.feats, reason, rule, actor)
    return unmastered or hands_refusal(state, actor, weapon)


def _push_offers(state: Fight, actor: FifthFighter, foe: FifthFighter) -> Iterator[Action]:
    if weapon := _weapon_with(state, actor, "push"):
        fits = size_rank(foe.body.size) <= size_rank("large")
        too_large = unless(fits, f"{foe.name} is too large to drive back", V6)
        refusal = _refusal(state, actor, weapon, V6) or too_large
        effect = f"{effect_of_blow(state, actor, foe, weapon)} It pushes them up to 10 ft."
        yield Action("push-mastery", "Hit and push", effect, partial(_push, weapon), "", refusal)


def _push(
    weapon: Strike, state: Fight, actor: FifthFighter, foe: FifthFighter, context: RuleContext
) -> Fight:
    if not lands(state, actor, foe, weapon, context):
        return state
    context.worked(actor.id)
    return pushed(wound(state, actor, foe, weapon, context), foe, "up to 10 ft", V6, context)


def _topple_offers(state: Fight, actor: FifthFighter, foe: FifthFighter) -> Iterator[Action]:
    if weapon := _weapon_with(state, actor, "topple"):
        refusal = _refusal(state, actor, weapon, V7) or prone_refusal(state, foe, V7)
        effect = f"{effect_of_blow(state, actor, foe, weapon)} They save or fall prone."
        yield Action("topple", "Hit and topple", effect, partial(_topple, weapon), "", refusal)


def _topple(
    weapon: Strike, state: Fight, actor: FifthFighter, foe: FifthFighter, context: RuleContext
) -> Fight:
    if not lands(state, actor, foe, weapon, context):
        return state
    state = wound(state, actor, foe, weapon, context)
    if is_down(state, foe.id):
        context.worked(actor.id)
        return state
    ability = actor.dexterity_term if actor.dexterity_term in weapon.to_hit else actor.strength_term
    terms = (Modifier(8, "Base", V7), ability, actor.proficiency)
    needed = Sum("Topple DC", terms, (actor.id,))
    if rolls.makes_save(state, foe, "constitution", needed, context):
        context.tell(Line(f"{foe.name} stays standing.", V7))
        return state
    context.worked(actor.id)
    context.tell(Line(f"{foe.name} falls prone.", V7))
    return state.at(switch_condition(state.position, foe.id, PRONE, on=True))


PUSH_MASTERY = TurnManeuver(
    "push-mastery", V6, foes, _push_offers, Cost.ATTACK, prolongs_turn=False
)
TOPPLE = TurnManeuver("topple", V7, foes, _topple_offers, Cost.ATTACK, prolongs_turn=False)
