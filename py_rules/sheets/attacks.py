"""Natural attacks and special holds, as read from a sheet. `attack_fields` describes each value."""

from dataclasses import dataclass
from typing import Any

from py_rules.engine.dice import Dice
from py_rules.engine.fields import Field, Values
from py_rules.melee.holds import HoldKind
from py_rules.sheets import attack_fields as fields
from py_rules.sheets import sheet
from py_rules.sheets.attack_fields import Rider, Start, When
from py_rules.sheets.reader import SheetReader
from py_rules.sheets.weapons import OnHit

_KINDS = {
    fields.ATTACHES: HoldKind.ATTACH,
    fields.TETHERS: HoldKind.TETHER,
    fields.ENGULFS: HoldKind.ENGULF,
}


@dataclass(frozen=True)
class Harm:
    """Damage, ability loss or a condition that comes with a hit, or each turn of a hold."""

    when: When
    damage: Dice | None = None
    damage_type: str = ""
    ability: str | None = None
    """The score that `damage` is lost from, in place of hit points."""
    condition: str = ""
    lasts: str = ""
    save: str | None = None
    save_dc: int | None = None
    half_on_save: bool = False
    leaves_at: int | None = None
    needs_pin: bool = False


@dataclass(frozen=True)
class NaturalAttack:
    name: str
    damage: Dice
    hold: OnHit
    squeeze: Dice
    """What it deals each round, if it constricts."""
    count: int = 1
    bonus: int | None = None
    damage_type: str = ""
    trips: bool = False
    trip_bonus: int | None = None
    """The modifier that a stat block prints for the trip, which is complete."""

    kind: HoldKind = HoldKind.GRAPPLE
    starts: Start = Start.HIT
    save: str | None = None
    save_dc: int | None = None
    half_on_save: bool = False
    natural_roll: int | None = None
    margin: int | None = None
    replaces_damage: bool = False
    needs_held: bool = False
    extra: bool = False
    adhesive_dc: int | None = None

    up_to: str | None = None
    limbs: int | None = None
    """How many victims it can hold at once, if the sheet says."""
    smaller: int | None = None
    reach_ft: int | None = None
    pull_ft: int | None = None
    stays_free: bool = False
    blocks_attack: bool = False
    hold_bonus: int | None = None

    restrains: bool | None = None
    riders: tuple[Rider, ...] = ()
    covers_with_advantage: bool = False
    attack_penalty: int | None = None
    harms: tuple[Harm, ...] = ()

    escape_dc: int | None = None
    escape_by: str | None = None
    break_dc: int | None = None
    rescue_dc: int | None = None
    rescue_damage: Dice | None = None
    until_death: bool = False
    sever_damage: int | None = None
    limb_hit_points: int | None = None
    limb_ac: int | None = None
    sever_cost: int | None = None
    regrows: bool = False

    @property
    def attaches(self) -> bool:
        return self.kind is HoldKind.ATTACH

    @property
    def can_be_severed(self) -> bool:
        return bool(self.limb_hit_points or self.sever_damage)


@dataclass(frozen=True)
class Swallow:
    """How a monster swallows. A value that is missing takes the game's default."""

    attack: str = ""
    starts: Start = Start.HIT
    needs_held: bool = False
    save: str | None = None
    save_dc: int | None = None
    natural_roll: int | None = None
    margin: int | None = None
    damage: Dice | None = None
    fast: bool = False
    up_to: str | None = None
    limbs: int | None = None
    """How many victims of the largest size it has room for."""
    smaller: int | None = None
    blocks_attack: bool = False
    riders: tuple[Rider, ...] = ()
    cut_ac: int | None = None
    cut_damage: int | None = None
    spit_damage: int | None = None
    spit_dc: int | None = None
    harms: tuple[Harm, ...] = ()


def read_attacks(reader: SheetReader) -> tuple[NaturalAttack, ...]:
    attacks: dict[str, NaturalAttack] = {}
    for row in reader.given(sheet.ATTACKS) or ():
        attack = _attack(row)
        if attacks.setdefault(attack.name, attack) != attack:
            raise sheet.ATTACKS.error(f"two different attacks are both named {attack.name}")
    return tuple(attacks.values())


def read_swallow(reader: SheetReader) -> Swallow | None:
    row = reader.given(sheet.SWALLOW)
    return None if row is None else Swallow(**_given(fields.SWALLOW, row))


def _attack(row: Values) -> NaturalAttack:
    given = _given(fields.ALL, row)
    name, hold = given["name"], OnHit(given["hold"])
    kinds = [kind for flag, kind in _KINDS.items() if given.pop(flag.name, False)]
    if len(kinds) > 1:
        raise sheet.ATTACKS.error(f"{name} cannot both {kinds[0]} and {kinds[1]}")
    if kinds:
        given["kind"] = kinds[0]
        hold = OnHit.GRABS if hold is OnHit.NONE else hold
    if "squeeze" in given and hold is not OnHit.CONSTRICTS:
        raise sheet.ATTACKS.error(f"{name} has squeeze damage, so it must be set to constrict")
    given["hold"] = hold
    given.setdefault("squeeze", given["damage"])
    attack = NaturalAttack(**given)
    if attack.trip_bonus is not None and not attack.trips:
        raise sheet.ATTACKS.error(f"{name} has a trip modifier, so it must be set to trip")
    if attack.until_death and not attack.attaches:
        raise sheet.ATTACKS.error(f"only death detaches {name}, so it must be set to attach")
    if (attack.limbs or attack.sever_damage) and hold is OnHit.NONE:
        raise sheet.ATTACKS.error(f"{name} has limbs, so it must be set to grab or constrict")
    return attack


def _given(known: tuple[Field[Any], ...], row: Values) -> dict[str, Any]:
    """Return the row's parsed values, each under its field's name."""
    given = {each.name: value for each in known if (value := each.find(row)) is not None}
    if fields.STARTS in known:
        given["starts"] = Start(given.get("starts", "save" if "save_dc" in given else "hit"))
        given["riders"] = tuple(map(Rider, given.get("riders", ())))
        given["harms"] = tuple(map(_harm, given.get("harms", ())))
    return given


def _harm(row: Values) -> Harm:
    given = _given(fields.HARMS.fields or (), row)
    given["when"] = When(given["when"])
    return Harm(**given)
