"""Old-School Essentials."""

from py_rules.engine.prose import quoted
from py_rules.games.basic import tables as basic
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
from py_rules.importing.reading.blows import dice_in, is_missile
from py_rules.importing.reading.draft import Draft
from py_rules.importing.reading.old_school import read_hit_dice, read_move
from py_rules.sheets import sheet

_EQUIPPED = Equipped("system.equipped", on=True, off=False)


def _read(actor: Document, draft: Draft) -> tuple[Wielded, ...]:
    worn = [item for item in actor.items("armor") if is_equipped(item, _EQUIPPED)]
    if actor.is_character:
        draft.put_classes([(actor.text("system.details.class"), actor.at("system.details.level"))])
        # A new character's scores are 0 until they are rolled.
        draft.put(sheet.STRENGTH, actor.at("system.scores.str.value") or None)
        draft.put(sheet.DEXTERITY, actor.at("system.scores.dex.value") or None)
        draft.put(sheet.AC, _character_ac(actor, draft, worn))
    else:
        draft.convert(sheet.HIT_DICE, actor.at("system.hp.hd"), read_hit_dice)
        draft.put(sheet.AC, actor.at("system.ac.value"))
        draft.put(sheet.MORALE, actor.at("system.details.morale") or None)
    draft.put(sheet.THAC0, actor.at("system.thac0.value"))
    draft.put(sheet.SAVE_WANDS, actor.at("system.saves.wand.value") or None)
    draft.put(sheet.SAVE_PARALYSIS, actor.at("system.saves.paralysis.value") or None)
    draft.convert(sheet.MOVE, actor.at("system.movement.base"), lambda text: read_move(text, 10))
    put_armor(draft, worn)
    put_build(actor, draft, "system.details.biography", "system.details.description")
    arms = [_arm(item, draft) for item in actor.items("weapon")]
    return sort_arms(actor, draft, arms, traits_of(actor, "ability"), _EQUIPPED)


def _character_ac(actor: Document, draft: Draft, worn: list[Document]) -> object:
    # Only a live actor has `naked`. In an export, any `value` is left over from long ago.
    if actor.at("system.ac.naked") is not None:
        return actor.at("system.ac.value")
    armor, shield = basic.UNARMORED_AC, 0
    for item in worn:
        value = item.whole("system.ac.value")
        if value is not None and item.at("system.type") == "shield":
            shield = value
        elif value is not None:
            armor = min(armor, value)
    # Dexterity adjusts AC by the same steps as Strength adjusts a blow.
    dexterity = basic.strength_modifier(draft.get(sheet.DEXTERITY) or 10)
    return armor - shield - dexterity - (actor.whole("system.ac.mod") or 0)


def _arm(item: Document, draft: Draft) -> Arm:
    damage = damage_of(item, "system.damage", draft)
    described = dice_in(item.prose("system.description").partition(" ")[0])
    if damage and described and described != damage:
        draft.note(
            f"{quoted(item.name)} rolls {damage}, which is used, "
            f"but its description says {described}."
        )
    is_melee = item.at("system.melee") is not False and not is_missile(item.name)
    plus, count = item.whole("system.bonus"), item.whole("system.counter.max")
    return Arm(item, item.name, damage, is_melee, plus or 0, count or 1)


OSE = System(
    "ose",
    grapple=OLD_SCHOOL,
    contests=contests("disarm"),
    options={"disarm": {"tables": "bx"}},
    live_paths=("system.ac.value", "system.ac.naked", "system.movement.base"),
    health=HealthPaths("system.hp.value", "system.hp.max", 0),
    equipped=_EQUIPPED,
    read=_read,
    telltales=("system.hp.hd", "system.thac0.bba"),
)
