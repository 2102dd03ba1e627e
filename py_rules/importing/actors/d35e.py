"""The D&D 3.5 SRD system."""

from py_rules.engine.dice import Dice
from py_rules.engine.prose import signed
from py_rules.games.d20 import tables as d20
from py_rules.games.d20.fighter import computed_grapple, grappling_feats
from py_rules.importing.actors.d20 import SIZE_NAMES, put_training, sized_dice, with_strength
from py_rules.importing.actors.document import Document
from py_rules.importing.actors.items import (
    Arm,
    damage_of,
    is_equipped,
    put_armor,
    put_build,
    traits_of,
    wield,
)
from py_rules.importing.actors.system import Equipped, HealthPaths, System, Wielded
from py_rules.importing.reading.blows import Blow, hold_in, put_natural
from py_rules.importing.reading.draft import Draft
from py_rules.sheets import sheet
from py_rules.sheets.weapons import OnHit

_EQUIPPED = Equipped("system.equipped", on=True, off=False)
_CONDITIONS = "system.attributes.conditions"


def _read(actor: Document, draft: Draft) -> tuple[Wielded, ...]:
    _read_training(actor, draft)
    size = actor.text("system.traits.actualSize") or actor.text("system.traits.size")
    draft.put(sheet.SIZE, SIZE_NAMES.get(size, size))
    draft.put(sheet.RACE, next((item.name for item in actor.items("race")), None))
    draft.put(sheet.STRENGTH, _score(actor, "str"))
    draft.put(sheet.BASE_ATTACK, actor.at("system.attributes.bab.total"))
    draft.put(sheet.SPEED, actor.at("system.attributes.speed.land.total"))
    draft.put(sheet.FEATS, grappling_feats([item.name for item in actor.items("feat")]) or None)
    if any(actor.at(f"{_CONDITIONS}.{name}") is True for name in ("grappled", "pinned")):
        _read_while_grappled(actor, draft)
    else:
        draft.put(sheet.DEXTERITY, _score(actor, "dex"))
        draft.put(sheet.ASCENDING_AC, actor.at("system.attributes.ac.normal.total"))
        draft.put(sheet.TOUCH_AC, actor.at("system.attributes.ac.touch.total"))
        _compare_grapple(actor, draft)
    put_armor(draft, (item for item in actor.items("equipment") if is_equipped(item, _EQUIPPED)))
    put_build(actor, draft, "system.details.biography.value", "system.details.notes.value")
    put_natural(draft, _natural_attacks(actor, draft), traits_of(actor, "feat"))
    return wield(actor, draft, [_arm(item, draft) for item in actor.items("weapon")], _EQUIPPED)


def _score(actor: Document, name: str) -> object:
    return actor.first(f"system.abilities.{name}.total", f"system.abilities.{name}.value")


def _read_training(actor: Document, draft: Draft) -> None:
    levels = [
        (item, level)
        for item in actor.items("class")
        if (level := item.whole("system.levels")) and item.at("system.classType") != "template"
    ]
    trained = [(item.name, n) for item, n in levels if item.at("system.classType") != "racial"]
    total = actor.at("system.attributes.hd.total") or sum(level for _, level in levels) or None
    put_training(actor, draft, trained, len(levels) - len(trained), total)


def _read_while_grappled(actor: Document, draft: Draft) -> None:
    """Some releases take 4 from Dexterity for being grappled, which 3.5 does not."""
    draft.note(
        "It is already marked as grappled, which can lower the sheet's totals. "
        "Dexterity is read without magic, and armor class is worked out from it."
    )
    base = actor.whole("system.abilities.dex.value")
    if base is None or not draft.put(sheet.DEXTERITY, base + _racial_dexterity(actor)):
        return
    flat_footed = actor.whole("system.attributes.ac.flatFooted.total")
    if flat_footed is not None:
        lowered = actor.whole("system.abilities.dex.total")
        penalty = min(0, d20.ability_modifier(base if lowered is None else lowered))
        bonus = d20.ability_modifier(sheet.DEXTERITY.get(draft.sheet))
        most = actor.whole("system.attributes.maxDexBonus")
        allowed = bonus if most is None else min(bonus, most)
        draft.put(sheet.ASCENDING_AC, flat_footed - penalty + allowed)


def _racial_dexterity(actor: Document) -> int:
    rows = (row.data for race in actor.items("race") for row in race.entries("system.changes"))
    changes = (row[0] for row in rows if isinstance(row, list) and row[1:3] == ["ability", "dex"])
    return sum(Document({"by": change}).whole("by") or 0 for change in changes)


def _compare_grapple(actor: Document, draft: Draft) -> None:
    theirs, ours = actor.whole("system.attributes.cmb.total"), computed_grapple(draft.sheet)
    if theirs is not None and ours is not None and theirs != ours:
        draft.note(
            f"The sheet's grapple bonus is {signed(theirs)}, but base attack, Strength, size "
            f"and feats give {signed(ours)}, which is used."
        )


def _arm(item: Document, draft: Draft) -> Arm:
    dice = damage_of(item, "system.weaponData.damageRoll", draft)
    size = SIZE_NAMES.get(item.text("system.weaponData.size"), "medium")
    is_melee = item.at("system.weaponSubtype") != "ranged"
    plus = item.whole("system.enh") or 0
    return Arm(item, item.name, dice and d20.resized(dice, size), is_melee, plus)


def _natural_attacks(actor: Document, draft: Draft) -> list[Blow]:
    attacks = [item for item in actor.items("attack") if item.at("system.actionType") != "rwak"]
    natural = [item for item in attacks if item.at("system.attackType") == "natural"]
    natural.sort(key=lambda item: item.at("system.primaryAttack") is False)
    squeezes = [
        item for item in attacks if item not in natural and hold_in(item.name) is OnHit.CONSTRICTS
    ]
    return [
        Blow(item.name, _natural_damage(item, draft, is_sole=len(natural) == 1))
        for item in (*natural, *squeezes)
    ]


def _natural_damage(item: Document, draft: Draft, *, is_sole: bool) -> Dice | None:
    """Return an attack's damage with Strength counted, as a stat block prints it."""
    parts = [part.data for part in item.entries("system.damage.parts")]
    first = parts[0][0] if parts and isinstance(parts[0], list) and parts[0] else ""
    formula = first[:200] if isinstance(first, str) else ""
    dice = sized_dice(formula, draft)
    if item.at("system.ability.damage") != "str":
        return dice
    times, is_primary = (
        item.at("system.ability.damageMult"),
        item.at("system.primaryAttack") is not False,
    )
    return with_strength(dice, draft, times, is_primary=is_primary, is_sole=is_sole)


D35E = System(
    "D35E",
    grapple="d20-streamlined",
    health=HealthPaths(
        "system.attributes.hp.value",
        "system.attributes.hp.max",
        "system.attributes.hp.min",
        temporary="system.attributes.hp.temp",
        nonlethal="system.attributes.hp.nonlethal",
    ),
    equipped=_EQUIPPED,
    condition_path=_CONDITIONS,
    read=_read,
    telltales=("system.attributes.bab.total", "system.traits.actualSize"),
)
