"""One attempt to disarm, by either method (D1 to D6, F1 to F7)."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum

from py_rules.engine.choosing import choose
from py_rules.engine.dice import Dice
from py_rules.engine.fields import Select, Values
from py_rules.engine.modifiers import Modifier, Sum, nonzero
from py_rules.engine.prose import listed
from py_rules.engine.questions import (
    AtLeast,
    Choice,
    DiceRoll,
    Option,
    Refusal,
    Roll,
    RuleContext,
    at_least_one,
    unless,
)
from py_rules.engine.story import Line
from py_rules.engine.table_rules import MARK
from py_rules.games.adnd import disarm_dials, disarm_rules
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.landing import IN_SQUARES, Landing, choose_landing, in_feet, roll_landing
from py_rules.games.adnd.saving_throws import Save
from py_rules.sheets.abilities import dexterity_reaction
from py_rules.sheets.classes import RACE_CLASSES
from py_rules.sheets.training import Training

WEAPON_DIE, FULL_ARMOR = "weapon-die", "full-armor"
METHOD = Select(
    "method",
    "Method",
    ((WEAPON_DIE, "Hit the weapon, then a save"), (FULL_ARMOR, "Hit the whole AC, no save")),
    default=WEAPON_DIE,
)


@dataclass(frozen=True)
class HeldWeapon:
    name: str
    damage: Dice
    two_handed: bool
    secured: str

    @property
    def die(self) -> int:
        return self.damage.count * self.damage.sides


class Result(StrEnum):
    MISSED = "missed"
    RIPOSTE = "riposte"
    LOST_INITIATIVE = "lost-initiative"
    IMPALED = "impaled"
    FELL = "fell"
    FUMBLED = "fumbled"
    LANDED = "landed"
    CAUGHT = "caught"
    DANGLING = "dangling"


DISARMED = frozenset({Result.LANDED, Result.CAUGHT, Result.DANGLING})


@dataclass(frozen=True)
class Outcome:
    result: Result
    landing: Landing | None = None
    damage: int = 0
    """To the attacker, from a mishap."""


@dataclass(frozen=True)
class Attempt:
    """All that differs between the games and rulesets that disarm."""

    options: Values
    method: str
    attacker: AdndFighter
    foe: AdndFighter
    weapon: HeldWeapon
    own_die: int | None
    foes_ac: Sum
    attack: Callable[[Sum], DiceRoll]
    """The attack on an AC. The last sum that it is against is the total needed."""
    naturals_decide: bool
    """Whether a natural 20 always hits and a natural 1 always misses."""
    save: Roll[bool]
    is_outmatched: bool
    riposte_refusal: Refusal | None = None
    catch_refusal: Refusal | None = None
    fumble_refusal: Refusal | None = None


def is_fighter_type(training: Training, *, is_adnd: bool) -> bool:
    kinds = {"fighter", *RACE_CLASSES, *(("paladin", "ranger") if is_adnd else ())}
    return training.character_class in kinds


def adnd_save(foe: AdndFighter, *, with_initiative: bool) -> Save:
    initiative = Modifier(
        dexterity_reaction(foe.dexterity) * with_initiative, "Initiative", disarm_rules.D4
    )
    return Save("wands", foe.save_wands, (initiative,), one_always_fails=True)


def locked_refusal(name: str, secured: str) -> Refusal | None:
    return unless(
        secured != "locked", f"The {name} is locked or tied into the hand", disarm_rules.F7
    )


def refusal(
    options: Values, method: str, attacker: AdndFighter, weapon: HeldWeapon, *, is_adnd: bool
) -> Refusal | None:
    if locked := locked_refusal(weapon.name, weapon.secured):
        return locked
    if method == FULL_ARMOR:
        return None
    may_try = is_fighter_type(attacker.training, is_adnd=is_adnd) or disarm_dials.ANYONE.of(options)
    can_fall = not weapon.two_handed or disarm_dials.TWO_HANDED.of(options)
    if not may_try:
        return Refusal(f"{attacker.name} is not a fighter", disarm_rules.D1, (attacker.id,))
    return unless(can_fall, f"The {weapon.name} is held in both hands", disarm_rules.D2)


def weapon_ac(options: Values, weapon: HeldWeapon) -> Sum:
    half = Modifier(weapon.die // 2, f"Half of {weapon.damage.bare}", disarm_rules.D3)
    change = Modifier(disarm_dials.WEAPON_AC.of(options), f"Every weapon {MARK}", disarm_rules.D3)
    return Sum(f"The {weapon.name}'s AC", (half, *nonzero(change)))


def attempt_disarm(attempt: Attempt, context: RuleContext) -> Outcome:
    play = _by_full_armor if attempt.method == FULL_ARMOR else _by_weapon_die
    outcome = play(attempt, context)
    if outcome.result in DISARMED:
        context.worked(attempt.attacker.id)
    return outcome


def _lowest_hit(attempt: Attempt, dice_roll: DiceRoll) -> int:
    """Return the lowest face of the d20 that hits."""
    face = dice_roll.against[-1].total - dice_roll.bonus
    return min(20, max(2, face)) if attempt.naturals_decide else face


def _by_weapon_die(attempt: Attempt, context: RuleContext) -> Outcome:
    attacker, foe, name = attempt.attacker, attempt.foe, attempt.weapon.name
    dice_roll = attempt.attack(weapon_ac(attempt.options, attempt.weapon))
    has_hit = context.ask(
        Roll((dice_roll,), AtLeast(_lowest_hit(attempt, dice_roll) + dice_roll.bonus))
    )
    context.tell(
        Line(f"{attacker.name} {'strikes' if has_hit else 'misses'} the {name}.", disarm_rules.D3)
    )
    if not has_hit:
        return Outcome(Result.MISSED)
    has_saved = context.ask(attempt.save)
    context.tell(
        Line(f"{foe.name} {'keeps' if has_saved else 'loses'} hold of it.", disarm_rules.D4)
    )
    if not has_saved:
        return _dangling(attempt, context) or _landed(
            attempt, roll_landing(attacker, in_feet(attempt.options), context), context
        )
    told = {
        Result.RIPOSTE: f"{foe.name} attacks at once.",
        Result.LOST_INITIATIVE: f"{foe.name} wins the next initiative against {attacker.name}.",
    }
    options = (
        Option(
            "riposte",
            "An attack at once",
            "Even if they have acted.",
            disarm_rules.D6,
            refusal=attempt.riposte_refusal,
        ),
        Option(
            "lost-initiative", "The next initiative", f"Against {attacker.name}.", disarm_rules.D6
        ),
    )
    pick = context.ask(
        Choice(f"opening/{attacker.id}", None, f"What does {foe.name} gain?", options)
    )
    context.tell(Line(told[Result(pick.option.id)], disarm_rules.D6))
    return Outcome(Result(pick.option.id))


@dataclass(frozen=True)
class _FullArmorReading:
    bonus: int
    lowest_hit: int
    highest_mishap: int

    def __call__(self, total: int) -> str:
        face = total - self.bonus
        if face == 1 or 1 < face <= self.highest_mishap:
            return "mishap" if self.highest_mishap else "miss"
        if face < self.lowest_hit:
            return "miss"
        return "flourish" if face == 20 and self.lowest_hit < 20 else "hit"


def _by_full_armor(attempt: Attempt, context: RuleContext) -> Outcome:
    attacker, name = attempt.attacker, attempt.weapon.name
    dice_roll = attempt.attack(attempt.foes_ac)
    lowest = _lowest_hit(attempt, dice_roll)
    # Where even a 20 would miss, it would be false to say that one is needed.
    if lowest <= 20 and (attempt.is_outmatched or _referee_finds_outmatched(attempt, context)):
        context.tell(
            Line(f"{attacker.name} is outmatched, and needs a natural 20.", disarm_rules.F3)
        )
        gap = Modifier(
            20 + dice_roll.bonus - dice_roll.against[-1].total,
            "Only a natural 20 will do",
            disarm_rules.F3,
        )
        *earlier, needed = dice_roll.against
        dice_roll = replace(
            dice_roll, against=(*earlier, replace(needed, terms=(*needed.terms, gap)))
        )
        lowest = 20
    mishap = disarm_dials.MISHAP.of(attempt.options)
    reading = context.ask(Roll((dice_roll,), _FullArmorReading(dice_roll.bonus, lowest, mishap)))
    if reading == "mishap":
        face = "1" if mishap == 1 else f"{mishap} or less {MARK}"
        context.tell(Line(f"{attacker.name} rolls a natural {face}.", disarm_rules.F5))
        return _mishap(attempt, context)
    if reading == "miss":
        context.tell(Line(f"{attacker.name} fails to knock the {name} away.", disarm_rules.F1))
        return Outcome(Result.MISSED)
    context.tell(
        Line(f"{attacker.name} knocks the {name} from {attempt.foe.name}'s hand.", disarm_rules.F1)
    )
    if dangling := _dangling(attempt, context):
        return dangling
    if reading == "hit":
        return _landed(attempt, roll_landing(attacker, IN_SQUARES, context), context)
    options = (
        Option("catch", "Catch it", rule=disarm_rules.F4, refusal=attempt.catch_refusal),
        Option("place", "Say where it lands", rule=disarm_rules.F4),
    )
    prompt = f"A natural 20! What is {attacker.name}'s flourish?"
    if choose(context, attacker, "flourish", prompt, options).id == "place":
        return _landed(attempt, choose_landing(attacker, IN_SQUARES, context), context)
    context.tell(Line(f"{attacker.name} catches the {name}.", disarm_rules.F4))
    return Outcome(Result.CAUGHT)


def _referee_finds_outmatched(attempt: Attempt, context: RuleContext) -> bool:
    own, foes = attempt.attacker.body, attempt.foe.body
    gaps = {
        "size": foes.height_in >= 1.75 * own.height_in,
        "Strength": foes.strength.score >= own.strength.score + 10,
        "weapon": attempt.own_die is not None and attempt.weapon.die >= attempt.own_die + 6,
    }
    if not any(gaps.values()):
        return False
    why = f"Suggested by the gap in {listed(name for name, is_wide in gaps.items() if is_wide)}."
    options = (
        Option("outmatched", "Only a natural 20 works", why, disarm_rules.F3),
        Option("even", "An ordinary attack", rule=disarm_rules.F3),
    )
    choice = Choice(
        f"outmatched/{attempt.attacker.id}", None, "Is the attacker outmatched?", options
    )
    return context.ask(choice).option.id == "outmatched"


def _mishap(attempt: Attempt, context: RuleContext) -> Outcome:
    attacker, weapon = attempt.attacker, attempt.weapon
    options = (
        Option(
            "impaled", f"Runs onto the {weapon.name}", f"Takes {weapon.damage}.", disarm_rules.F5
        ),
        Option("fell", "Falls over", rule=disarm_rules.F5),
        Option(
            "fumbled",
            "Drops their own weapon",
            rule=disarm_rules.F5,
            refusal=attempt.fumble_refusal,
        ),
    )
    prompt = f"What goes wrong for {attacker.name}?"
    result = Result(context.ask(Choice(f"mishap/{attacker.id}", None, prompt, options)).option.id)
    if result is not Result.IMPALED:
        told = "falls over" if result is Result.FELL else "drops their own weapon"
        context.tell(Line(f"{attacker.name} {told}.", disarm_rules.F5))
        return Outcome(result)
    dice_roll = DiceRoll(
        f"impaled/{attacker.id}", attempt.foe.id, f"The {weapon.name}'s damage", weapon.damage
    )
    damage = context.ask(Roll((dice_roll,), at_least_one, is_damage=True))
    context.tell(
        Line(f"{attacker.name} runs onto the {weapon.name} for {damage} damage.", disarm_rules.F5)
    )
    return Outcome(result, damage=damage)


def _dangling(attempt: Attempt, context: RuleContext) -> Outcome | None:
    if attempt.weapon.secured != "lanyard":
        return None
    text = f"The {attempt.weapon.name} hangs by its lanyard, and that hand cannot fight or cast."
    context.tell(Line(text, disarm_rules.F6))
    return Outcome(Result.DANGLING)


def _landed(attempt: Attempt, landing: Landing, context: RuleContext) -> Outcome:
    rule = disarm_rules.F2 if attempt.method == FULL_ARMOR else disarm_rules.D5
    context.tell(Line(f"The {attempt.weapon.name} lands {landing}.", rule))
    return Outcome(Result.LANDED, landing)
