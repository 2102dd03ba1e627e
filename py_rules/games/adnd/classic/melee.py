"""A brawl of any number of fighters, in which the table keeps the turns (K13 to K17)."""

# ruff: noqa: ARG002 (it implements an interface)

from collections.abc import Mapping, Sequence

from py_rules.engine.copying import replace
from py_rules.engine.questions import Narrator, RuleContext
from py_rules.engine.story import Line
from py_rules.games.adnd.classic import rules
from py_rules.games.adnd.classic.actions import ClassicManeuver
from py_rules.games.adnd.classic.conditions import FOOT_HELD, FOR_A_TURN, OPENING, STUNNED
from py_rules.games.adnd.classic.display import card, letting_go
from py_rules.games.adnd.classic.holds import describe
from py_rules.games.adnd.classic.menu import play_attack
from py_rules.games.adnd.classic.position import Attack, Fight, Kind, Position, is_out
from py_rules.games.adnd.classic.rulings import rulings
from py_rules.games.adnd.classic.wounds import recover, settle
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.melee.conditions import Condition, Ends
from py_rules.melee.holds import Hold
from py_rules.melee.open_play import Aim, MeleeRules, Reminder
from py_rules.melee.presence import present
from py_rules.melee.procedure import Card, Ruling, Shortcut
from py_rules.melee.switches import switch

_KEEP = "Keep it, or grapple for a better one."
_BREAK = "Only a higher hold or a stun breaks it."


class ClassicMelee(MeleeRules[AdndFighter, Position]):
    def __init__(self, maneuvers: Sequence[ClassicManeuver]) -> None:
        self._maneuvers = maneuvers

    def begin(self, fighters: Sequence[AdndFighter]) -> Position:
        return Position()

    def rulings(self, state: Fight) -> tuple[Ruling[AdndFighter, Position], ...]:
        return rulings(state)

    def settle(self, state: Fight, narrator: Narrator) -> Fight:
        return settle(state, state.fighters.values(), narrator)

    def step(self, state: Fight, aim: Aim, context: RuleContext) -> Fight:
        if is_out(state, state.fighters[aim.actor]):
            return state
        due = _extra_attack(state, aim) or Attack(aim.actor, aim.target)
        waiting = state.position.without(due).due
        state = state.at(replace(state.position, due=()))

        def close(state: Fight, context: RuleContext) -> Fight:
            # A new turn's extra attacks go behind those that are being asked for already.
            gained = state.position.due
            queue = waiting + gained if due.kind is Kind.TURN else gained + waiting
            state = state.at(replace(state.position, due=queue))
            # An attack can take hold of one who is already down, or stun one with an attack due.
            holds = state.position.holds.by(aim.actor)
            return settle(state, [state.fighters[each.target] for each in holds], context)

        return play_attack(state, due, self._maneuvers, close, context)

    def aims(self, state: Fight, actor: str, target: str | None) -> Sequence[Aim]:
        # An extra attack stays due if its step is called off, and it has a menu of its own.
        owed = (each.target for each in state.position.due if each.fighter == actor)
        return (Aim(actor, target or next(owed, None)),)

    def follow_up(self, state: Fight, aim: Aim) -> Aim | None:
        for each in state.position.due:
            pair = (each.fighter, each.target)
            if aim.actor in pair and (aim.target is None or aim.target in pair):
                return Aim(*pair)
        return None

    def cards(self, state: Fight) -> Mapping[str, Card]:
        return {each.id: card(state, each) for each in state.fighters.values()}

    def shortcuts(self, state: Fight, grapple: Sequence[Hold]) -> Sequence[Shortcut]:
        holders = dict.fromkeys(hold.holder for hold in grapple)
        return [letting_go(state.fighters[each]) for each in holders]

    def reminders(self, state: Fight) -> Sequence[Reminder]:
        position, found = state.position, []
        for stun in position.conditions.of_type(STUNNED):
            fighter = state.fighters[stun.fighter]
            over = switch(fighter, STUNNED.name, "The stun wears off", is_on=True)
            text = f"{fighter.name} is stunned, and loses a turn."
            found.append(Reminder(fighter.id, text, rules.K11, shortcuts=(over,)))
        if (acting := state.turn) is not None:
            for hold in position.holds.involving(acting):
                text = f"{describe(state, hold)} {_KEEP if acting == hold.holder else _BREAK}"
                found.append(Reminder(acting, text, rules.T2, hold.other(acting)))
        return found

    def dismiss(self, state: Fight, fighter: AdndFighter, narrator: Narrator) -> Fight:
        position = state.position
        due = tuple(each for each in position.due if fighter.id not in {each.fighter, each.target})
        feet = [
            c for c in position.conditions.of_type(FOOT_HELD) if fighter.id in {c.fighter, c.source}
        ]
        return state.at(replace(position, due=due).lifting(feet))

    def start_turn(self, state: Fight, fighter: AdndFighter, narrator: Narrator) -> Fight:
        if state.position.has(fighter.id, STUNNED):
            narrator.tell(Line(f"{fighter.name} is too stunned to attack.", rules.K11))
        return _timed(state, state.position.conditions.on(fighter.id), Ends.OWN_TURN_ENDS)

    def end_turn(self, state: Fight, fighter: AdndFighter, narrator: Narrator) -> Fight:
        borne = (c for c in state.position.conditions.on(fighter.id) if c.type in FOR_A_TURN)
        is_begun = state.turn == fighter.id
        ended = [each for each in borne if each.ends is Ends.OWN_TURN_ENDS or not is_begun]
        return _lift(state, ended, narrator)

    def end_round(self, state: Fight, narrator: Narrator) -> Fight:
        state = recover(state, present(state), 1, narrator)
        conditions = state.position.conditions.in_order
        ended = [c for c in conditions if c.type in OPENING or c.ends is Ends.ROUND_ENDS]
        state = _lift(state, ended, narrator)
        # A table may tell only the rounds, so a stun ends with the next round at the latest.
        return _timed(state, state.position.conditions.in_order, Ends.ROUND_ENDS)


def _timed(state: Fight, conditions: Sequence[Condition], ends: Ends) -> Fight:
    """Give a new end to those of the conditions that last for a turn."""
    brief = [each for each in conditions if each.type in FOR_A_TURN]
    timed = (each._replace(ends=ends) for each in brief)
    return state.at(state.position.lifting(brief).adding(*timed))


def _extra_attack(state: Fight, aim: Aim) -> Attack | None:
    """Return the counter, second pummel or further attack that this step is for, if any."""
    pair = aim.actor, aim.target
    return next((each for each in state.position.due if (each.fighter, each.target) == pair), None)


def _lift(state: Fight, ended: Sequence[Condition], narrator: Narrator) -> Fight:
    for each in ended:
        if each.type is STUNNED:
            name = state.fighters[each.fighter].name
            narrator.tell(Line(f"{name} is no longer stunned.", rules.K16))
    return state.at(state.position.lifting(ended))
