"""A fighter's D&D 5e numbers."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from py_rules.engine.dice import Dice
from py_rules.engine.fields import Field, Values
from py_rules.engine.modifiers import Modifier, nonzero, total
from py_rules.engine.prose import signed
from py_rules.engine.state import Source, Stat
from py_rules.games import corrections
from py_rules.games.d20.combatant import Combatant, Heft, Strike, Terms, carried_weapons, read_frame
from py_rules.games.d20.tables import ability_modifier
from py_rules.games.dnd5e import dials, rules
from py_rules.games.dnd5e import tables as fifth
from py_rules.games.dnd5e.features import read_feats, read_martial_arts
from py_rules.games.dnd5e.form import is_2024
from py_rules.games.dnd5e.weapons import Wielder
from py_rules.melee.holds import HoldKind
from py_rules.sheets import sheet
from py_rules.sheets.armor import ArmorClass, stated_armor_class
from py_rules.sheets.attack_fields import NAME, SQUEEZE, Start, When
from py_rules.sheets.attacks import Harm, NaturalAttack, read_attacks
from py_rules.sheets.body import read_body
from py_rules.sheets.creatures import size_from
from py_rules.sheets.reader import SheetReader, showing
from py_rules.sheets.training import Training, basics, read_training
from py_rules.sheets.weapons import OnHit

_ON_THE_CARD = (sheet.SIZE, sheet.ATHLETICS, sheet.ACROBATICS, sheet.ASCENDING_AC, sheet.WEAPON)
_ON_THE_CARD_IN_2024 = (sheet.GRAPPLE_DC, sheet.STRENGTH_SAVE, sheet.DEXTERITY_SAVE)
_HIT_POINTS_A_RATING = 15
_MANY_LIMBS = 3


@dataclass(frozen=True, eq=False)
class FifthFighter(Combatant):
    level: int
    strength_term: Modifier
    dexterity_term: Modifier
    proficiency: Modifier
    athletics: Terms
    acrobatics: Terms
    strength_save: Terms
    dexterity_save: Terms
    constitution_save: Terms
    grapple_dc: Terms
    attacks_per_action: int
    wears_heavy_armor: bool
    feats: frozenset[str]
    martial_arts: Strike | None
    wielder: Wielder
    wisdom_save: Terms
    rounds_without_air: int | None
    """How many turns it can start while it cannot breathe. The 2024 rules have no such count."""

    @property
    def fist(self) -> Strike:
        """Its best unarmed strike."""
        return self.martial_arts or self.unarmed

    def borrowing(self, weapon: Strike) -> Strike:
        plain = super().borrowing(weapon)
        if weapon.item and self.wielder.is_corrected:
            return self.wielder.strike(weapon.item, plain.dice, weapon.heft)
        return plain


def save_dc_of(strike: Strike) -> int | None:
    """Return the DC of the save that takes the place of an attack roll, if one does."""
    attack = strike.natural
    return attack.save_dc if attack and attack.starts in {Start.SAVE, Start.ENTERING} else None


def needs_no_roll(attack: NaturalAttack) -> bool:
    return attack.starts in {Start.AUTOMATIC, Start.TOUCH}


def is_an_engulf(attack: NaturalAttack) -> bool:
    """Return whether engulfing is the attack's whole point, and not the result of a hit."""
    by_itself = {Start.SAVE, Start.ENTERING, Start.AUTOMATIC}
    return attack.kind is HoldKind.ENGULF and attack.starts in by_itself


def is_grapple(attack: NaturalAttack) -> bool:
    """Return whether an attack's hold leaves its victim grappled."""
    return not attack.escape_by if attack.kind is HoldKind.ENGULF else not attack.attaches


def fifth_fighter(values: Values, fighter_id: str, side: str, options: Values) -> FifthFighter:
    reader = SheetReader(values)
    training = read_training(reader)
    body = read_body(reader, training.hit_dice)
    reader.record(replace(reader.stats[sheet.SIZE.name], brief=body.size.capitalize()))
    who = basics(reader, training, fighter_id, side)
    strength = Modifier(ability_modifier(body.strength.score), "Strength", rules.B1)
    score = reader.estimate(sheet.DEXTERITY, 10, "average")
    dexterity = Modifier(ability_modifier(score), "Dexterity", rules.B1)
    trained = Modifier(
        _read_proficiency(reader, training, who["max_hit_points"]), "Proficiency", rules.B1
    )

    def save(ability: Modifier, proficient_classes: Collection[str]) -> Terms:
        return (ability, trained) if reader.given(sheet.CLASS) in proficient_classes else (ability,)

    strength_save = save(strength, fifth.STRENGTH_SAVERS)
    dexterity_save = save(dexterity, fifth.DEXTERITY_SAVERS)
    natural = tuple(_read_natural(reader, options, (strength, trained), who["max_hit_points"]))
    frame = read_frame(reader, body, training.character_class)
    constitution = Modifier(ability_modifier(frame["constitution"]), "Constitution", rules.B1)
    constitution_save = save(constitution, fifth.CONSTITUTION_SAVERS)
    wisdom = Modifier(ability_modifier(reader.given(sheet.WISDOM) or 10), "Wisdom", rules.B1)
    better = max(strength, dexterity, key=lambda each: each.value)
    martial_arts = read_martial_arts(reader, options, training.level, better, trained)
    sets_dc = better if martial_arts and is_2024(options) else strength
    wielder = Wielder(
        strength,
        dexterity,
        trained,
        martial_arts.dice if martial_arts else None,
        is_2024(options),
        corrections.FIFTH_WEAPONS.applies_to_fighter(options),
    )
    on_the_card = _ON_THE_CARD + _ON_THE_CARD_IN_2024 if is_2024(options) else _ON_THE_CARD
    return FifthFighter(
        **who,
        **frame,
        dexterity=score,
        level=0 if training.hit_dice else training.level,
        strength_term=strength,
        dexterity_term=dexterity,
        proficiency=trained,
        athletics=_read_bonus(reader, sheet.ATHLETICS, (strength,)),
        acrobatics=_read_bonus(reader, sheet.ACROBATICS, (dexterity,)),
        strength_save=_read_bonus(reader, sheet.STRENGTH_SAVE, strength_save),
        dexterity_save=_read_bonus(reader, sheet.DEXTERITY_SAVE, dexterity_save),
        constitution_save=_read_bonus(reader, sheet.CONSTITUTION_SAVE, constitution_save),
        wisdom_save=_read_wisdom_save(reader, save(wisdom, fifth.WISDOM_SAVERS)),
        rounds_without_air=None
        if is_2024(options)
        else fifth.rounds_without_air(constitution.value),
        grapple_dc=_read_difficulty(reader, options, sets_dc, trained),
        wears_heavy_armor=reader.given(sheet.ARMOR) in fifth.HEAVY_ARMOR,
        feats=read_feats(reader, options),
        martial_arts=martial_arts,
        attacks_per_action=_read_attack_count(reader, training, natural),
        armor_class=_read_armor(reader, dexterity.value),
        weapons=tuple(_read_weapons(reader, wielder)),
        wielder=wielder,
        natural=natural,
        unarmed=Strike("unarmed strike", (strength, trained), Dice(0, 0, 1), nonzero(strength)),
        grabs_up_to=_read_largest_victim(reader, options, body.size),
        stats=showing(reader.stats.values(), *on_the_card),
    )


def _read_proficiency(reader: SheetReader, training: Training, hit_points: int) -> int:
    if not training.hit_dice:
        return training.derive(reader, sheet.PROFICIENCY, fifth.proficiency(training.level))
    likely = fifth.proficiency(min(30, hit_points / _HIT_POINTS_A_RATING))
    return reader.estimate(sheet.PROFICIENCY, likely, "from its hit points")


def _read_bonus(reader: SheetReader, field: Field[int], terms: Terms) -> Terms:
    why = " and ".join(term.label for term in terms) if terms[1:] else f"{terms[0].label} alone"
    value = reader.estimate(field, total(terms), why, lambda each: f"{field.label} {signed(each)}")
    return terms if reader.given(field) is None else (Modifier(value, field.label, rules.B1),)


def _read_largest_victim(reader: SheetReader, options: Values, size: str) -> str:
    if corrections.FIFTH_HOLDS.applies_to_fighter(options):
        return reader.derive(sheet.GRABS_UP_TO, "colossal", "no limit, unless an attack has one")
    return reader.derive(sheet.GRABS_UP_TO, size_from(size, 1), "one size larger than itself")


def _read_wisdom_save(reader: SheetReader, terms: Terms) -> Terms:
    """Few holds call for one, so it is not listed among the estimates."""
    given = reader.given(sheet.WISDOM_SAVE)
    return terms if given is None else (Modifier(given, sheet.WISDOM_SAVE.label, rules.B1),)


def _read_difficulty(
    reader: SheetReader, options: Values, ability: Modifier, trained: Modifier
) -> Terms:
    base = dials.DC_BASE.of(options)
    terms = (Modifier(base, dials.DC_BASE.marked(options, "Base"), rules.G3), ability, trained)
    score = sheet.STRENGTH if ability.label == "Strength" else sheet.DEXTERITY
    value = reader.derive(
        sheet.GRAPPLE_DC,
        total(terms),
        f"{base}, {ability.label} and proficiency",
        "DC {}".format,
        from_estimate=reader.is_estimated(score, sheet.PROFICIENCY),
    )
    return terms if value == total(terms) else (Modifier(value, "DC, as given", rules.G3),)


def _read_attack_count(reader: SheetReader, training: Training, natural: tuple[Strike, ...]) -> int:
    if not training.hit_dice:
        count = fifth.attacks_per_action(training.character_class, training.level)
        return training.derive(reader, sheet.ATTACKS_PER_ACTION, count)
    most = max((strike.natural.count for strike in natural if strike.natural), default=1)
    likely = min(most, sheet.ATTACKS_PER_ACTION.high)
    return reader.estimate(sheet.ATTACKS_PER_ACTION, likely, "from its natural attacks")


def _read_armor(reader: SheetReader, dexterity: int) -> int:
    worn, most = fifth.ARMOR[reader.given(sheet.ARMOR) or "none"]
    worn += dexterity if most is None else min(dexterity, most) * bool(most)
    worn += (reader.given(sheet.ARMOR_PLUS) or 0) + 2 * bool(reader.given(sheet.SHIELD))
    likely = ArmorClass(worn, Source.ESTIMATED, "from armor and Dexterity")
    found = stated_armor_class(reader, ascending=True) or likely
    reader.record(found.as_stat(sheet.ASCENDING_AC))
    return found.value


def _read_weapons(reader: SheetReader, wielder: Wielder) -> Iterator[Strike]:
    for index, item in enumerate(carried_weapons(reader)):
        listed = wielder.listed(item)
        kind = listed or fifth.Weapon(Dice(1, 6), is_two_handed=item.sounds_two_handed)
        is_in_hand = index == 0 and reader.given(sheet.WEAPON) is not None
        dice, two_handed = kind.dice, kind.is_two_handed
        if is_in_hand:
            two_handed = reader.derive(sheet.TWO_HANDED, two_handed, "from the weapon table")
        if two_handed and wielder.is_corrected:
            dice = fifth.in_both_hands(item.name, dice)
        heft = Heft.TWO_HANDED if two_handed else Heft.ONE_HANDED
        strike = wielder.strike(item, item.dice or dice, heft)
        if is_in_hand:
            source = Source.GIVEN if item.dice or listed else Source.ESTIMATED
            why = "write its dice after its name to change them"
            brief = f"{item.name} {strike.dice}"
            reader.record(Stat(sheet.WEAPON.name, item.text, source, why, brief))
        yield strike


def _read_natural(
    reader: SheetReader, options: Values, melee: Terms, hit_points: int
) -> Iterator[Strike]:
    rows = reader.given(sheet.ATTACKS) or ()
    squeezing = {row[NAME.name] for row in rows if SQUEEZE.name in row}
    for printed in read_attacks(reader):
        attack, given = printed, printed.bonus
        if attack.name in squeezing and corrections.FIFTH_HOLDS.applies_to_fighter(options):
            squeeze = Harm(When.VICTIM_START, attack.squeeze, "bludgeoning")
            attack = replace(attack, harms=(*attack.harms, squeeze))
        has_many = (attack.limbs or attack.count) >= _MANY_LIMBS and attack.hold is not OnHit.NONE
        if has_many and not attack.can_be_severed:
            attack = replace(attack, limb_hit_points=max(1, hit_points // 10))
        to_hit = melee if given is None else (Modifier(given, "Attack bonus, as given"),)
        yield Strike(attack.name, to_hit, attack.damage, natural=attack)
