"""The attempt, and what the disarmed foe does next (D7)."""

from dataclasses import dataclass, replace
from functools import partial
from typing import TypeAlias

from py_rules.engine.dice import Dice
from py_rules.engine.modifiers import Modifier, Sum
from py_rules.engine.questions import AtMost, Choice, DiceRoll, Option, Roll, RuleContext
from py_rules.engine.state import State
from py_rules.engine.story import Line
from py_rules.games.adnd import disarm_rules, disarming
from py_rules.games.adnd.blows import full_ac
from py_rules.games.adnd.disarming import METHOD, Attempt, Outcome, Result
from py_rules.games.basic.disarm import rules
from py_rules.games.basic.disarm.duelist import Duelist
from py_rules.melee.switches import Marks, Switches
from py_rules.sheets import sheet

OUTMATCHED = "outmatched"
_MORALE = replace(sheet.MORALE, required=True)


@dataclass(frozen=True)
class Position:
    outcome: Outcome | None = None
    marks: Marks = frozenset()

    @property
    def is_disarmed(self) -> bool:
        return self.outcome is not None and self.outcome.result in disarming.DISARMED


Duel: TypeAlias = State[Duelist, Position]
SWITCHES = Switches[Position](
    {OUTMATCHED: "Outmatched"},
    lambda position: position.marks,
    lambda position, marks: replace(position, marks=marks),
)


def play_attempt(state: Duel, context: RuleContext) -> Duel:
    attacker, foe = state.pair()
    method, weapon = METHOD.get(state.options), foe.weapon
    # With nothing against it, the first thing asked for is the die.
    if refusal := disarming.refusal(method, attacker.adnd, weapon, is_adnd=attacker.is_adnd):
        options = (Option("disarm", "Disarm", refusal=refusal), Option("hold-back", "Leave it"))
        choice = Choice(
            "attempt", attacker.id, f"{attacker.name} cannot disarm by the rules", options
        )
        if context.ask(choice).option.id == "hold-back":
            context.tell(Line(f"{attacker.name} makes no attempt."))
            return state.ended("declined", f"{foe.name} keeps the {weapon.name}.").next_round()
    stated_ac = Sum(
        f"{foe.name}'s AC", (Modifier(foe.armor_class, "Armor class", disarm_rules.F1),), (foe.id,)
    )
    attempt = Attempt(
        method,
        attacker.adnd,
        foe.adnd,
        weapon,
        own_die=attacker.weapon.die if attacker.adnd.gear.weapon_hand else None,
        foes_ac=full_ac(foe.adnd) if foe.is_adnd else stated_ac,
        attack=partial(attacker.attack, state),
        naturals_decide=not attacker.is_adnd,
        save=foe.save.roll(state, foe, "save"),
        is_outmatched=(attacker.id, OUTMATCHED) in state.position.marks,
        fumble_refusal=disarming.locked_refusal(attacker.weapon.name, attacker.weapon.secured),
    )
    outcome = disarming.attempt_disarm(attempt, context)
    state = state.hurt(attacker.id, outcome.damage).at(replace(state.position, outcome=outcome))
    if state.position.is_disarmed:
        return state
    return state.ended("kept", f"{foe.name} keeps the {weapon.name}.").next_round()


def play_aftermath(state: Duel, context: RuleContext) -> Duel:
    foe = state.pair()[1]
    name, result = foe.weapon.name, state.position.outcome and state.position.outcome.result
    steps = {
        Option("morale", "Surrender is demanded", "A morale check on 2d6.", rules.D7): "",
        Option(
            "withdraw", "Fighting withdrawal", "Backs off, on guard.", rules.D7
        ): "makes a fighting withdrawal",
        Option("retreat", "Retreat", "Turns and runs.", rules.D7): "retreats",
    }
    if result is not Result.CAUGHT:
        recover = Option("recover", f"Recover the {name}", "Takes a turn.", rules.D7)
        steps[recover] = f"spends a turn recovering the {name}"
    if result is Result.DANGLING:
        cast_off = Option(
            "let-go", "Cast it off", "Frees the hand, and loses the weapon.", disarm_rules.F6
        )
        steps[cast_off] = f"lets the {name} go for good"
    steps[Option("fight-on", "Fight on", "Back to the ordinary fight.", rules.D7)] = (
        "fights on without it"
    )
    option = context.ask(
        Choice("aftermath", None, f"What does {foe.name} do next?", tuple(steps))
    ).option
    text = f"{foe.name} {steps[option] or _check_morale(foe, context)}."
    context.tell(Line(text, option.rule))
    return state.ended("disarmed", f"Disarmed. {text}").next_round()


def _check_morale(foe: Duelist, context: RuleContext) -> str:
    morale = foe.morale
    if morale is None:
        options = (Option("check", "Check morale", rule=rules.D7),)
        choice = Choice("morale-score", None, f"What is {foe.name}'s morale?", options, (_MORALE,))
        morale = _MORALE.get(context.ask(choice).values)
    limit = Sum("Holds at or under", (Modifier(morale, "Morale", rules.D7),), (foe.id,))
    dice_roll = DiceRoll("morale", None, f"{foe.name}'s morale check", Dice(2, 6), against=(limit,))
    return (
        "refuses to surrender" if context.ask(Roll((dice_roll,), AtMost(morale))) else "surrenders"
    )
