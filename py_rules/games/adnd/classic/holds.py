"""Taking, keeping and breaking holds (T2)."""

from py_rules.engine.copying import replace
from py_rules.engine.prose import capitalised
from py_rules.engine.questions import Choice, Option, RuleContext
from py_rules.engine.story import Line
from py_rules.games.adnd.classic import rules
from py_rules.games.adnd.classic.position import Fight
from py_rules.games.adnd.classic.results import ALTERNATIVES, HOLDS, Mode, Result
from py_rules.games.adnd.classic.wounds import bruise, damage_dealt
from py_rules.games.adnd.fighter import AdndFighter


def with_article(hold: Result) -> str:
    return f"{'an' if hold.hold[0] in 'aeiou' else 'a'} {hold.hold}"


def squeeze(state: Fight, holder: AdndFighter, context: RuleContext) -> Fight:
    """A standing hold repeats its damage."""
    hold = state.position.hold_by(holder)
    if hold is None:
        return state
    context.tell(Line(f"{holder.name} keeps up the {hold.hold}.", rules.T2))
    return bruise(state, holder, Mode.GRAPPLE, hold.damage, context)


def play_hold(
    state: Fight, attacker: AdndFighter, result: Result, context: RuleContext, *, repeats: bool
) -> Fight:
    foe, position = state.foe_of(attacker), state.position
    own, theirs = position.hold_by(attacker), position.hold_by(foe)
    options, damage = [], damage_dealt(state, attacker, result.damage)
    if not theirs or HOLDS.index(result) > HOLDS.index(theirs):
        effect = f"{damage} damage, repeated each round." if damage else "No damage."
        options.append(Option("hold", capitalised(result.hold), effect, rules.T2))
    if result in ALTERNATIVES:
        effect = f"{damage} damage, once." + " Floors them." * bool(result.posture and not theirs)
        effect += f" Gives up the {own.hold}." if own else ""
        options.append(Option("blow", ALTERNATIVES[result], effect, rules.T2))
    if own and HOLDS.index(own) > HOLDS.index(result):
        options.insert(
            0, Option("keep", f"Keep the {own.hold}", "It is the better hold.", rules.T2)
        )
    chosen = options[0].id if options else ""
    if len(options) > 1:
        context.tell(Line(f"{attacker.name} has an opening for {with_article(result)}.", rules.T2))
        prompt = f"What does {attacker.name} make of it?"
        chosen = context.ask(
            Choice(f"use/{attacker.id}", attacker.id, prompt, tuple(options))
        ).option.id
    if chosen == "keep" and repeats:
        return squeeze(state, attacker, context)
    if chosen == "hold":
        breaking = f"breaks the {theirs.hold} and " if theirs else ""
        context.tell(
            Line(f"{attacker.name} {breaking}gets {with_article(result)} on {foe.name}.", rules.T2)
        )
        position = replace(position, hold=(attacker.id, result))
    elif chosen == "blow":
        context.tell(Line(f"{attacker.name} {result.told.format(foe=foe.name)}.", rules.T2))
        position = position.releasing(attacker)
        if result.posture and not theirs:
            position = position.posing(foe, result.posture)
    else:
        context.tell(Line(f"{attacker.name} gains nothing by it.", rules.T2))
        return state
    return bruise(state.at(position), attacker, Mode.GRAPPLE, result.damage, context)
