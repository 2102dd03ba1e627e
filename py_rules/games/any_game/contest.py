"""The one roll (Z1), and what a maneuver is made of."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from py_rules.engine.modifiers import Modifier, Sum, nonzero
from py_rules.engine.questions import DiceRoll, Refusal, Roll, RuleContext, Tie
from py_rules.games.any_game import dials, form, rules
from py_rules.games.any_game.position import Fight, PlainFighter, Position
from py_rules.games.dials import size_refusal
from py_rules.melee.maneuvers import Maneuver
from py_rules.sheets.creatures import size_rank
from py_rules.sheets.sheet import SIZE

ROLL = "contest"


class Action(NamedTuple):
    """One way to try a maneuver."""

    label: str
    result: str
    """What the story says if it works."""
    change: Callable[[Position], Position]
    aim: str = ""
    """Completes "tries to". It is empty for what needs no roll."""
    refusal: Refusal | None = None
    play: Callable[[Fight, RuleContext], Fight] | None = None
    """A house rule's own resolution. `result` is then what its button says."""


PlainManeuver: TypeAlias = Maneuver[PlainFighter, Position, Action]


def foes(state: Fight, actor: PlainFighter, named: PlainFighter | None) -> list[PlainFighter]:
    """Return the one who is named, or else the other sides and whoever shares a hold."""
    if named:
        return [named]
    partners = {hold.other(actor.id) for hold in state.position.holds.involving(actor.id)}
    return [e for e in state.fighters.values() if e.side != actor.side or e.id in partners]


def too_large(state: Fight, actor: PlainFighter, foe: PlainFighter) -> Refusal | None:
    """Size is the referee's to judge, unless the table's rules set a limit."""
    if not dials.SIZE_LIMIT.is_turned(state.options):
        return None
    own, theirs = (size_rank(SIZE.find(each.sheet) or "medium") for each in (actor, foe))
    return size_refusal(dials.SIZE_LIMIT, state.options, foe, theirs - own, rules.Z2)


def bonus_of(state: Fight, fighter: PlainFighter) -> int:
    return dict(state.position.typed_bonuses).get(fighter.id, fighter.bonus)


def terms_of(state: Fight, fighter: PlainFighter) -> tuple[Modifier, ...]:
    bonus = Modifier(bonus_of(state, fighter), "Bonus", rules.Z1, (fighter.id,))
    return state.stacking((*nonzero(bonus), *state.referee_modifiers(ROLL, fighter.id)))


@dataclass(frozen=True)
class _Higher:
    """Reads whether the first total beats the second, or else `flat`."""

    ties: str
    lead: int
    flat: int = 0

    def __call__(self, own: int, *rolled: int) -> bool | Tie:
        margin = own - (rolled[0] if rolled else self.flat)
        if self.lead > 1:
            return margin >= self.lead
        if not margin and self.ties == "reroll":
            return Tie.AGAIN
        return margin > 0 or (not margin and self.ties == "attacker")


def wins(
    state: Fight, actor: PlainFighter, foe: PlainFighter, context: RuleContext, key: str = ROLL
) -> bool:
    options = state.options
    dice, ties = form.DICE.get(options), form.TIES.get(options)
    lead = dials.MARGIN.of(options)
    note = f"{dials.MARGIN.marked(options, f'It must lead by {lead}')}." if lead > 1 else ""

    def roll(each: PlainFighter, against: Iterable[Sum] = ()) -> DiceRoll:
        prompt, terms = f"{each.name}'s roll", terms_of(state, each)
        return DiceRoll(
            f"{key}/{each.id}",
            each.id,
            prompt,
            dice,
            terms,
            tuple(against),
            note if each is actor else "",
        )

    if form.DEFENCE.get(options) == "roll":
        return context.ask(Roll((roll(actor), roll(foe)), _Higher(ties, lead)))
    flat = Modifier(form.FLAT_NUMBER.get(options), "Flat number", rules.Z1)
    defence = Sum(f"{foe.name}'s defence", (flat, *terms_of(state, foe)), (foe.id,))
    return context.ask(Roll((roll(actor, [defence]),), _Higher(ties, lead, defence.total)))
