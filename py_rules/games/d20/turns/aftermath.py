"""What special holds leave on a fighter's card, and the rulings that lift it."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Text, Values
from py_rules.engine.prose import capitalised, plural, quoted
from py_rules.engine.questions import Narrator
from py_rules.engine.state import State
from py_rules.engine.story import Line
from py_rules.games.d20.turns.dues import SKIP, airless_hold, breath
from py_rules.games.d20.turns.hold_rules import HoldRules
from py_rules.games.d20.turns.position import C, T
from py_rules.games.d20.turns.severing import severable
from py_rules.melee.conditions import Condition
from py_rules.melee.holds import HoldKind
from py_rules.melee.procedure import Ruling, Shortcut, any_fighter, hold_fields, named_fighter
from py_rules.melee.tallies import LOST, ROUNDS_LEFT, SEVERED, Tally, damage_to
from py_rules.sheets.attack_fields import Rider

RESTORE = "restore"
_WHAT = Text("what", "What", 60, required=True, hint="A condition, an ability or a limb")


def afflictions(rules: HoldRules[C, T], state: State[C, T], fighter: C) -> list[Condition]:
    """Return the conditions that a fighter has from special holds and their harms."""
    kinds = {*rules.by_kind.values(), *rules.conditions.values()}
    return [each for each in state.position.conditions.on(fighter.id) if each.type in kinds]


def notes(rules: HoldRules[C, T], state: State[C, T], fighter: C) -> Iterator[str]:
    position = state.position
    hold = airless_hold(state, fighter.id)
    if hold and (rounds := rules.breath_rounds(fighter)) is not None:
        left = rounds - position.count(breath(hold))
        yield f"Breath: {plural(left, 'round')} left" if left > 0 else "Out of breath"
    if not position.tallies:
        return
    had = {each.type.name for each in position.conditions.on(fighter.id)}
    for name, left in position.counts(ROUNDS_LEFT, fighter.id).items():
        if name in had:
            yield f"{capitalised(name)}: {plural(left, 'round')} left"
    for ability, lost in position.counts(LOST, fighter.id).items():
        yield f"Has lost {lost} {ability.capitalize()}"
    for limb, lost in position.counts(SEVERED, fighter.id).items():
        yield f"Severed: {limb} \N{MULTIPLICATION SIGN}{lost}"
    yield from _wounds(rules, state, fighter)


def _wounds(rules: HoldRules[C, T], state: State[C, T], fighter: C) -> Iterator[str]:
    position = state.position
    for hold in position.holds.of_kind(HoldKind.SWALLOW).by(fighter.id):
        if (dealt := position.count(damage_to(hold))) and (enough := rules.damage_to_cut(fighter)):
            yield f"{state.fighters[hold.target].name} has cut {dealt} of {enough} from inside"
    for hold, attack in severable(state, fighter):
        if (taken := position.count(damage_to(hold))) and (full := attack.limb_hit_points):
            victim = state.fighters[hold.target].name
            yield f"{capitalised(attack.name)} on {victim}: {full - taken} of {full} hp"


def _liftable(rules: HoldRules[C, T], state: State[C, T], fighter: C) -> dict[str, str]:
    """Return all that `restore` can undo for a fighter, each with the label of its button."""
    position = state.position
    lasting = (each for each in afflictions(rules, state, fighter) if each.source)
    kinds = [e.type for e in lasting if e.type.name in rules.conditions.keys() - {Rider.PRONE}]
    return {
        **{kind.name: f"No longer {kind.label.lower()}" for kind in kinds},
        **{each: f"Restore {each.capitalize()}" for each in position.counts(LOST, fighter.id)},
        **{each: f"Regrow each {each}" for each in position.counts(SEVERED, fighter.id)},
    }


def shortcuts(rules: HoldRules[C, T], state: State[C, T], fighter: C) -> Iterator[Shortcut]:
    for what, label in _liftable(rules, state, fighter).items():
        yield Shortcut(label, RESTORE, {"fighter": fighter.id, "what": what})


def rulings(rules: HoldRules[C, T], state: State[C, T]) -> list[Ruling[C, T]]:
    who, pair = any_fighter(state), hold_fields(state)
    found: list[Ruling[C, T]] = [Ruling(RESTORE, "Restore", (who, _WHAT), partial(_restore, rules))]
    return [*found, Ruling(SKIP, "Skip what is due", pair, _skip)] if state.is_melee else found


def _restore(
    rules: HoldRules[C, T], state: State[C, T], values: Values, narrator: Narrator
) -> State[C, T]:
    fighter, what = named_fighter(state, values), _WHAT.get(values)
    label = _liftable(rules, state, fighter).get(what)
    if label is None:
        raise _WHAT.error(f"{fighter.name} has no {quoted(what)} to recover from")
    narrator.tell(Line(f"The referee rules on {fighter.name}: “{label}”.", by_referee=True))
    if lost := state.position.count(Tally(LOST, fighter.id, what)):
        return rules.lose_ability(state, fighter, what, -lost, narrator)
    position = state.position.lifting(
        each for each in afflictions(rules, state, fighter) if each.type.name == what
    )
    for name in (SEVERED, ROUNDS_LEFT):
        position = position.with_count(Tally(name, fighter.id, what), 0)
    return state.at(position)


def _skip(state: State[C, T], values: Values, narrator: Narrator) -> State[C, T]:
    holder, victim = (state.fighters[str(values[name])] for name in ("holder", "target"))
    if not (dues := state.position.dues_between(holder.id, victim.id)):
        raise TussleError("target", f"nothing is due to {victim.name} from {holder.name}")
    text = f"The referee skips what was due to {victim.name} from {holder.name}."
    narrator.tell(Line(text, by_referee=True))
    return state.at(state.position.without_dues(dues))
