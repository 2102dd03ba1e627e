"""The Pathfinder 1 system. It stores no totals, so an export's are worked out from its items."""

import re
from collections.abc import Iterator

from py_rules.engine.fields import Json
from py_rules.engine.prose import number
from py_rules.games.d20.tables import ability_modifier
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
from py_rules.importing.actors.items import Arm, put_armor, put_build, wield
from py_rules.importing.actors.system import (
    Equipped,
    HealthPaths,
    HealthVariant,
    System,
    SystemCheck,
    Wielded,
    contests,
)
from py_rules.importing.reading.blows import Blow, hold_in
from py_rules.importing.reading.d20 import put_d20_attacks
from py_rules.importing.reading.draft import Draft
from py_rules.importing.reading.grab_limits import put_grab_limit
from py_rules.sheets import sheet
from py_rules.sheets.creatures import SIZES
from py_rules.sheets.weapons import OnHit

_HEALTH = HealthPaths(
    "system.attributes.hp.value",
    "system.attributes.hp.max",
    None,
    temporary="system.attributes.hp.temp",
    nonlethal="system.attributes.hp.nonlethal",
    offset="system.attributes.hp.offset",
)
_WOUNDS_AND_VIGOR = HealthVariant(
    HealthPaths(
        "system.attributes.vigor.value",
        "system.attributes.vigor.max",
        0,
        temporary="system.attributes.vigor.temp",
        reserve="system.attributes.wounds.value",
    ),
    {
        kind: f"settings.healthConfig.variants.{key}.useWoundsAndVigor"
        for kind, key in (("character", "pc"), ("npc", "npc"))
    },
)
_STRENGTH, _DEXTERITY = "system.abilities.str.total", "system.abilities.dex.total"
_CONSTITUTION = "system.abilities.con.total"
_BASE_ATTACK, _SPEED = "system.attributes.bab.total", "system.attributes.speed.land.total"
_CONCENTRATION = "system.attributes.spells.spellbooks.primary.concentration.total"
_CMB, _CMD = "system.attributes.cmb.total", "system.attributes.cmd.total"
_MELEE = "system.attributes.attack.melee"
"""What melee attacks alone gain or lose. A maneuver's roll adds it to the CMB."""
_LOWERED_BY_A_GRAPPLE = {
    sheet.ASCENDING_AC: "system.attributes.ac.normal.total",
    sheet.TOUCH_AC: "system.attributes.ac.touch.total",
    sheet.ESCAPE_ARTIST_BONUS: "system.skills.esc.mod",
    sheet.REFLEX: "system.attributes.savingThrows.ref.total",
}
_OTHER_TOTALS = {
    sheet.FORTITUDE: "system.attributes.savingThrows.fort.total",
    sheet.CLIMB: "system.skills.clm.mod",
}
_MANEUVERS = (
    "grapple", "trip", "bull rush", "overrun", "sunder", "disarm",
    "dirty trick", "drag", "reposition", "steal",
)  # fmt: skip
_CHECKS = {
    **dict.fromkeys(
        ("check to escape", *(f"{each} check" for each in _MANEUVERS)),
        SystemCheck("maneuver", "", (_CMB, _MELEE)),
    ),
    "Escape Artist check": SystemCheck("skill", "esc", ("system.skills.esc.mod",)),
    "Climb check": SystemCheck("skill", "clm", (_OTHER_TOTALS[sheet.CLIMB],)),
    "Fortitude save": SystemCheck("save", "fort", (_OTHER_TOTALS[sheet.FORTITUDE],)),
    "Reflex save": SystemCheck("save", "ref", (_LOWERED_BY_A_GRAPPLE[sheet.REFLEX],)),
    "Strength check": SystemCheck("ability", "str", ("system.abilities.str.mod",)),
}
_BASE_ATTACK_A_LEVEL = {"high": 1, "med": 0.75, "low": 0.5}


def _read(actor: Document, draft: Draft) -> tuple[Wielded, ...]:
    _read_size(actor, draft)
    _read_classes(actor, draft)
    draft.put(sheet.RACE, next((item.name for item in actor.items("race")), None))
    draft.put(sheet.STRENGTH, actor.at(_STRENGTH) or _base_score(actor, "str"))
    draft.put(sheet.SPEED, actor.first(_SPEED, "system.attributes.speed.land.base"))
    put_feats(actor, draft)
    if actor.at("system.attributes.spells.spellbooks.primary.inUse") is True:
        draft.put(sheet.CASTS_SPELLS, raw=True)
        draft.put(sheet.CONCENTRATION, actor.at(_CONCENTRATION))
    put_armor(draft, filter(_is_equipped, actor.items("equipment")))
    for field, path in _OTHER_TOTALS.items():
        draft.put(field, actor.whole(path))
    draft.put(sheet.CONSTITUTION, actor.whole(_CONSTITUTION) or None)
    defences.put_resistances(draft, _resistances(actor))
    if actor.marks & {"grappled", "pinned"}:
        draft.note(
            "It is already marked as grappled, which lowers the sheet's totals. "
            "Dexterity is read without magic, and armor class is worked out from it."
        )
        draft.put(sheet.DEXTERITY, _base_score(actor, "dex"))
    else:
        draft.put(sheet.DEXTERITY, actor.at(_DEXTERITY) or _base_score(actor, "dex"))
        for field, path in _LOWERED_BY_A_GRAPPLE.items():
            draft.put(field, actor.at(path))
    _read_maneuvers(actor, draft)
    put_build(actor, draft, "system.details.biography.value")
    _read_attacks(actor, draft)
    carried = actor.items("weapon")
    held = [item for item in carried if _is_equipped(item)]
    if not (held or actor.is_character):
        held = carried
    return wield(actor, draft, [_arm(item, draft) for item in held], None)


def _is_equipped(item: Document) -> bool:
    """Return whether an item is equipped. That is the default, which a compendium leaves out."""
    return item.at("system.equipped") is not False


def _read_size(actor: Document, draft: Draft) -> None:
    paths = ("system.traits.size", "system.traits.size.value", "system.traits.size.base")
    size = next(filter(None, map(actor.text, paths)), "")
    # This is derived, and so counts a spell that enlarges.
    index = actor.whole("system.traits.size.value")
    if index is not None and 0 <= index < len(SIZES):
        size = list(SIZES)[index]
    draft.put(sheet.SIZE, SIZE_NAMES.get(size, size) or "medium")


def _base_score(actor: Document, name: str) -> int | None:
    """Return an ability score with only the race's change. A null score does not exist."""
    stored = actor.at(f"system.abilities.{name}")
    is_default = not isinstance(stored, dict) or "value" not in stored
    base = 10 if is_default else actor.whole(f"system.abilities.{name}.value")
    changes = (each for race in actor.items("race") for each in race.entries("system.changes"))
    racial = sum(each.whole("formula") or 0 for each in changes if each.at("target") == name)
    return None if base is None else base + racial


def _read_classes(actor: Document, draft: Draft) -> None:
    classes = [
        (item, level)
        for item in actor.items("class")
        if item.at("system.subType") != "mythic"
        and (level := 1 if item.at("system.level") is None else item.whole("system.level"))
    ]
    trained = [(item.name, n) for item, n in classes if item.at("system.subType") != "racial"]
    total = sum(level for _, level in classes)
    put_training(actor, draft, trained, len(classes) - len(trained), total or None)
    rates = (_BASE_ATTACK_A_LEVEL.get(item.text("system.bab"), 0.5) * n for item, n in classes)
    by_class = sum(map(int, rates)) if classes else None
    draft.put(sheet.BASE_ATTACK, by_class if (live := actor.at(_BASE_ATTACK)) is None else live)
    rolled = sum(item.whole("system.hp") or 0 for item, _ in classes)
    if actor.at(_HEALTH.full) is None and rolled:
        full = rolled + total * ability_modifier(_base_score(actor, "con") or 10)
        draft.put_health(full + (actor.whole(str(_HEALTH.offset)) or 0), full)
        draft.note("Hit points are worked out from its classes and Constitution alone.")


def _read_maneuvers(actor: Document, draft: Draft) -> None:
    """Put the sheet's CMB and CMD, with what Grappled and Prone take from them given back."""
    # Imported here, since a world of another system has no use for it.
    from py_rules.games.pathfinder1.fighter import computed_maneuvers  # noqa: PLC0415

    computed, marks = computed_maneuvers(draft.sheet), actor.marks
    bonus = actor.whole(_CMB)
    defence = actor.whole(_CMD)
    held = 2 * ("grappled" in marks)
    if bonus is not None:
        by_dexterity = actor.at("system.attributes.cmbAbility") == "dex"
        melee = actor.whole(_MELEE) or 0
        bonus += held * (1 + by_dexterity) + melee + 4 * ("prone" in marks and melee < 0)
    if defence is not None:
        defence = None if "pinned" in marks else defence + held
    for field, theirs in ((sheet.CMB, bonus), (sheet.CMD, defence)):
        ours = computed.get(field.name)
        if theirs != ours and draft.put(field, theirs) and ours is not None:
            draft.note(
                f"The sheet's {field.label} is {number(theirs or 0)}, which is used, though its "
                f"base attack, scores and size give {number(ours)}."
            )


def _resistances(actor: Document) -> Iterator[Json]:
    for each in actor.entries("system.traits.dr.value"):
        bypassed_by = [name for name in each.texts("types") if name]
        # With `operator` off, a blow needs both of them, and no one type is enough.
        is_either = each.at("operator") is not False or len(bypassed_by) < 2
        yield from defences.damage_reduction(each.whole("amount"), bypassed_by if is_either else ())
    for each in actor.entries("system.traits.eres.value"):
        yield from defences.energy_resistance(each.texts("types"), each.whole("amount"))
    for trait, times in (("di", 0), ("dv", 1.5)):
        path = f"system.traits.{trait}"
        yield from defences.scaled(actor.texts(f"{path}.value") or actor.texts(path), times)


def _melee_action(item: Document) -> Document | None:
    actions = item.entries("system.actions")
    return next((each for each in actions if each.at("actionType") == "mwak"), None)


def _formula(action: Document | None) -> str:
    parts = action.entries("damage.parts") if action else []
    return parts[0].text("formula") if parts else ""


def _arm(item: Document, draft: Draft) -> Arm:
    action = _melee_action(item) or next(iter(item.entries("system.actions")), None)
    is_melee = item.at("system.weaponSubtype") != "ranged"
    dice = sized_dice(_formula(action), draft)
    return Arm(item, item.name, dice, is_melee, item.whole("system.enh") or 0)


def _read_attacks(actor: Document, draft: Draft) -> None:
    attacks = actor.items("attack")
    special = [each for each in attacks if each.text("system.subType") not in {"natural", "weapon"}]
    ranged = [
        _blow(item, action, draft, is_sole=False)
        for item in attacks
        for action in item.entries("system.actions")[:1]
        if action.at("actionType") == "rwak" and item.at("system.subType") != "weapon"
    ]
    put_d20_attacks(draft, _natural_attacks(actor, draft), abilities(actor, special), ranged=ranged)


def _natural_attacks(actor: Document, draft: Draft) -> list[Blow]:
    items = [item for item in actor.items("attack") if item.at("system.subType") == "natural"]
    attacks = [(item, action) for item in items if (action := _melee_action(item))]
    attacks.sort(key=lambda pair: not _is_primary(pair[1]))
    is_sole = len(attacks) == 1 and _count(attacks[0][1]) == 1
    blows = [_blow(item, action, draft, is_sole=is_sole) for item, action in attacks]
    return blows + [
        _blow(item, action, draft, is_sole=is_sole)
        for item in actor.items("attack", "feat")
        if item not in items and hold_in(item.name) is OnHit.CONSTRICTS
        for action in item.entries("system.actions")[:1]
        if _formula(action)
    ]


def _is_primary(action: Document) -> bool:
    return action.first("naturalAttack.primary", "naturalAttack.primaryAttack") is not False


def _count(action: Document) -> int:
    return 1 + len(action.entries("extraAttacks.manual") or action.entries("attackParts"))


def _blow(item: Document, action: Document, draft: Draft, *, is_sole: bool) -> Blow:
    dice = sized_dice(_formula(action), draft)
    if action.at("ability.damage") == "str":
        is_primary = _is_primary(action)
        times = action.at("ability.damageMult") if is_primary else None
        dice = with_strength(dice, draft, times, is_primary=is_primary, is_sole=is_sole)
    notes = (*action.entries("notes.effect"), *item.entries("system.effectNotes"))
    effects = " ".join(each.data[:200] for each in notes if isinstance(each.data, str))
    if hold_in(effects) is OnHit.GRABS:
        put_grab_limit(draft, effects)
    part = next(iter(action.entries("damage.parts")), Document(None))
    types = part.texts("types") or part.texts("type.values")
    more = {"damage_type": types[0][:20]} if len(types) == 1 else {}
    trips = bool(re.search(r"\btrip\b", effects, re.IGNORECASE))
    return Blow(item.name, dice, _count(action), hold=hold_in(effects), trips=trips, more=more)


PF1 = System(
    "pf1",
    grapple="pathfinder-1e",
    contests=contests("pathfinder-1e"),
    live_paths=(
        _STRENGTH, _DEXTERITY, _CONSTITUTION, _BASE_ATTACK, _SPEED, _CONCENTRATION, _CMD,
        *_LOWERED_BY_A_GRAPPLE.values(),
        "system.traits.size.value",
    ),
    skewed_paths=(
        _CMB, _CMD, _MELEE, _STRENGTH, _DEXTERITY, _OTHER_TOTALS[sheet.CLIMB],
        *_LOWERED_BY_A_GRAPPLE.values(),
    ),
    checks=_CHECKS,
    health=_HEALTH,
    health_variant=_WOUNDS_AND_VIGOR,
    equipped=Equipped("system.equipped", on=True, off=False),
    read=_read,
    telltales=("system.details.cr.base",),
)  # fmt: skip
