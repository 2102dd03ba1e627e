"""The order of attacks, and one attack from its choice on (K2, K5, K6, K11)."""

from py_rules.engine.copying import replace
from py_rules.engine.dice import Dice
from py_rules.engine.questions import Cast, Choice, Roll, Table, each_total
from py_rules.engine.story import Line
from py_rules.games.adnd.classic import blows, wounds
from py_rules.games.adnd.classic.actions import offers
from py_rules.games.adnd.classic.attempts import attempt, placing_field
from py_rules.games.adnd.classic.holds import squeeze
from py_rules.games.adnd.classic.position import (
    OPENING_CONDITIONS,
    Attack,
    Brawl,
    Condition,
    Kind,
    can_attack,
    is_helpless,
)
from py_rules.games.adnd.classic.results import Mode, Posture
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.weaponless import ATTACKERS_DIE, DEFENDERS_DIE, higher_d6, secret_die

_PROMPTS = {
    Kind.TURN: "What does {} do?",
    Kind.SECOND: "{}'s second attack",
    Kind.AGAIN: "{} attacks again",
    Kind.COUNTER: "{} may counter",
}
_ENDINGS = {"bind": "binds", "kill": "kills", "leave": "walks away from"}


def play_step(start: Brawl, table: Table) -> Brawl:
    state = start
    if not state.position.secret_dice:
        casts = (
            secret_die(each, dice)
            for each in state.pair()
            for dice in (ATTACKERS_DIE, DEFENDERS_DIE)
        )
        secret_dice = table.ask(Roll(tuple(casts), each_total))
        table.tell(Line("Each rolls a secret die to attack with, and one to defend with.", "K1"))
        return state.at(replace(state.position, secret_dice=secret_dice))
    if all(is_helpless(state, each) for each in state.pair()):
        return state.ended("down", "Neither can fight on.")
    if not state.position.due:
        state = _begin_round(state, table)
    due, *later = state.position.due
    actor = state.fighters[due.fighter]
    state = state.at(replace(state.position, due=tuple(later)))
    if can_attack(state, actor):
        state = _attack(state, due, table)
    elif due.kind is Kind.TURN and not is_helpless(state, actor):
        table.tell(Line(f"{actor.name} is too stunned to attack.", "K11"))
    if due.kind is Kind.TURN:
        # A stun or a held leg lasts until its victim's turn has gone by.
        state = state.at(
            state.position.marking(actor, Condition.STUNNED, Condition.FOOT_HELD, on=False)
        )
    has_waited = state.round != start.round
    return state if state.position.due or state.ending or has_waited else _end_round(state, table)


def _begin_round(state: Brawl, table: Table) -> Brawl:
    position = state.position
    if position.first is None:
        first, why = _first_attacker(state, table)
        table.tell(Line(f"{first.name} attacks first, {why}.", "K2"))
        position = replace(position, first=first.id)
    first = state.fighters[position.hold[0] if position.hold else str(position.first)]
    return state.at(replace(position, due=(Attack(first.id), Attack(state.foe_of(first).id))))


def _first_attacker(state: Brawl, table: Table) -> tuple[AdndFighter, str]:
    (a, b), has = state.pair(), state.position.has
    for why, edge in (
        ("by surprise", has(b, Condition.SURPRISED) - has(a, Condition.SURPRISED)),
        ("by charging", has(a, Condition.CHARGING) - has(b, Condition.CHARGING)),
        ("by Dexterity", a.dexterity - b.dexterity),
    ):
        if edge:
            return (a if edge > 0 else b), why
    return (a if table.ask(higher_d6(a, b)) else b), "by the higher roll"


def _end_round(state: Brawl, table: Table, rounds: int = 1) -> Brawl:
    state = wounds.recover(state, rounds, table)
    position = replace(state.position, due=())
    for fighter in state.pair():
        position = position.marking(fighter, *OPENING_CONDITIONS, on=False)
    return replace(state.at(position).next_round(), round=state.round + rounds)


def _attack(state: Brawl, due: Attack, table: Table) -> Brawl:
    actor = state.fighters[due.fighter]
    menu = table.part(("menu", due), lambda _: offers(state, due))
    placing = placing_field(state, actor)
    choice = Choice(
        f"action/{actor.id}",
        actor.id,
        _PROMPTS[due.kind].format(actor.name),
        tuple(menu),
        (placing,),
    )
    pick = table.ask(choice)
    name, blow = pick.option.id, menu[pick.option]
    forms = {each.id for each in menu if not each.refusal and (menu[each] or each.id in set(Mode))}
    # A creature with no other form of attack can only pause between overbears.
    if blow or name in {*Mode, "random"} or not forms:
        state = state.at(replace(state.position, overbore=state.position.overbore - {actor.id}))
    if blow:
        return blows.strike(state, actor, blow, table)
    if name == "random":
        modes = [each.id for each in menu if each.id in set(Mode) and not each.refusal]
        cast = Cast("mode", actor.id, f"{actor.name}'s mode of attack", Dice(1, len(modes)))
        name = modes[table.ask(Roll((cast,), each_total))[0] - 1]
    if name not in set(Mode):
        return _without_attacking(state, due, name, table)
    mode, foe = Mode(name), state.foe_of(actor)
    table.tell(Line(f"{actor.name} tries to {mode} {foe.name}.", "K3"))
    if due.kind is Kind.TURN:
        if stopped := blows.fend_off(state, foe, table):
            return stopped
        if mode is Mode.PUMMEL:
            state = state.at(state.position.first_of_all(Attack(actor.id, Kind.SECOND, mode)))
    return attempt(state, due, mode, placing.get(pick.values), table)


def _without_attacking(state: Brawl, due: Attack, name: str, table: Table) -> Brawl:
    actor = state.fighters[due.fighter]
    foe = state.foe_of(actor)
    if name in _ENDINGS:
        text = f"{actor.name} {_ENDINGS[name]} {foe.name}."
        table.tell(Line(text, "K5"))
        return state.at(state.position.releasing(actor)).ended(name, text)
    if name == "wait":
        table.tell(Line(f"{actor.name} waits."))
        rounds = 1 - state.hit_points[foe.id] + (foe.id in state.position.hurt)
        return _end_round(state.at(state.position.releasing(actor)), table, rounds)
    if name == "stand":
        table.tell(Line(f"{actor.name} gets up.", "K12"))
        state = state.at(state.position.posing(actor, Posture.UPRIGHT))
    elif name == "keep":
        table.worked(actor.id)
    elif name == "pass":
        table.tell(Line(f"{actor.name} makes no attack."))
    return squeeze(state, actor, table) if due.kind is Kind.TURN else state
