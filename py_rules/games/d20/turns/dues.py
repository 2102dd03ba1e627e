"""What falls due as a turn starts or ends, and playing it (HV5, HV6, HV8)."""

from collections.abc import Iterator, Sequence
from functools import partial

from py_rules.engine.prose import capitalised, listed
from py_rules.engine.questions import Narrator, RuleContext, unless
from py_rules.engine.state import State
from py_rules.engine.story import Line
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.hold_rules import HoldRules, describe, harms_of
from py_rules.games.d20.turns.position import C, Cost, T
from py_rules.games.d20.turns.severing import regrowing
from py_rules.games.d20.turns.special_rules import HV5, HV6
from py_rules.games.d20.turns.targets import among
from py_rules.melee.holds import Hold
from py_rules.melee.open_play import Reminder
from py_rules.melee.procedure import Shortcut
from py_rules.melee.tallies import BREATH, HARM, ROUNDS_LEFT, Due, Tally
from py_rules.sheets.attack_fields import Rider, When

DUE, SKIP = "due", "skip-due"
_EACH_TURN = {When.HOLDER_START, When.HOLDER_END, When.VICTIM_START, When.VICTIM_END}


def turn_starts(
    rules: HoldRules[C, T], state: State[C, T], fighter: C, narrator: Narrator
) -> State[C, T]:
    if state.position.tallies:
        state = regrowing(state, fighter, narrator)
    if not state.position.holds:
        return state
    state = _falling_due(state, fighter, When.HOLDER_START, When.VICTIM_START)
    # In a bout the fallen have no turns, so they go without air on their holder's.
    victims = (
        () if state.is_melee else (hold.target for hold in state.position.holds.by(fighter.id))
    )
    for each in (fighter.id, *dict.fromkeys(filter(state.position.is_out, victims))):
        state = _breathing(rules, state, state.fighters[each])
    own = tuple(rules.own_dues(state, fighter, is_start=True))
    return state.at(state.position.falling_due(*own)) if own else state


def turn_ends(
    rules: HoldRules[C, T], state: State[C, T], fighter: C, narrator: Narrator
) -> State[C, T]:
    if state.position.tallies:
        state = _wearing_off(state, fighter, narrator)
    if not state.position.holds:
        return state
    state = _falling_due(
        rules.closing_turn(state, fighter), fighter, When.HOLDER_END, When.VICTIM_END
    )
    own = tuple(rules.own_dues(state, fighter, is_start=False))
    return state.at(state.position.falling_due(*own)) if own else state


def harms_due(state: State[C, T], source: C, victim: str, times: set[When]) -> Iterator[Due]:
    """List the harms that one fighter's holds on another bring at these times, each once."""
    position, seen = state.position, set()
    for hold in position.holds.between(source.id, victim):
        for index, harm in enumerate(harms_of(source, hold)):
            if harm.when not in times or id(harm) in seen:
                continue
            has_pin = source.id in position.pinners_of(victim)
            if has_pin or (hold.holder == source.id and not harm.needs_pin):
                seen.add(id(harm))
                yield Due(hold, source.id, HARM, index)


def _falling_due(state: State[C, T], fighter: C, as_holder: When, as_victim: When) -> State[C, T]:
    dues: list[Due] = []
    for hold in state.position.holds.involving(fighter.id):
        other = state.fighters[hold.other(fighter.id)]
        if fighter.has_harms:
            dues += harms_due(state, fighter, other.id, {as_holder})
        if other.has_harms:
            dues += harms_due(state, other, fighter.id, {as_victim})
    return state.at(state.position.falling_due(*dues)) if dues else state


def airless_hold(state: State[C, T], fighter: str) -> Hold | None:
    """Return the hold that keeps a fighter from breathing."""
    conditions = state.position.conditions.on(fighter)
    return next((each.hold for each in conditions if each.type.name == Rider.NO_AIR), None)


def breath(hold: Hold) -> Tally:
    """Name the count of the turns that a victim has begun without air."""
    return Tally(BREATH, hold.target, hold=hold)


def _breathing(rules: HoldRules[C, T], state: State[C, T], fighter: C) -> State[C, T]:
    hold = airless_hold(state, fighter.id)
    if hold is None or (rounds := rules.breath_rounds(fighter)) is None:
        return state
    position = state.position.counting(breath(hold), 1)
    if position.count(breath(hold)) > rounds:
        position = position.falling_due(Due(hold, hold.holder, BREATH))
    return state.at(position)


def _wearing_off(state: State[C, T], fighter: C, narrator: Narrator) -> State[C, T]:
    position = state.position
    for name, left in position.counts(ROUNDS_LEFT, fighter.id).items():
        had = [e for e in position.conditions.on(fighter.id) if e.type.name == name and not e.hold]
        position = position.with_count(Tally(ROUNDS_LEFT, fighter.id, name), left - 1 if had else 0)
        if had and left == 1:
            narrator.tell(Line(f"{fighter.name} is no longer {had[0].type.label.lower()}.", HV5))
            position = position.lifting(had)
    return state.at(position)


def play_dues(
    rules: HoldRules[C, T], dues: Sequence[Due], state: State[C, T], context: RuleContext
) -> State[C, T]:
    """Play what is due between one holder and one victim. The caller settles who is down."""
    state = state.at(state.position.without_dues(dues))
    source, victim = state.fighters[dues[0].source], state.fighters[dues[0].victim]
    context.tell(Line(f"{source.name}'s hold on {victim.name} takes its toll.", HV6))
    for place, due in enumerate(dues):
        if due.hold not in state.position.holds:
            continue
        if due.what == BREATH:
            over = state.position.count(breath(due.hold)) - (rules.breath_rounds(victim) or 0)
            state = rules.suffocate(state, due.hold, max(1, over), context)
        elif due.what != HARM:
            state = rules.play_own(state, due, context)
        else:
            # The slice is empty if the harm has been edited off the sheet since it fell due.
            for harm in harms_of(source, due.hold)[due.place : due.place + 1]:
                key = f"due-{place}"
                state = rules.harm(state, source, victim, harm, context, key=key, hold=due.hold)
    return state


def _words(rules: HoldRules[C, T], state: State[C, T], dues: Sequence[Due]) -> str:
    words: list[str] = []
    for due in dues:
        if due.what == HARM:
            harms = harms_of(state.fighters[due.source], due.hold)
            words += map(describe, harms[due.place : due.place + 1])
        else:
            words.append("suffocation" if due.what == BREATH else rules.describe_own(state, due))
    return listed(words)


def _deeds(rules: HoldRules[C, T], state: State[C, T], dues: Sequence[Due]) -> Iterator[str]:
    """Say what playing these does, without the dice, since a story may quote it to any seat."""
    for due in dues:
        victim = state.fighters[due.victim].name
        if due.what != HARM:
            yield f"suffocate {victim}" if due.what == BREATH else rules.own_deed(state, due)
            continue
        for harm in harms_of(state.fighters[due.source], due.hold)[due.place : due.place + 1]:
            if harm.damage and harm.ability:
                yield f"drain {harm.ability.capitalize()}"
            elif harm.damage:
                yield " ".join(filter(None, ("deal", harm.damage_type, "damage")))
            if harm.condition:
                yield f"leave {victim} {harm.condition}"


def due_reminders(rules: HoldRules[C, T], state: State[C, T]) -> Iterator[Reminder]:
    position, fighters = state.position, state.fighters
    for source, victim in dict.fromkeys((due.source, due.victim) for due in position.dues):
        words = _words(rules, state, position.dues_between(source, victim))
        text = f"Due to {fighters[victim].name} from {fighters[source].name}: {words}."
        skip = Shortcut("Skip it", SKIP, {"holder": source, "target": victim})
        yield Reminder(source, text, HV6, victim, (skip,), (DUE,), is_automatic=True)


def due_maneuver(rules: HoldRules[C, T]) -> TurnManeuver:
    """Return the maneuver by which a melee plays what is due. A bout asks for it by itself."""

    def victims(state: State[C, T], actor: C, named: C | None) -> list[C]:
        if not state.is_melee or not (actor.has_harms or state.position.dues):
            return []
        holds = state.position.holds.involving(actor.id)
        return among(state, dict.fromkeys(hold.other(actor.id) for hold in holds), named)

    def play(
        dues: Sequence[Due], state: State[C, T], _actor: C, _victim: C, context: RuleContext
    ) -> State[C, T]:
        return play_dues(rules, dues, state, context)

    def offers(state: State[C, T], actor: C, victim: C) -> Iterator[Action]:
        due = state.position.dues_between(actor.id, victim.id)
        if dues := due or list(harms_due(state, actor, victim.id, _EACH_TURN)):
            effect = f"{capitalised(_words(rules, state, dues))}."
            refusal = unless(due, "It falls due once a turn, as a turn starts or ends", HV6)
            label = capitalised(listed(dict.fromkeys(_deeds(rules, state, dues))) or "Harm")
            yield Action(DUE, label, effect, partial(play, dues), refusal=refusal)

    return TurnManeuver(DUE, HV6, victims, offers, Cost.FREE, is_automatic=True)
