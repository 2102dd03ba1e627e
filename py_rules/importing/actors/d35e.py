"""The D&D 3.5 SRD system."""

from collections.abc import Iterator

from py_rules.engine.dice import Dice
from py_rules.engine.fields import Json
from py_rules.engine.prose import signed
from py_rules.games.d20 import tables as d20
from py_rules.games.d20.fighter import computed_grapple
from py_rules.importing.actors import defences
from py_rules.importing.actors.d20 import (
    SIZE_NAMES,
    abilities,
    put_feats,
    put_training,
    sized_dice,
    with_strength,
)
from py_rules.importing.actors.document import Document
from py_rules.importing.actors.items import Arm, damage_of, is_equipped, put_armor, put_build, wield
from py_rules.importing.actors.system import (
    Equipped,
    HealthPaths,
    System,
    SystemCheck,
    Wielded,
    contests,
)
from py_rules.importing.reading.blows import Blow, hold_in
from py_rules.importing.reading.d20 import put_d20_attacks
from py_rules.importing.reading.draft import Draft
from py_rules.sheets import sheet
from py_rules.sheets.weapons import OnHit

_EQUIPPED = Equipped("system.equipped", on=True, off=False)
_CONDITIONS = "system.attributes.conditions"
_GRAPPLE = "system.attributes.cmb.total"
_ESCAPE, _CLIMB = "system.skills.esc.mod", "system.skills.clm.mod"
_OF_DEXTERITY = {
    sheet.ASCENDING_AC: "system.attributes.ac.normal.total",
    sheet.TOUCH_AC: "system.attributes.ac.touch.total",
    sheet.REFLEX: "system.attributes.savingThrows.ref.total",
    sheet.ESCAPE_ARTIST_BONUS: _ESCAPE,
}
_OTHER_TOTALS = {
    sheet.FORTITUDE: "system.attributes.savingThrows.fort.total",
    sheet.CLIMB: _CLIMB,
    sheet.CONCENTRATION: "system.skills.coc.mod",
    sheet.NATURAL_ARMOR: "system.attributes.naturalACTotal",
}


def _read(actor: Document, draft: Draft) -> tuple[Wielded, ...]:
    _read_training(actor, draft)
    size = actor.text("system.traits.actualSize") or actor.text("system.traits.size")
    draft.put(sheet.SIZE, SIZE_NAMES.get(size, size))
    draft.put(sheet.RACE, next((item.name for item in actor.items("race")), None))
    draft.put(sheet.STRENGTH, _score(actor, "str"))
    draft.put(sheet.BASE_ATTACK, actor.at("system.attributes.bab.total"))
    draft.put(sheet.SPEED, actor.at("system.attributes.speed.land.total"))
    put_feats(actor, draft)
    draft.put(sheet.CONSTITUTION, _score(actor, "con") or None)
    for field, path in _OTHER_TOTALS.items():
        draft.put(field, actor.whole(path))
    defences.put_resistances(draft, _resistances(actor))
    if actor.marks & {"grappled", "pinned"}:
        _read_while_grappled(actor, draft)
    else:
        draft.put(sheet.DEXTERITY, _score(actor, "dex"))
        for field, path in _OF_DEXTERITY.items():
            draft.put(field, actor.at(path))
        _read_grapple(actor, draft)
    put_armor(draft, (item for item in actor.items("equipment") if is_equipped(item, _EQUIPPED)))
    put_build(actor, draft, "system.details.biography.value", "system.details.notes.value")
    attacks = actor.items("attack")
    special = [e for e in attacks if e.text("system.attackType") not in {"natural", "weapon"}]
    ranged = [
        Blow(item.name, _natural_damage(item, draft, is_sole=False))
        for item in attacks
        if item.at("system.actionType") == "rwak" and item.at("system.attackType") != "weapon"
    ]
    put_d20_attacks(draft, _natural_attacks(actor, draft), abilities(actor, special), ranged=ranged)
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
    """Read a grappled actor, from whose Dexterity some releases of D35E wrongly take 4."""
    draft.note(
        "It is already marked as grappled, which can lower the sheet's totals. "
        "Dexterity is read without magic, and armor class is worked out from it."
    )
    base, ours = actor.whole("system.abilities.dex.value"), computed_grapple(draft.sheet)
    # They take 2 from the grapple bonus as well, so only a higher one is trusted.
    if ours is not None and (_grapple_total(actor) or 0) > ours:
        _read_grapple(actor, draft)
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


def _grapple_total(actor: Document) -> int | None:
    """Return what the system's own grapple roll adds: its total, less drain, plus feats."""
    rows = (
        row.data for feat in actor.items("feat") for row in feat.entries("system.combatChanges")
    )
    plain = [row[4] for row in rows if isinstance(row, list) and _is_plain_grapple_change(row)]
    feats = sum(Document({"by": each}).whole("by") or 0 for each in plain)
    listed = actor.whole(_GRAPPLE)
    drain = actor.whole("system.attributes.energyDrain") or 0
    return None if listed is None else listed - drain + feats


def _is_plain_grapple_change(row: list[object]) -> bool:
    """Return whether a row always changes the grapple bonus.

    A row has the roll, the item's type, a condition, the number that changes, and by what.
    """
    return len(row) > 4 and (row[0], row[3]) == ("grapple", "featGrapple") and not row[2]


def _read_grapple(actor: Document, draft: Draft) -> None:
    theirs, ours = _grapple_total(actor), computed_grapple(draft.sheet)
    if theirs is None or theirs == ours:
        return
    # A feat that was typed in by name changes no total.
    if ours == theirs + 4 and "Improved Grapple" in (draft.get(sheet.FEATS) or ()):
        return
    draft.put(sheet.GRAPPLE_BONUS, theirs)
    if ours is not None:
        draft.note(
            f"The sheet's grapple bonus of {signed(theirs)} is used, though base attack, "
            f"Strength, size and feats give {signed(ours)}."
        )


def _resistances(actor: Document) -> Iterator[Json]:
    reduction = Document(actor.first("system.combinedDR", "system.damageReduction"))
    yield from defences.damage_reduction(reduction.whole("any"), ())
    for each in reduction.entries("types"):
        bypass = each.text("uid").removeprefix("damage-")
        yield from defences.damage_reduction(each.whole("value"), (bypass,))
    for each in actor.entries("system.combinedER") or actor.entries("system.energyResistance"):
        types = [each.text("uid").removeprefix("energy-")] if each.text("uid") else []
        yield from defences.energy_resistance(types, each.whole("value"))
        for flag, times in (("immunity", 0), ("half", 0.5), ("vulnerable", 1.5)):
            yield from defences.scaled(types if each.at(flag) is True else (), times)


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
    times = item.at("system.ability.damageMult")
    is_primary = item.at("system.primaryAttack") is not False
    return with_strength(dice, draft, times, is_primary=is_primary, is_sole=is_sole)


D35E = System(
    "D35E",
    grapple="d20-streamlined",
    contests=contests("d20-srd"),
    live_paths=("system.combinedDR", "system.combinedER"),
    skewed_paths=(
        _GRAPPLE,
        _CLIMB,
        *(f"system.abilities.{each}.total" for each in ("str", "dex")),
        *_OF_DEXTERITY.values(),
    ),
    # Its grapple checks and saves always open a dialog, so they use the totals.
    checks={
        "Escape Artist check": SystemCheck("skill", "esc", (_ESCAPE,)),
        "Climb check": SystemCheck("skill", "clm", (_CLIMB,)),
    },
    wound_switches=tuple(
        f"{_CONDITIONS}.{each}"
        for each in ("dying", "dead", "unconscious", "helpless", "staggered")
    ),
    brings={"unconscious": "helpless"},
    health=HealthPaths(
        "system.attributes.hp.value",
        "system.attributes.hp.max",
        "system.attributes.hp.min",
        temporary="system.attributes.hp.temp",
        nonlethal="system.attributes.hp.nonlethal",
    ),
    equipped=_EQUIPPED,
    switches={
        each: f"{_CONDITIONS}.{each}"
        for each in (
            "grappled",
            "pinned",
            "prone",
            "paralyzed",
            "stunned",
            "unconscious",
            "helpless",
        )
    }
    | {"blinded": f"{_CONDITIONS}.blind"},
    read=_read,
    telltales=("system.attributes.bab.total", "system.traits.actualSize"),
)
