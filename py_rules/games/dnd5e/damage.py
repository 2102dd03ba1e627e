"""The damage of a hit, with rage and changes of size (B3, V5, Y1, Y2)."""

from dataclasses import dataclass

from py_rules.engine.copying import replace
from py_rules.engine.dice import Dice
from py_rules.engine.modifiers import total
from py_rules.engine.questions import DiceRoll, Roll
from py_rules.engine.story import DamageKind
from py_rules.games import corrections
from py_rules.games.d20.combatant import Strike
from py_rules.games.dnd5e.effects import growth, is_raging, rage_damage
from py_rules.games.dnd5e.fighter import FifthFighter, save_dc_of
from py_rules.games.dnd5e.form import is_2024
from py_rules.games.dnd5e.position import Fight
from py_rules.games.dnd5e.tables import damage_type, is_missile
from py_rules.melee.damage import damage_roll, written
from py_rules.sheets.resistances import PHYSICAL, resistance_to

_SIZE_DIE = Dice(1, 4)


@dataclass(frozen=True)
class _Dealt:
    """Reads the damage from its roll, and from the d4 of one who has grown or shrunk."""

    least: int
    growth: int
    is_halved: bool

    def __call__(self, rolled: int, size_die: int = 0) -> int:
        damage = max(self.least, rolled + self.growth * size_die)
        if self.growth < 0 < rolled:
            damage = max(1, damage)
        return damage // 2 if self.is_halved else damage


def kind_of_damage(strike: Strike) -> DamageKind:
    """Return what a sheet says that an attack deals, or else what its name suggests."""
    kind = strike.damage_kind
    return kind._replace(type=kind.type or damage_type(strike.name))


def damage_of(
    state: Fight, actor: FifthFighter, strike: Strike, target: FifthFighter | None = None
) -> Roll[int] | None:
    """Return the damage roll, or `None` for an attack that only grabs or a weakling's fist."""
    if strike.is_harmless:
        return None
    terms, steps = strike.to_damage, _size_die_sign(state, actor, strike)
    if is_raging(state, actor) and _feeds_on_rage(state, actor, strike):
        terms += (rage_damage(actor),)
    if strike.dice.highest + total(terms) + max(0, steps) * _SIZE_DIE.highest <= 0:
        return None
    (main,) = damage_roll(state, actor, "damage", strike.name, strike.dice, *terms).dice_rolls
    least = 0 if corrections.FIFTH_ZERO_DAMAGE.applies(state) else 1
    notes = [f"Damage is at least {least}."] if main.note else []
    kind, is_halved = kind_of_damage(strike), False
    if target and _rage_halves(state, target, kind):
        is_halved = True
        notes.append(f"{target.name}'s rage halves it, rounding down.")
    dice_rolls = (replace(main, note=" ".join(notes)), *_size_dice(actor, steps))
    return Roll(dice_rolls, _Dealt(least, steps, is_halved), is_damage=True, damage_kind=kind)


def harm_damage(state: Fight, victim: FifthFighter, roll: Roll[int]) -> Roll[int]:
    """Return a hold's roll for damage as this game reads it."""
    (dice_roll,) = roll.dice_rolls
    is_halved = _rage_halves(state, victim, roll.damage_kind)
    note = f"{victim.name}'s rage halves it, rounding down." if is_halved else ""
    return replace(roll, dice_rolls=(replace(dice_roll, note=note),), read=_Dealt(0, 0, is_halved))


def _rage_halves(state: Fight, target: FifthFighter, kind: DamageKind) -> bool:
    """Resistance counts once, even if both the sheet and a rage give it."""
    is_physical = kind.type.lower() in {"", *PHYSICAL}
    return is_physical and is_raging(state, target) and not resistance_to(target.sheet, kind).halves


def damage_words(state: Fight, actor: FifthFighter, strike: Strike, target: FifthFighter) -> str:
    """Write the damage as it reads on a button, such as `1d8+3 plus 1d4 damage`."""
    if not (roll := damage_of(state, actor, strike, target)):
        return "no damage"
    main, *size_dice = roll.dice_rolls
    amount = written(replace(roll, dice_rolls=(main,)))
    if size_dice:
        usual = amount if main.dice.count else main.bonus
        amount = f"{usual} {'plus' if growth(state, actor) > 0 else 'less'} {_SIZE_DIE}"
    is_halved = _rage_halves(state, target, roll.damage_kind)
    return f"{amount} damage, halved" if is_halved else f"{amount} damage"


def _feeds_on_rage(state: Fight, actor: FifthFighter, strike: Strike) -> bool:
    if strike.natural:
        return not save_dc_of(strike)
    return actor.strength_term in strike.to_hit and (
        is_2024(state.options) or not is_missile(strike.name)
    )


def _size_die_sign(state: Fight, actor: FifthFighter, strike: Strike) -> int:
    if strike.natural:
        is_covered = not save_dc_of(strike)
    else:
        is_covered = strike.item is not None or is_2024(state.options)
    return growth(state, actor) if is_covered else 0


def _size_dice(actor: FifthFighter, steps: int) -> tuple[DiceRoll, ...]:
    if not steps:
        return ()
    if steps > 0:
        prompt, note = f"{actor.name}'s extra damage", "It is added, for being enlarged."
    else:
        prompt = f"{actor.name}'s lost damage"
        note = "It is taken off, for being reduced, but leaves at least 1."
    return (DiceRoll(f"size-damage/{actor.id}", actor.id, prompt, _SIZE_DIE, note=note),)
