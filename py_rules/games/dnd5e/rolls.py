"""Checks, saves and attack rolls, with advantage and disadvantage (B1, B2, B5, K1 to K3)."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from py_rules.engine.copying import replace
from py_rules.engine.dice import D20
from py_rules.engine.modifiers import Modifier, Sum
from py_rules.engine.prose import listed
from py_rules.engine.questions import DiceRoll, Roll, RuleContext
from py_rules.games.d20.attacks import NATURALS, lowest_success
from py_rules.games.d20.combatant import Strike
from py_rules.games.dnd5e import rules
from py_rules.games.dnd5e.fighter import FifthFighter, Terms
from py_rules.games.dnd5e.form import is_2024
from py_rules.games.dnd5e.position import ADVANTAGE, DISADVANTAGE, PRONE, Fight

_REFEREE = "the referee says so"


class Edge(NamedTuple):
    sign: int
    """1 for advantage, and -1 for disadvantage."""
    note: str

    @classmethod
    def of(cls, better: Mapping[str, object], worse: Mapping[str, object]) -> "Edge":
        """Each reason is given with whether it applies."""
        up, down = (listed(why for why in each if each[why]) for each in (better, worse))
        if up and down:
            return cls(0, f"Advantage ({up}) and disadvantage ({down}) cancel.")
        if up:
            return cls(1, f"Advantage, since {up}: the higher die counts.")
        return cls(-1, f"Disadvantage, since {down}: the lower die counts.") if down else cls(0, "")


@dataclass(frozen=True)
class _Kept:
    """The total that counts, or if `needed` is given, whether it reaches that."""

    sign: int
    needed: int | None

    def __call__(self, *totals: int) -> int:
        kept = min(totals) if self.sign < 0 else max(totals)
        return kept if self.needed is None else kept >= self.needed


class Check(NamedTuple):
    dice_roll: DiceRoll
    edge: Edge

    def against(self, needed: Sum) -> "Check":
        return Check(replace(self.dice_roll, against=(needed,)), self.edge)

    def total(self, context: RuleContext) -> int:
        return context.ask(self._roll(None))

    def reaches(self, needed: int, context: RuleContext) -> bool:
        return bool(context.ask(self._roll(needed)))

    def ways_to_reach(self, needed: int) -> int:
        """Out of 400, for ranking a fighter's choices."""
        faces = min(20, max(0, 21 - needed + self.dice_roll.bonus))
        return 20 * faces + self.edge.sign * faces * (20 - faces)

    def _roll(self, needed: int | None) -> Roll[int]:
        dice_roll = replace(self.dice_roll, note=f"{self.edge.note} {self.dice_roll.note}".strip())
        second = replace(
            dice_roll, key=f"{dice_roll.key}/second", prompt=f"{dice_roll.prompt}, second die"
        )
        dice_rolls = (dice_roll, replace(second, note="")) if self.edge.sign else (dice_roll,)
        return Roll(dice_rolls, _Kept(self.edge.sign, needed))


def _check(
    state: Fight,
    fighter: FifthFighter,
    key: str,
    name: str,
    terms: Terms,
    *,
    is_bound: bool = False,
) -> Check:
    position = state.position
    edge = Edge.of(
        {_REFEREE: position.has(fighter.id, ADVANTAGE)},
        {
            _REFEREE: position.has(fighter.id, DISADVANTAGE),
            f"{fighter.name} is restrained": is_bound,
        },
    )
    return Check(
        DiceRoll(f"{key}/{fighter.id}", fighter.id, f"{fighter.name}'s {name}", D20, terms), edge
    )


def skill(state: Fight, fighter: FifthFighter, *, is_nimble: bool = False) -> Check:
    name, terms = (
        ("Acrobatics", fighter.acrobatics) if is_nimble else ("Athletics", fighter.athletics)
    )
    terms += state.referee_modifiers("grapple", fighter.id)
    return _check(state, fighter, "check", f"{name} check", terms)


def save(state: Fight, fighter: FifthFighter, *, is_nimble: bool = False) -> Check:
    name = "Dexterity" if is_nimble else "Strength"
    terms = fighter.dexterity_save if is_nimble else fighter.strength_save
    terms += state.referee_modifiers("save", fighter.id)
    is_bound = is_nimble and state.position.is_restrained(fighter.id)
    return _check(state, fighter, "save", f"{name} save", terms, is_bound=is_bound)


def wins_contest(own: Check, rival: Check, context: RuleContext) -> bool:
    """A tie is no win. The two roll in turn, since four dice at once have too many outcomes."""

    def play(context: RuleContext) -> bool:
        rolled, about = own.total(context), (str(own.dice_roll.fighter),)
        needed = Sum("To tie or better", (Modifier(rolled, own.dice_roll.prompt, rules.G2),), about)
        return not rival.against(needed).reaches(rolled, context)

    return context.part(("contest", own, rival), play, lasting=True)


def attack_edge(state: Fight, attacker: FifthFighter, target: FifthFighter) -> Edge:
    position = state.position
    is_distracted = position.is_grappled(attacker.id) and not position.hold(target.id, attacker.id)
    return Edge.of(
        {
            f"{target.name} is prone": position.has(target.id, PRONE),
            f"{target.name} is restrained": position.is_restrained(target.id),
        },
        {
            f"{attacker.name} is prone": position.has(attacker.id, PRONE),
            f"{attacker.name} is restrained": position.is_restrained(attacker.id),
            f"{attacker.name} is held by another": is_distracted and is_2024(state.options),
        },
    )


def hits(
    state: Fight, attacker: FifthFighter, target: FifthFighter, strike: Strike, context: RuleContext
) -> bool:
    terms = strike.to_hit + state.referee_modifiers("attack", attacker.id)
    armor = Sum(f"{target.name}'s AC", (Modifier(target.armor_class, "AC"),), (target.id,))
    key, prompt = f"attack/{attacker.id}", f"{attacker.name}'s attack"
    dice_roll = DiceRoll(key, attacker.id, prompt, D20, terms, (armor,), NATURALS)
    return Check(dice_roll, attack_edge(state, attacker, target)).reaches(
        lowest_success(dice_roll), context
    )
