"""What the games that play by turns all need of a fighter."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import TypeAlias, TypedDict

from py_rules.engine.copying import replace
from py_rules.engine.dice import Dice
from py_rules.engine.modifiers import Modifier
from py_rules.engine.state import Fighter
from py_rules.engine.story import DamageKind
from py_rules.games.d20 import weapon_tables
from py_rules.melee.damage import BLUNT
from py_rules.melee.holds import HoldKind
from py_rules.sheets import sheet
from py_rules.sheets.attack_fields import Start
from py_rules.sheets.attacks import NaturalAttack, Swallow, read_swallow
from py_rules.sheets.creatures import Build, size_rank
from py_rules.sheets.gear import Item
from py_rules.sheets.reader import SheetReader
from py_rules.sheets.weapons import OnHit

Terms: TypeAlias = tuple[Modifier, ...]

_MUNDANE = {"", "barbarian", "fighter", "monk", "rogue", "thief", "assassin", "dwarf", "halfling"}


class Heft(Enum):
    LIGHT = "light"
    ONE_HANDED = "one-handed"
    TWO_HANDED = "two-handed"


@dataclass(frozen=True)
class Strike:
    """A weapon, fist or natural attack, with all that it adds."""

    name: str
    to_hit: tuple[Modifier, ...]
    dice: Dice
    to_damage: tuple[Modifier, ...] = ()
    natural: NaturalAttack | None = None
    heft: Heft = Heft.LIGHT
    item: Item | None = None
    to_squeeze: tuple[Modifier, ...] = ()
    """What effects add to the printed damage of its constriction."""
    usual_dice: Dice | None = None
    """If an effect may have resized it, its dice once it leaves its owner's hand."""
    is_aimed: bool = False
    """Whether it is a shot whose attack bonus rests on Dexterity, in 3.5 or Pathfinder."""

    @property
    def takes_hold(self) -> bool:
        return self.natural is not None and self.natural.hold is not OnHit.NONE

    @property
    def holds_at_once(self) -> bool:
        """Whether its hit takes hold with no check."""
        attack = self.natural
        return bool(attack and (attack.kind is not HoldKind.GRAPPLE or attack.adhesive_dc))

    @property
    def seizes(self) -> bool:
        """Whether its hit can take hold of one who is free."""
        return self.takes_hold and not (self.natural and self.natural.needs_held)

    @property
    def is_rolled(self) -> bool:
        """Whether it is made with an attack roll, which engulfing and holding on are not."""
        attack = self.natural
        if attack and attack.kind is HoldKind.ENGULF:
            return attack.starts is Start.HIT and not self.is_harmless
        return not (attack and attack.needs_held and self.takes_hold and self.is_harmless)

    @property
    def damage_kind(self) -> DamageKind:
        if self.natural:
            return DamageKind(self.natural.damage_type)
        return DamageKind(is_magic=self.item.plus > 0) if self.item else BLUNT

    @property
    def special(self) -> str:
        """Which of the weapons with rules of their own it is, if any."""
        return weapon_tables.special_kind(self.name) if self.item else ""

    @property
    def is_harmless(self) -> bool:
        """Whether it has no damage at all, like a stirge's touch."""
        return self.dice.highest <= 0 and not self.to_damage

    def verb(self, singular: str, plural: str) -> str:
        """Return the verb that agrees with its name: a bite hits, and coils hit."""
        is_plural = self.name.endswith("s") and not self.name.endswith(("ss", "us", "is"))
        return plural if is_plural else singular


@dataclass(frozen=True, eq=False)
class Combatant(Fighter):
    body: Build
    dexterity: int
    armor_class: int
    weapons: tuple[Strike, ...]
    """The one in hand, if any, and then those that are sheathed."""
    is_armed: bool
    natural: tuple[Strike, ...]
    unarmed: Strike
    off_hand: Item | None
    has_shield: bool
    hands: int
    grabs_up_to: str
    speed_ft: int
    casts_spells: bool
    is_ungrappleable: bool
    constitution: int
    swallow: Swallow | None
    immune: frozenset[str]

    @cached_property
    def has_harms(self) -> bool:
        """Whether any attack or hold of its own brings further harm."""
        entries = (self.swallow, *(strike.natural for strike in self.natural))
        return any(entry and entry.harms for entry in entries)

    @property
    def tripping_attack(self) -> Strike | None:
        """The first natural attack whose hit gives a free trip."""
        return next((each for each in self.natural if each.natural and each.natural.trips), None)

    def attack_named(self, name: str) -> NaturalAttack | None:
        return next((strike.natural for strike in self.natural if strike.name == name), None)

    @property
    def has_powerful_build(self) -> bool:
        """Whether it counts as a size larger where that helps, as in D&D 3.5."""
        return False

    @property
    def locks_its_weapon(self) -> bool:
        return False

    @property
    def dead_at(self) -> int | None:
        """The hit points at which it dies, if its game counts them below 0."""
        return None

    @property
    def opposed_size(self) -> int:
        """The rank of its size in an opposed roll, and against a monster's grab."""
        return size_rank(self.body.size) + self.has_powerful_build

    def to_hit_with(self, weapon: Strike) -> Terms:  # noqa: ARG002
        """Return its attack bonus with a weapon that is not its own."""
        return self.unarmed.to_hit

    def borrowing(self, weapon: Strike) -> Strike:
        """Another's weapon keeps its dice, and takes the new wielder's own skill and Strength."""
        bare = self.unarmed
        dice = weapon.usual_dice or weapon.dice
        dice = Dice(dice.count, dice.sides) if dice.count else dice
        return replace(weapon, to_hit=self.to_hit_with(weapon), dice=dice, to_damage=bare.to_damage)


class Frame(TypedDict):
    """The fields of a `Combatant` that every game reads alike."""

    body: Build
    is_armed: bool
    off_hand: Item | None
    has_shield: bool
    hands: int
    speed_ft: int
    casts_spells: bool
    is_ungrappleable: bool
    constitution: int
    swallow: Swallow | None
    immune: frozenset[str]


def read_frame(reader: SheetReader, body: Build, character_class: str) -> Frame:
    words = sheet.NAME.get(reader.sheet).lower().split()
    is_bodiless = "swarm" in words or (body.shape == "spirit" and "elemental" not in words)
    speed = 20 if size_rank(body.size) < 0 else 30
    return Frame(
        body=body,
        is_armed=reader.given(sheet.WEAPON) is not None,
        off_hand=reader.given(sheet.OFF_HAND),
        has_shield=bool(reader.given(sheet.SHIELD)),
        hands=reader.estimate(sheet.HANDS, 0 if body.shape == "serpent" else 2, "from its shape"),
        speed_ft=reader.estimate(sheet.SPEED, speed, "from its size"),
        casts_spells=reader.estimate(
            sheet.CASTS_SPELLS, character_class not in _MUNDANE, "from the class"
        ),
        is_ungrappleable=reader.estimate(
            sheet.UNGRAPPLEABLE, is_bodiless, "from its name and shape"
        ),
        constitution=reader.given(sheet.CONSTITUTION) or 10,
        swallow=read_swallow(reader),
        immune=frozenset(reader.given(sheet.IMMUNE) or ()),
    )


def carried_weapons(reader: SheetReader) -> list[Item]:
    """Return a fighter's weapons, starting with the one in hand."""
    in_hand = reader.given(sheet.WEAPON)
    sheathed = reader.given(sheet.SHEATHED) or ()
    others = [item for item in sheathed if item.weapon or weapon_tables.weapon(item.name)]
    return [in_hand, *others] if in_hand else others


def grabs_on_a_hit(actor: Combatant, foe: Combatant, strike: Strike) -> bool:
    if not (strike.natural and strike.seizes):
        return False
    largest = strike.natural.up_to or (None if strike.holds_at_once else actor.grabs_up_to)
    return largest is None or foe.opposed_size <= size_rank(largest)


def sizes_larger(fighter: Combatant, than: Combatant) -> int:
    return size_rank(fighter.body.size) - size_rank(than.body.size)
