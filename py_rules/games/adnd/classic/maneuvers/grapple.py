"""Grappling: taking a hold, or breaking one with a higher one (H2, R2, T2, K14, K15)."""

from py_rules.engine.choosing import choose
from py_rules.engine.modifiers import Modifier
from py_rules.engine.prose import capitalised, listed
from py_rules.engine.questions import Option, Refusal, RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.adnd.classic import dials, rules
from py_rules.games.adnd.classic.actions import Action, busy_refusal
from py_rules.games.adnd.classic.attempts import WeaponlessAttack, land_blow
from py_rules.games.adnd.classic.conditions import Against
from py_rules.games.adnd.classic.factors import Matchup, chance_to_seize, uses_weapons
from py_rules.games.adnd.classic.holds import squeeze, with_article
from py_rules.games.adnd.classic.position import Fight, Position, has_full_hands
from py_rules.games.adnd.classic.results import ALTERNATIVES, HOLDS, Mode, Result
from py_rules.games.adnd.classic.wounds import bruise, damage_dealt
from py_rules.melee.holds import Hold
from py_rules.sheets import sheet


def _refusal(matchup: Matchup) -> Refusal | None:
    state, actor, name = matchup.state, matchup.attacker, matchup.attacker.name
    # Whatever is caught in a hold can struggle, or it could never get out.
    if not (uses_weapons(actor) or actor.hugs or state.position.holds.involving(actor.id)):
        return Refusal(f"{name} overbears, as monsters that use no weapons do", rules.K10)
    if refusal := busy_refusal(state, actor, matchup.defender):
        return refusal
    return unless(not has_full_hands(state, actor), f"{name} needs both hands empty", rules.K7)


def _to_result(matchup: Matchup) -> tuple[Modifier, ...]:
    attacker, defender = matchup.attacker, matchup.defender
    own, theirs = attacker.body.strength, defender.body.strength
    has_helmet = sheet.HELMET.find(defender.sheet) not in {None, "none"}
    guards_throat = has_helmet and bool(sheet.GORGET.find(defender.sheet))
    return (
        Modifier(own.score + own.tenths, "Strength", rules.R2),
        Modifier(attacker.dexterity, "Dexterity", rules.R2),
        *matchup.sizes(dials.GRAPPLE_WEIGHT, rules.R2),
        *matchup.conditions(Against.GRAPPLE_RESULT),
        matchup.dodging(rules.R2),
        matchup.theirs(-max(0, theirs.score - 12) - theirs.tenths, "Strength over 12", rules.R2),
        matchup.theirs(-10 * matchup.meets_shield, "shield", rules.R2),
        matchup.theirs(-10 * (defender.defence.armor in {"banded", "plate"}), "armor", rules.R2),
        matchup.theirs(-10 * guards_throat, "gorget and helmet", rules.R2),
    )


def _land(matchup: Matchup, result: Result, action: Action, context: RuleContext) -> Fight:
    if not result.hold:
        return land_blow(matchup, Mode.GRAPPLE, rules.T2, result, context)
    state, attacker, foe = matchup.state, matchup.attacker, matchup.defender
    options = _uses(matchup, result)
    chosen = options[0].id if options else ""
    if len(options) > 1:
        if context.is_heard:
            text = f"{attacker.name} has an opening for {with_article(result)}."
            context.tell(Line(text, rules.T2))
        prompt = f"What does {attacker.name} make of it?"
        chosen = choose(context, attacker, "use", prompt, options).id
    if chosen == "keep" and action.is_turn:
        return squeeze(state, attacker, context)
    if chosen == "hold":
        position = _take_hold(matchup, result, context)
    elif chosen == "blow":
        context.tell(Line(f"{attacker.name} {result.told.format(foe=foe.name)}.", rules.T2))
        position = state.position.ending(_given_up(matchup))
        if result.posture and not position.holds.by(foe.id):
            position = position.with_posture(foe.id, result.posture)
    else:
        context.tell(Line(f"{attacker.name} gains nothing by it.", rules.T2))
        return state
    return bruise(Matchup(state.at(position), attacker, foe), Mode.GRAPPLE, result.damage, context)


def _is_higher(one: Result, another: Result) -> bool:
    return HOLDS.index(one) > HOLDS.index(another)


def _given_up(matchup: Matchup) -> list[Hold]:
    """Return the holds that the attacker lets go of, to do something new to the defender."""
    holds, attacker = matchup.state.position.holds, matchup.attacker.id
    own = holds.find(attacker, matchup.defender.id)
    return [own] if own else holds.by(attacker)


def _uses(matchup: Matchup, result: Result) -> tuple[Option, ...]:
    """List what the attacker can make of a result that is a hold."""
    position, attacker, foe = matchup.state.position, matchup.attacker, matchup.defender
    own = max(map(position.grip, _given_up(matchup)), key=HOLDS.index, default=None)
    theirs = position.holds.find(foe.id, attacker.id)
    options = []
    damage = damage_dealt(matchup.state, attacker, result.damage) if matchup.state.is_shown else 0
    if own and _is_higher(own, result):
        options.append(Option("keep", f"Keep the {own.hold}", "It is the better hold.", rules.T2))
    if not theirs or _is_higher(result, position.grip(theirs)):
        effect = f"{damage} damage, repeated each round." if damage else "No damage."
        options.append(Option("hold", capitalised(result.hold), effect, rules.T2))
    if result in ALTERNATIVES:
        effect = f"{damage} damage, once."
        if result.posture and not position.holds.by(foe.id):
            effect += " Floors them."
        if own:
            effect += f" Gives up the {own.hold}."
        options.append(Option("blow", ALTERNATIVES[result], effect, rules.T2))
    return tuple(options)


def _take_hold(matchup: Matchup, result: Result, context: RuleContext) -> Position:
    state, attacker, foe = matchup.state, matchup.attacker, matchup.defender
    position = state.position
    hold = position.holds.find(attacker.id, foe.id) or Hold(attacker.id, foe.id)
    given_up = _given_up(matchup)
    broken = [each for each in position.holds.by(foe.id) if _is_higher(result, position.grip(each))]
    if context.is_heard:
        _tell_of_hold(matchup, result, [each for each in given_up if each != hold], broken, context)
    return position.ending((*given_up, *broken)).gripping(hold, result)


def _tell_of_hold(
    matchup: Matchup, result: Result, let_go: list[Hold], broken: list[Hold], context: RuleContext
) -> None:
    state, attacker, foe = matchup
    position = state.position
    for each in let_go:
        text = f"{attacker.name} lets go of {state.fighters[each.target].name}."
        context.tell(Line(text, rules.K15))
    text = f"gets {with_article(result)} on {foe.name}"
    if broken:
        text = f"breaks {listed(f'the {position.grip(each).hold}' for each in broken)} and {text}"
    frees_another = any(each.target != attacker.id for each in broken)
    context.tell(Line(f"{attacker.name} {text}.", rules.K15 if frees_another else rules.T2))


GRAPPLING = WeaponlessAttack(
    mode=Mode.GRAPPLE,
    hit_rule=rules.H2,
    to_hit=chance_to_seize,
    to_result=_to_result,
    land=_land,
    refusal=_refusal,
)
GRAPPLE = GRAPPLING.maneuver()
