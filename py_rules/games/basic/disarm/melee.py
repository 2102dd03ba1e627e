"""A fight in which anyone may try to disarm anyone, and the table keeps the turns (D8, D9)."""

# ruff: noqa: ARG002 (it implements an interface)

from collections.abc import Mapping, Sequence

from py_rules.engine.prose import listed
from py_rules.engine.questions import Choice, Narrator, RuleContext
from py_rules.games.adnd import disarm_rules
from py_rules.games.basic.disarm import rules
from py_rules.games.basic.disarm.actions import DisarmManeuver, menu, picked
from py_rules.games.basic.disarm.duelist import Duelist
from py_rules.games.basic.disarm.position import (
    LOST_INITIATIVE,
    MELEE_SWITCHES,
    Duel,
    Position,
    held_weapons,
    whereabouts,
)
from py_rules.melee.conditions import Ends
from py_rules.melee.open_play import Aim, MeleeRules, Reminder
from py_rules.melee.procedure import Card, Ruling
from py_rules.melee.switches import switch


class DisarmMelee(MeleeRules[Duelist, Position]):
    def __init__(self, maneuvers: Sequence[DisarmManeuver]) -> None:
        self._maneuvers = maneuvers

    def begin(self, fighters: Sequence[Duelist]) -> Position:
        return Position()

    def admit(self, state: Duel, fighter: Duelist, narrator: Narrator, *, allowed: bool) -> Duel:
        return state

    def rulings(self, state: Duel) -> tuple[Ruling[Duelist, Position], ...]:
        return (MELEE_SWITCHES.ruling(state),)

    def step(self, state: Duel, aim: Aim, context: RuleContext) -> Duel:
        actor = state.fighters[aim.actor]
        named = state.fighters[aim.target] if aim.target else None
        offers = menu(state, self._maneuvers, actor, named)
        if not offers:
            return state
        options = tuple(each.option for each in offers)
        choice = Choice(f"attempt/{actor.id}", actor.id, f"What does {actor.name} do?", options)
        return picked(offers, context.ask(choice)).resolve(context).state

    def cards(self, state: Duel) -> Mapping[str, Card]:
        return {each.id: _card(state, each) for each in state.fighters.values()}

    def reminders(self, state: Duel) -> Sequence[Reminder]:
        position, found = state.position, []
        for each in position.conditions.in_order:
            if each.type in _DUE:
                fighter, source = state.fighters[each.fighter], state.fighters.get(each.source)
                text = _DUE[each.type].format(fighter.name, source.name if source else "the foe")
                done = switch(fighter, each.type.name, "Done", is_on=True)
                found.append(Reminder(fighter.id, text, disarm_rules.D6, shortcuts=(done,)))
        for weapon in position.lost:
            owner = state.fighters[weapon.owner]
            text = f"{owner.name}'s {owner.weapon.name} {whereabouts(state, weapon)}."
            found.append(Reminder(owner.id, text, rules.D9))
        return found

    def dismiss(self, state: Duel, fighter: Duelist, narrator: Narrator) -> Duel:
        lost = state.position.conditions.of_type(LOST_INITIATIVE)
        return state.at(state.position.lifting(e for e in lost if e.source == fighter.id))

    def end_round(self, state: Duel, narrator: Narrator) -> Duel:
        position = state.position
        ended = position.expiring(Ends.ROUND_ENDS)
        position = position.lifting(ended)
        # An initiative that was lost in this round is that of the round which now begins.
        lost = position.conditions.of_type(LOST_INITIATIVE)
        timed = (each._replace(ends=Ends.ROUND_ENDS) for each in lost)
        return state.at(position.lifting(lost).adding(*timed))


_DUE = {LOST_INITIATIVE: "{} loses the next initiative to {}."}


def _card(state: Duel, fighter: Duelist) -> Card:
    position = state.position
    badges = dict.fromkeys(each.type.label for each in position.conditions_on(fighter.id))
    held = [owner.weapon.name for owner in held_weapons(state, fighter)]
    notes = (f"Holds: {listed(held)}",) if held else ()
    return Card(tuple(badges), notes, tuple(MELEE_SWITCHES.shortcuts(position, fighter)))
