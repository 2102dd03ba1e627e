"""The Advanced Roleplay System, for AD&D and OSRIC."""

from py_rules.importing.actors.document import Document
from py_rules.importing.actors.items import (
    Arm,
    damage_of,
    is_equipped,
    put_armor,
    put_build,
    sort_arms,
    traits_of,
)
from py_rules.importing.actors.system import (
    OLD_SCHOOL,
    Equipped,
    HealthPaths,
    System,
    Wielded,
    contests,
)
from py_rules.importing.reading.blows import Trait, is_missile
from py_rules.importing.reading.draft import Draft
from py_rules.importing.reading.old_school import armor_named, read_hit_dice, read_move
from py_rules.sheets import sheet

_EQUIPPED = Equipped("system.location.state", "equipped", "carried")
_LIVE_AC = "system.armorClass.normal"


def _read(actor: Document, draft: Draft) -> tuple[Wielded, ...]:
    if actor.is_character:
        draft.put_classes([(item.name, _level(item)) for item in actor.items("class")])
        draft.put(sheet.RACE, next((item.name for item in actor.items("race")), None))
        # A character's stored AC leaves out armor, so an export's is worked out from the items.
        draft.put(sheet.AC, actor.at(_LIVE_AC))
    else:
        draft.convert(sheet.HIT_DICE, actor.at("system.hitdice"), read_hit_dice)
        draft.put(sheet.AC, actor.first(_LIVE_AC, "system.attributes.ac.value"))
    _read_scores(actor, draft)
    draft.put(sheet.SIZE, actor.at("system.attributes.size"))
    draft.put(sheet.THAC0, actor.at("system.attributes.thaco.value"))
    draft.put(sheet.SAVE_WANDS, actor.at("system.saves.wand.value"))
    draft.put(sheet.SAVE_PARALYSIS, actor.at("system.saves.paralyzation.value"))
    paths = ("system.movement", "system.attributes.movement.value")
    draft.convert(sheet.MOVE, actor.first(*paths), _read_move)
    _read_armor(actor, draft)
    put_build(actor, draft, "system.details.biography.value")
    specials = [Trait(each) for each in actor.text("system.specialAttacks").split(",")]
    arms = [_arm(item, draft) for item in actor.items("weapon")]
    return sort_arms(actor, draft, arms, [*traits_of(actor, "ability"), *specials], _EQUIPPED)


def _level(item: Document) -> int | None:
    """Return a class's level. The item holds one entry for each level gained."""
    return len(item.entries("system.advancement")) or None


def _read_scores(actor: Document, draft: Draft) -> None:
    strength, dexterity = (f"system.abilities.{name}.value" for name in ("str", "dex"))
    # Every monster has these boxes, and a pair of tens means that nobody filled them in.
    if not actor.is_character and actor.whole(strength) == actor.whole(dexterity) == 10:
        return
    draft.put(sheet.STRENGTH, actor.at(strength) or None)
    percent = actor.whole("system.abilities.str.percent")
    if percent and actor.whole(strength) == 18:
        draft.put(sheet.STRENGTH, "18/00" if percent == 100 else f"18/{percent:02}")
    draft.put(sheet.DEXTERITY, actor.at(dexterity) or None)


def _read_move(text: str) -> int:
    """Read a move in scale inches. OSRIC gives feet, where AD&D gives inches."""
    return read_move(text, 10 if read_move(text, 1) > 48 or "ft" in text or "'" in text else 1)


def _read_armor(actor: Document, draft: Draft) -> None:
    worn = [item for item in actor.items("armor") if is_equipped(item, _EQUIPPED)]
    put_armor(draft, worn)
    protection = 0
    for item in worn:
        kind, plus = item.at("system.protection.type"), item.whole("system.protection.modifier")
        if kind not in ("armor", "warding"):
            protection += plus or 0
            draft.put(sheet.SHIELD, kind == "shield" or None)
        elif armor_named(item.name):
            draft.put(sheet.ARMOR_PLUS, plus or None)
        elif draft.get(sheet.AC) is None:
            draft.note(f"The armor class leaves out {item.name}, which is no known armor.")
    draft.put(sheet.PROTECTION, protection or None)


def _arm(item: Document, draft: Draft) -> Arm:
    is_melee = item.at("system.attack.type") != "ranged" and not is_missile(item.name)
    damage = damage_of(item, "system.damage.normal", draft)
    return Arm(item, item.name, damage, is_melee, item.whole("system.attack.magicBonus") or 0)


ARS = System(
    "ars",
    grapple=OLD_SCHOOL,
    contests=contests("disarm"),
    options={"disarm": {"tables": "adnd"}},
    live_paths=(_LIVE_AC,),
    health=HealthPaths(
        "system.attributes.hp.value", "system.attributes.hp.max", "system.attributes.hp.min"
    ),
    equipped=_EQUIPPED,
    read=_read,
    telltales=("system.attributes.thaco",),
)
