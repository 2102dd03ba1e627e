"""One weaponless attack: the variables, the hit, the result and what follows (K1, K3, K6)."""

from py_rules.engine.bands import Banded
from py_rules.engine.copying import replace
from py_rules.engine.dice import D100
from py_rules.engine.fields import Select
from py_rules.engine.modifiers import Modifier, Sum
from py_rules.engine.questions import AtMost, Choice, DiceRoll, Option, Roll, RuleContext
from py_rules.engine.state import SIDES
from py_rules.engine.story import Breakdown, Line
from py_rules.games.adnd.classic import rules
from py_rules.games.adnd.classic.factors import Factors
from py_rules.games.adnd.classic.holds import play_hold, squeeze
from py_rules.games.adnd.classic.position import Attack, Condition, Fight, Kind, can_attack, is_out
from py_rules.games.adnd.classic.results import TABLES, Mode, Result, Then
from py_rules.games.adnd.classic.wounds import bruise
from py_rules.games.adnd.fighter import AdndFighter

_TO_CHANCE, _TO_RESULT = "chance", "result"


def variable(state: Fight, fighter: AdndFighter, *, attacking: bool) -> int:
    return (
        fighter.column + state.position.secret_dice[2 * SIDES.index(fighter.side) + (not attacking)]
    )


def placing_field(state: Fight, attacker: AdndFighter) -> Select:
    label = f"The secret +{variable(state, attacker, attacking=True)} goes to"
    return Select(
        "variable",
        label,
        ((_TO_CHANCE, "The hit chance"), (_TO_RESULT, "The result")),
        default=_TO_RESULT,
    )


def _variables(
    state: Fight, attacker: AdndFighter, mode: Mode, placed: str, context: RuleContext
) -> dict[str, list[Modifier]]:
    defender = state.foe_of(attacker)
    terms: dict[str, list[Modifier]] = {_TO_CHANCE: [], _TO_RESULT: []}
    terms[placed].append(
        Modifier(
            variable(state, attacker, attacking=True),
            "Secret variable",
            rules.K1,
            secret_of=attacker.id,
        )
    )
    if not is_out(state, defender):
        value = variable(state, defender, attacking=False)
        options = (
            Option(_TO_CHANCE, "The hit chance", f"−{value}% to be hit.", rules.K1),
            Option(_TO_RESULT, "The result", f"−{value} on the {mode} table.", rules.K1),
        )
        prompt = f"Where does {defender.name} put the secret variable?"
        placed = context.ask(
            Choice(f"variable/{defender.id}", defender.id, prompt, options)
        ).option.id
        terms[placed].append(
            Modifier(-value, f"{defender.name}'s secret variable", rules.K1, secret_of=defender.id)
        )
    return terms


def attempt(state: Fight, due: Attack, mode: Mode, placed: str, context: RuleContext) -> Fight:
    attacker = state.fighters[due.fighter]
    factors = Factors(state, attacker, state.foe_of(attacker))
    variables = _variables(state, attacker, mode, placed, context)
    to_hit, to_result = context.part(
        ("factors", due, mode), lambda _: (factors.to_hit(mode), factors.to_result(mode))
    )
    chance = Sum("Hits at or under", (*to_hit, *variables[_TO_CHANCE]), (attacker.id,))
    if not _hits(factors, mode, chance, context):
        return squeeze(state, attacker, context) if due.kind is Kind.TURN else state
    context.worked(attacker.id)
    terms = (*to_result, *variables[_TO_RESULT])
    dice_roll = DiceRoll(
        f"result/{attacker.id}", attacker.id, f"{attacker.name}'s result", D100, terms
    )
    (result,) = context.ask(Roll((dice_roll,), Banded(tuple(TABLES[mode].items()))))
    if result.hold:
        state = play_hold(state, attacker, result, context, repeats=due.kind is Kind.TURN)
    else:
        state = _land(state, attacker, mode, result, context)
    return _follow_on(state, due, mode, result, context)


def _hits(factors: Factors, mode: Mode, chance: Sum, context: RuleContext) -> bool:
    name, rule = factors.attacker.name, rules.H1 if mode is Mode.PUMMEL else rules.H2
    if factors.always_hits(mode):
        context.tell(Line(f"{name} cannot miss.", rule))
        return True
    if not 0 < chance.total < D100.sides:
        text = f"{name} {'cannot miss' if chance.total > 0 else 'has no chance'}."
        context.tell(Line(text, rule, (Breakdown(chance),)))
        return chance.total > 0
    dice_roll = DiceRoll(
        f"hit/{factors.attacker.id}",
        factors.attacker.id,
        f"{name}'s roll to hit",
        D100,
        against=(chance,),
    )
    has_hit = context.ask(Roll((dice_roll,), AtMost(chance.total)))
    context.tell(Line(f"{name} {'connects' if has_hit else 'misses'}.", rule))
    return has_hit


def _land(
    state: Fight, attacker: AdndFighter, mode: Mode, result: Result, context: RuleContext
) -> Fight:
    foe, position = state.foe_of(attacker), state.position
    rule = {Mode.PUMMEL: rules.T1, Mode.GRAPPLE: rules.T2, Mode.OVERBEAR: rules.T3}[mode]
    is_already_lower = result.posture and position.posture(foe).is_below(result.posture)
    told = "bears down on {foe}" if is_already_lower else result.told
    context.tell(Line(f"{attacker.name} {told.format(foe=foe.name)}.", rule))
    if result.posture and not is_already_lower:
        position = position.posing(foe, result.posture)
    if result.holds_a_leg:
        position = position.marking(foe, Condition.FOOT_HELD)
    if result.stuns:
        context.tell(Line(f"{foe.name} is stunned.", rules.K11))
        position = position.releasing(foe).marking(foe, Condition.STUNNED)
    if mode is Mode.OVERBEAR:
        position = replace(position, overbore=position.overbore | {attacker.id})
    return bruise(state.at(position), attacker, mode, result.damage, context)


def _follow_on(
    state: Fight, due: Attack, mode: Mode, result: Result, context: RuleContext
) -> Fight:
    foe = state.foe_of(state.fighters[due.fighter])
    if is_out(state, foe):
        return state
    if result.then is Then.AGAIN:
        again = replace(due, kind=Kind.AGAIN, mode=mode if mode is Mode.PUMMEL else None)
        return state.at(state.position.first_of_all(again))
    if result.then is Then.COUNTER and can_attack(state, foe) and not due.in_counter:
        context.tell(Line(f"{foe.name} may counter.", rules.K6))
        return state.at(state.position.first_of_all(Attack(foe.id, Kind.COUNTER, in_counter=True)))
    return state
