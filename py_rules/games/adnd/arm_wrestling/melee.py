"""Several pairs at their own tables, each at its own pace (W9)."""

# ruff: noqa: ARG002 (it implements an interface)

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Values
from py_rules.engine.questions import Choice, Narrator, Option, RuleContext
from py_rules.engine.story import Line
from py_rules.games.adnd.arm_wrestling import rules
from py_rules.games.adnd.arm_wrestling.cards import card
from py_rules.games.adnd.arm_wrestling.grip import play_crowd, play_grip
from py_rules.games.adnd.arm_wrestling.position import (
    SWITCHES,
    Contest,
    Match,
    Position,
    is_crowd_due,
)
from py_rules.games.adnd.arm_wrestling.pushes import lead, play_round
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.melee.open_play import Aim, MeleeRules, Reminder
from py_rules.melee.presence import present
from py_rules.melee.procedure import Card, Ruling, Shortcut, any_fighter, named_fighter


class WrestlingMelee(MeleeRules[AdndFighter, Position]):
    def begin(self, fighters: Sequence[AdndFighter]) -> Position:
        return Position()

    def admit(
        self, state: Contest, fighter: AdndFighter, narrator: Narrator, *, allowed: bool
    ) -> Contest:
        return state

    def rulings(self, state: Contest) -> tuple[Ruling[AdndFighter, Position], ...]:
        who = any_fighter(state)
        concede = Ruling("concede", "Concede", (who,), _concede, free_action=True)
        return SWITCHES.ruling(state), concede

    def step(self, state: Contest, aim: Aim, context: RuleContext) -> Contest:
        match = state.position.match_of(aim.actor)
        if match is None:
            return _challenge(state, aim, context)
        opponent = match.opponent(aim.actor)
        if aim.target not in {None, opponent}:
            return state
        if match.secret_dice:
            return play_round(state, match, context)
        again = Option("grip", "Take the grip again", "After a foul.", rules.T3, opponent)
        context.ask(_menu(state, aim, (again,)))
        return play_grip(state, match, context)

    def claim(self, state: Contest, aim: Aim) -> Hashable | None:
        match = state.position.match_of(aim.actor)
        return match.wrestlers if match and aim.target in {None, *match.wrestlers} else None

    def dismiss(self, state: Contest, fighter: AdndFighter, narrator: Narrator) -> Contest:
        is_seated = state.position.match_of(fighter.id)
        return _concede(state, {"fighter": fighter.id}, narrator) if is_seated else state

    def cards(self, state: Contest) -> Mapping[str, Card]:
        seated = {each: match for match in state.position.matches for each in match.wrestlers}
        return {each.id: card(state, each, seated.get(each.id)) for each in state.fighters.values()}

    def reminders(self, state: Contest) -> Sequence[Reminder]:
        return [
            _reminder(state, match, each)
            for match in state.position.matches
            for each in match.wrestlers
        ]


def _menu(state: Contest, aim: Aim, options: tuple[Option, ...]) -> Choice:
    prompt = f"What does {state.fighters[aim.actor].name} do?"
    return Choice(f"action/{aim.actor}", aim.actor, prompt, options)


def _challenge(state: Contest, aim: Aim, context: RuleContext) -> Contest:
    position, side = state.position, state.fighters[aim.actor].side
    seated = {each for match in position.matches for each in match.wrestlers}
    foes = [aim.target] if aim.target else [f.id for f in present(state) if f.side != side]
    options = tuple(
        Option("challenge", "Challenge", "They sit down and take the grip.", rules.W9, each)
        for each in foes
        if each not in seated
    )
    if not options:
        return state
    match = Match((aim.actor, str(context.ask(_menu(state, aim, options)).option.target)))
    state = state.at(replace(position, matches=(*position.matches, match)))
    if is_crowd_due(state):
        state = play_crowd(state, context)
    return play_grip(state, match, context)


def _reminder(state: Contest, match: Match, wrestler: str) -> Reminder:
    name, opponent = state.fighters[wrestler].name, match.opponent(wrestler)
    text = f"{name} is wrestling {state.fighters[opponent].name}. {lead(state, match)}"
    concede = Shortcut(f"{name} concedes", "concede", {"fighter": wrestler}, before_dice=True)
    return Reminder(wrestler, text, rules.W9, opponent, (concede,))


def _concede(state: Contest, values: Values, narrator: Narrator) -> Contest:
    fighter = named_fighter(state, values)
    match = state.position.match_of(fighter.id)
    if match is None:
        raise TussleError("fighter", f"{fighter.name} is not wrestling anyone")
    winner = state.fighters[match.opponent(fighter.id)]
    narrator.tell(Line(f"{fighter.name} concedes, and {winner.name} wins.", rules.W9))
    return state.at(state.position.without(match))
