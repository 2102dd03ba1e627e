"""Checks, saves and attack rolls, with advantage and disadvantage (B1, B2, B5, K1 to K3)."""

from dataclasses import dataclass
from typing import NamedTuple

from py_rules.engine.copying import replace
from py_rules.engine.dice import D20
from py_rules.engine.modifiers import Modifier, Sum
from py_rules.engine.prose import listed
from py_rules.engine.questions import DiceRoll, Roll, RuleContext
from py_rules.games.d20.attacks import NATURALS, lowest_success
from py_rules.games.d20.combatant import Strike, Terms
from py_rules.games.d20.opposed import check
from py_rules.games.d20.turns.conditions import ATTACK_ROLL
from py_rules.games.dnd5e import rules
from py_rules.games.dnd5e.conditions import ATTACKED, CHECK, DEXTERITY_SAVE
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.position import Fight
from py_rules.melee.position import condition_modifiers


class Edge(NamedTuple):
    sign: int
    """1 for advantage, and -1 for disadvantage."""
    note: str

    @classmethod
    def of(cls, reasons: Terms) -> "Edge":
        """Weigh what conditions give: each reason for advantage is +1, and each against −1."""
        up, down = (
            listed(each.label for each in reasons if each.value == sign) for sign in (1, -1)
        )
        if up and down:
            return cls(0, f"Advantage ({up}) and disadvantage ({down}) cancel.")
        if up:
            return cls(1, f"Advantage, since {up}: the higher die counts.")
        return cls(-1, f"Disadvantage, since {down}: the lower die counts.") if down else cls(0, "")


@dataclass(frozen=True)
class _Kept:
    """Reads the total that counts, or if `needed` is given, whether it reaches that."""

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
        """Return the chance out of 400, for ranking a fighter's choices."""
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
    state: Fight, fighter: FifthFighter, key: str, name: str, terms: Terms, *edges: Modifier
) -> Check:
    edge = Edge.of(condition_modifiers(state, fighter.id, CHECK) + edges)
    return Check(check(state, fighter, key, terms, name=name), edge)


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
    edges = condition_modifiers(state, fighter.id, DEXTERITY_SAVE) if is_nimble else ()
    return _check(state, fighter, "save", f"{name} save", terms, *edges)


def better_skill(state: Fight, fighter: FifthFighter) -> Check:
    checks = skill(state, fighter), skill(state, fighter, is_nimble=True)
    return max(checks, key=lambda each: each.dice_roll.bonus)


def climbs(state: Fight, climber: FifthFighter, needed: Sum, context: RuleContext) -> bool:
    return better_skill(state, climber).against(needed).reaches(needed.total, context)


def wins_contest(own: Check, rival: Check, context: RuleContext) -> bool:
    """A tie is no win. The two roll in turn, since four dice at once have too many outcomes."""

    def play(context: RuleContext) -> bool:
        rolled, about = own.total(context), (str(own.dice_roll.fighter),)
        needed = Sum("To tie or better", (Modifier(rolled, own.dice_roll.prompt, rules.G2),), about)
        return not rival.against(needed).reaches(rolled, context)

    return context.part(("contest", own, rival), play, lasting=True)


def attack_edge(state: Fight, attacker: FifthFighter, target: FifthFighter) -> Edge:
    own = condition_modifiers(state, attacker.id, ATTACK_ROLL, target.id)
    return Edge.of(condition_modifiers(state, target.id, ATTACKED) + own)


def hits(
    state: Fight, attacker: FifthFighter, target: FifthFighter, strike: Strike, context: RuleContext
) -> bool:
    terms = state.stacking(strike.to_hit + state.referee_modifiers("attack", attacker.id))
    armor = Sum(f"{target.name}'s AC", (Modifier(target.armor_class, "AC"),), (target.id,))
    key, prompt = f"attack/{attacker.id}", f"{attacker.name}'s attack"
    dice_roll = DiceRoll(key, attacker.id, prompt, D20, terms, (armor,), NATURALS)
    return Check(dice_roll, attack_edge(state, attacker, target)).reaches(
        lowest_success(dice_roll), context
    )
