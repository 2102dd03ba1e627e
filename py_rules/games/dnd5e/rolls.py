"""Checks, saves and attack rolls, with advantage and disadvantage (B1, B2, B5, K1 to K3)."""

from dataclasses import dataclass
from typing import NamedTuple

from py_rules.engine.copying import replace
from py_rules.engine.dice import D20
from py_rules.engine.modifiers import Modifier, Sum, nonzero
from py_rules.engine.prose import listed
from py_rules.engine.questions import DiceRoll, NamedCheck, Roll, RuleContext
from py_rules.engine.story import Line
from py_rules.engine.table_rules import MARK
from py_rules.games import corrections
from py_rules.games.d20.attacks import NATURALS, lowest_success
from py_rules.games.d20.combatant import Strike, Terms
from py_rules.games.d20.opposed import check
from py_rules.games.d20.turns.conditions import ATTACK_ROLL
from py_rules.games.dnd5e import dials, rules
from py_rules.games.dnd5e import tables as fifth
from py_rules.games.dnd5e.conditions import (
    ABILITY_CHECK,
    ATTACKED,
    CHECK,
    DEXTERITY_SAVE,
    STRENGTH_CHECK,
    STRENGTH_SAVE,
)
from py_rules.games.dnd5e.features import GRAPPLER, POWERFUL_BUILD
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.form import is_2024
from py_rules.games.dnd5e.maneuver_rules import Y5, Y6
from py_rules.games.dnd5e.monster_rules import HG15, K5
from py_rules.games.dnd5e.position import Fight, exhaustion
from py_rules.games.dnd5e.riders import HELPLESS
from py_rules.melee.position import condition_modifiers
from py_rules.sheets import sheet

_OLDER_SAVES = {"fortitude": "constitution", "reflex": "dexterity", "will": "wisdom"}
_WORTH_OF_ADVANTAGE = 3.325
"""How far the higher of two d20s is above one, on average."""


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
    fails: bool = False
    """Whether it is a save that fails with no roll."""

    def against(self, needed: Sum) -> "Check":
        return self._replace(dice_roll=replace(self.dice_roll, against=(needed,)))

    def total(self, context: RuleContext) -> int:
        return context.ask(self._roll(None))

    def reaches(self, needed: int, context: RuleContext) -> bool:
        if self.fails:
            context.tell(Line(f"{self.dice_roll.prompt} fails, with no roll.", K5))
            return False
        return bool(context.ask(self._roll(needed)))

    def meets(self, needed: Sum, context: RuleContext) -> bool:
        """Roll against a DC, which the story shows beside the roll."""
        return self.against(needed).reaches(needed.total, context)

    def ways_to_reach(self, needed: int) -> int:
        """Return the chance out of 400, for ranking a fighter's choices."""
        faces = min(20, max(0, 21 - needed + self.dice_roll.bonus))
        return 20 * faces + self.edge.sign * faces * (20 - faces)

    def ways_to_tie(self, rival: "Check", lead: int = 0) -> int:
        """Return the chance out of 160,000 of rolling at least a rival's total plus `lead`."""
        totals = range(rival.dice_roll.bonus + 1, rival.dice_roll.bonus + 21)
        return sum(
            (rival.ways_to_reach(each) - rival.ways_to_reach(each + 1))
            * self.ways_to_reach(each + lead)
            for each in totals
        )

    @property
    def worth(self) -> float:
        """Its bonus, with what its edge adds on average."""
        return self.dice_roll.bonus + self.edge.sign * _WORTH_OF_ADVANTAGE

    def _roll(self, needed: int | None) -> Roll[int]:
        dice_roll = replace(self.dice_roll, note=f"{self.edge.note} {self.dice_roll.note}".strip())
        second = replace(
            dice_roll,
            key=f"{dice_roll.key}/second",
            prompt=f"{dice_roll.prompt}, second die",
            check=None,
            second_of=dice_roll.key,
        )
        dice_rolls = (dice_roll, replace(second, note="")) if self.edge.sign else (dice_roll,)
        return Roll(dice_rolls, _Kept(self.edge.sign, needed))


def _exhausted(state: Fight, fighter: FifthFighter) -> Terms:
    return nonzero(Modifier(-2 * exhaustion(state, fighter), "Exhaustion", HG15))


def _check(
    state: Fight, fighter: FifthFighter, key: str, name: str, terms: Terms, *edges: Modifier
) -> Check:
    reasons = condition_modifiers(state, fighter.id, CHECK) + edges
    dice_roll = check(state, fighter, key, terms + _exhausted(state, fighter), name=name)
    if reasons:
        signs = {each.value for each in reasons}
        dice_roll = replace(dice_roll, check=NamedCheck(name, 1 in signs, -1 in signs))
    for field, sign in ((sheet.ADVANTAGE, 1), (sheet.DISADVANTAGE, -1)):
        if field.name in fighter.sheet and name in field.get(fighter.sheet):
            reasons += (Modifier(sign, f"{fighter.name}'s sheet gives it", rules.B5),)
    return Check(dice_roll, Edge.of(reasons))


def powerful_build(fighter: FifthFighter) -> Terms:
    """Return the advantage that Powerful Build gives on a check to end a grapple."""
    has_it = POWERFUL_BUILD in fighter.feats
    return (Modifier(1, f"{fighter.name} has a powerful build", Y6),) if has_it else ()


def skill(state: Fight, fighter: FifthFighter, *more: Modifier, is_nimble: bool = False) -> Check:
    name, terms = (
        ("Acrobatics", fighter.acrobatics) if is_nimble else ("Athletics", fighter.athletics)
    )
    terms += state.referee_modifiers("grapple", fighter.id)
    edges = () if is_nimble else condition_modifiers(state, fighter.id, STRENGTH_CHECK)
    edges += condition_modifiers(state, fighter.id, ABILITY_CHECK) + more
    return _check(state, fighter, "check", f"{name} check", terms, *edges)


def strength_check(state: Fight, fighter: FifthFighter, *more: Modifier) -> Check:
    terms = (fighter.strength_term, *state.referee_modifiers("grapple", fighter.id))
    edges = condition_modifiers(state, fighter.id, STRENGTH_CHECK)
    edges += condition_modifiers(state, fighter.id, ABILITY_CHECK) + more
    return _check(state, fighter, "check", STRENGTH_CHECK, terms, *edges)


def heave(state: Fight, fighter: FifthFighter, printed: str | None = None) -> Check:
    """Return the check to pull something loose: as printed, or else as the edition has it."""
    by_skill = printed == "athletics" if printed else is_2024(state.options)
    return skill(state, fighter) if by_skill else strength_check(state, fighter)


def save_name(ability: str | None) -> str:
    """Name the save that a sheet calls for. It is Strength unless the sheet says otherwise."""
    ability = ability or "strength"
    return f"{_OLDER_SAVES.get(ability, ability).capitalize()} save"


def save(state: Fight, fighter: FifthFighter, ability: str | None, key: str = "save") -> Check:
    name = save_name(ability)
    terms = {
        STRENGTH_SAVE: fighter.strength_save,
        DEXTERITY_SAVE: fighter.dexterity_save,
        "Constitution save": fighter.constitution_save,
        "Wisdom save": fighter.wisdom_save,
    }.get(name, ())
    terms += state.referee_modifiers("save", fighter.id)
    check = _check(state, fighter, key, name, terms, *condition_modifiers(state, fighter.id, name))
    is_helpless = any(each.type in HELPLESS for each in state.position.conditions.on(fighter.id))
    return check._replace(fails=is_helpless and name in {STRENGTH_SAVE, DEXTERITY_SAVE})


def printed_dc(dc: int, *of: FifthFighter) -> Sum:
    return Sum("Save DC", (Modifier(dc, "As printed", rules.M2),), tuple(each.id for each in of))


def makes_save(
    state: Fight,
    fighter: FifthFighter,
    ability: str | None,
    needed: Sum,
    context: RuleContext,
    key: str = "save",
) -> bool:
    return save(state, fighter, ability, key).meets(needed, context)


def skills(state: Fight, fighter: FifthFighter, *, to_escape: bool = False) -> tuple[Check, Check]:
    """Return a fighter's Athletics and Acrobatics checks."""
    edges = powerful_build(fighter) if to_escape else ()
    return skill(state, fighter, *edges), skill(state, fighter, *edges, is_nimble=True)


def climbs(state: Fight, climber: FifthFighter, needed: Sum, context: RuleContext) -> bool:
    best = max(
        skills(state, climber),
        key=lambda each: (each.ways_to_reach(needed.total), each.dice_roll.bonus),
    )
    return best.meets(needed, context)


def lead_to_resist(state: Fight) -> int:
    """Return the lead that resists: 0, or 1 if the table gives ties to the one who acts."""
    return int(dials.TIES.of(state.options) == "attacker")


def wins_contest(state: Fight, own: Check, rival: Check, context: RuleContext) -> bool:
    """Play a contest. The two roll in turn, since four dice at once have too many outcomes."""
    tie = nonzero(Modifier(lead_to_resist(state), f"A tie is not enough {MARK}", rules.G2))

    def play(context: RuleContext) -> bool:
        rolled, about = own.total(context), (str(own.dice_roll.fighter),)
        terms = (Modifier(rolled, own.dice_roll.prompt, rules.G2), *tie)
        needed = Sum("To resist" if tie else "To tie or better", terms, about)
        return not rival.meets(needed, context)

    return context.part(("contest", own, rival), play, lasting=True)


def is_crowded(state: Fight, fighter: FifthFighter) -> bool:
    """Return whether a foe is known to be beside a fighter, since the two share a grapple."""
    return bool(state.position.grapples.involving(fighter.id))


def attack_edge(
    state: Fight, attacker: FifthFighter, target: FifthFighter, strike: Strike, *more: Modifier
) -> Edge:
    theirs = condition_modifiers(state, target.id, ATTACKED, attacker.id)
    own = condition_modifiers(state, attacker.id, ATTACK_ROLL, target.id) + more
    if GRAPPLER in attacker.feats and state.position.grapples.find(attacker.id, target.id):
        own += (Modifier(1, f"{attacker.name} is a Grappler, and holds the foe", Y5),)
    if strike.item and fifth.is_missile(strike.name) and corrections.FIFTH_WEAPONS.applies(state):
        if is_crowded(state, attacker):
            own += (Modifier(-1, f"{attacker.name} shoots from a grapple", rules.B2),)
        if not state.position.grapples.between(attacker.id, target.id):
            # From a distance, a prone target is harder to hit.
            theirs = tuple(replace(e, value=-1) if e.rule is rules.K2 else e for e in theirs)
    return Edge.of(theirs + own)


def hits(
    state: Fight,
    attacker: FifthFighter,
    target: FifthFighter,
    strike: Strike,
    context: RuleContext,
    *edges: Modifier,
) -> bool:
    armor = Sum(f"{target.name}'s AC", (Modifier(target.armor_class, "AC"),), (target.id,))
    edge = attack_edge(state, attacker, target, strike, *edges)
    return _hits(Check(_attack_roll(state, attacker, armor, strike), edge), context)


def hits_object(
    state: Fight,
    attacker: FifthFighter,
    armor: Sum,
    strike: Strike,
    context: RuleContext,
    *owner: FifthFighter,
) -> bool:
    """Attack a net, or a limb of `owner`."""
    edge = Edge.of(condition_modifiers(state, attacker.id, ATTACK_ROLL, *(e.id for e in owner)))
    return _hits(Check(_attack_roll(state, attacker, armor, strike), edge), context)


def _attack_roll(state: Fight, attacker: FifthFighter, armor: Sum, strike: Strike) -> DiceRoll:
    terms = strike.to_hit + _exhausted(state, attacker)
    terms = state.stacking(terms + state.referee_modifiers("attack", attacker.id))
    key, prompt = f"attack/{attacker.id}", f"{attacker.name}'s attack"
    return DiceRoll(key, attacker.id, prompt, D20, terms, (armor,), NATURALS)


def _hits(attack: Check, context: RuleContext) -> bool:
    return attack.reaches(lowest_success(attack.dice_roll), context)
