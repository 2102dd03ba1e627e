"""The D&D 5e system. A live actor has its totals, and an export's are worked out."""

import re
from dataclasses import replace

from py_rules.engine.dice import Dice
from py_rules.games.d20.tables import ability_modifier
from py_rules.games.dnd5e import tables as fifth
from py_rules.importing.actors.d20 import SIZE_NAMES
from py_rules.importing.actors.document import Document
from py_rules.importing.actors.items import Arm, is_equipped, put_armor, put_build, wield
from py_rules.importing.actors.system import Equipped, HealthPaths, System, Wielded
from py_rules.importing.reading import fifth_prose
from py_rules.importing.reading.blows import Blow, dice_in, put_natural
from py_rules.importing.reading.draft import Draft
from py_rules.importing.reading.grab_limits import put_grab_limit
from py_rules.sheets import sheet

_EQUIPPED = Equipped("system.equipped", on=True, off=False)
_HEALTH = HealthPaths(
    "system.attributes.hp.value",
    "system.attributes.hp.max",
    0,
    temporary="system.attributes.hp.temp",
    damage_method=(),
)
_ARMOR_CLASS, _PROFICIENCY = "system.attributes.ac.value", "system.attributes.prof"
_SPEED = "system.attributes.movement.walk"
_BONUSES = {
    sheet.ATHLETICS: ("str", "skills.ath.total", "skills.ath.value"),
    sheet.ACROBATICS: ("dex", "skills.acr.total", "skills.acr.value"),
    sheet.STRENGTH_SAVE: ("str", "abilities.str.save.value", "abilities.str.proficient"),
    sheet.DEXTERITY_SAVE: ("dex", "abilities.dex.save.value", "abilities.dex.proficient"),
}
"""For each: its ability, its live total, and how many times proficiency counts."""
_UNARMORED = {"unarmoredBarb": "con", "unarmoredMonk": "wis"}
_ABILITIES = ("str", "dex", "con", "int", "wis", "cha")


def _read(actor: Document, draft: Draft) -> tuple[Wielded, ...]:
    _read_training(actor, draft)
    size, race = actor.text("system.traits.size"), next(iter(actor.items("race")), Document(None))
    draft.put(sheet.SIZE, SIZE_NAMES.get(size, size))
    draft.put(sheet.RACE, race.name)
    draft.put(sheet.STRENGTH, actor.at("system.abilities.str.value"))
    draft.put(sheet.DEXTERITY, actor.at("system.abilities.dex.value"))
    draft.put(sheet.SPEED, actor.whole(_SPEED) or race.whole("system.movement.walk"))
    for field, (ability, live, trained) in _BONUSES.items():
        total, times = actor.whole(f"system.{live}"), actor.at(f"system.{trained}")
        share = times if isinstance(times, int | float) and 0 <= times <= 2 else 0
        stored = _modifier(actor, ability) + int(_proficiency(draft) * share)
        draft.put(field, stored if total is None else total)
    if any(each.data == "grappled" for each in actor.entries("system.traits.ci.value")):
        draft.put(sheet.UNGRAPPLEABLE, raw=True)
    worn = [item for item in actor.items("equipment") if is_equipped(item, _EQUIPPED)]
    put_armor(draft, worn)
    draft.put(sheet.ASCENDING_AC, actor.whole(_ARMOR_CLASS) or _armor_class(actor, draft, worn))
    put_build(actor, draft, "system.details.biography.value")
    for item in actor.items("feat"):
        if item.name.lower() == "multiattack":
            fifth_prose.put_multiattack(draft, _description(item))
    natural = [item for item in actor.items("weapon", "feat") if _is_natural(item)]
    blows = (_blow(actor, item, draft) for item in natural)
    put_natural(draft, [blow for blow in blows if blow], by_name=False)
    weapons = [item for item in actor.items("weapon") if item not in natural]
    weapons = [item for item in weapons if item.name.lower() != "unarmed strike"]
    return wield(actor, draft, [_arm(item) for item in weapons], _EQUIPPED)


def _modifier(actor: Document, ability: str) -> int:
    return ability_modifier(actor.whole(f"system.abilities.{ability}.value") or 10)


def _proficiency(draft: Draft) -> int:
    return draft.get(sheet.PROFICIENCY) or 2


def _read_training(actor: Document, draft: Draft) -> None:
    levels = [(item.name, item.whole("system.levels") or 1) for item in actor.items("class")]
    rank = actor.whole("system.details.cr") or 0
    if levels and actor.is_character:
        draft.put_classes(levels)
        rank = sum(level for _, level in levels)
    elif dice := dice_in(actor.text("system.attributes.hp.formula")):
        draft.put(sheet.HIT_DICE, dice.count)
    draft.put(sheet.PROFICIENCY, actor.whole(_PROFICIENCY) or fifth.proficiency(rank))


def _armor_class(actor: Document, draft: Draft, worn: list[Document]) -> int | None:
    """Return the armor class, or `None` for a custom formula, which is left to be estimated."""
    way, dexterity = actor.text("system.attributes.ac.calc"), _modifier(actor, "dex")
    shield = 2 if draft.get(sheet.SHIELD) else 0
    if way in {"flat", "natural"}:
        flat = actor.whole("system.attributes.ac.flat")
        return flat + shield if flat and way == "natural" else flat
    if way in _UNARMORED:
        return 10 + dexterity + _modifier(actor, _UNARMORED[way]) + shield
    for item in worn if way == "default" else ():
        most = {"light": dexterity, "medium": min(dexterity, 2), "heavy": 0}
        if (kind := item.text("system.type.value")) in most:
            return (item.whole("system.armor.value") or 10) + most[kind] + shield
    return 10 + dexterity + shield if way == "default" else None


def _description(item: Document) -> str:
    """Return an item's words. A link to a rule is written `&Reference[Grappled apply=false]`."""
    text = item.prose("system.description.value")
    return re.sub(r"&reference\[(\w+)[^\]]{0,80}\]", r"\1", text, flags=re.IGNORECASE)


def _dice(part: Document) -> Dice | None:
    if part.at("custom.enabled") is True:
        return dice_in(part.text("custom.formula"))
    dice = dice_in(f"{part.whole('number') or 1}d{part.whole('denomination')}")
    return dice and replace(dice, plus=part.whole("bonus") or 0)


def _arm(item: Document) -> Arm:
    is_melee = not item.text("system.type.value").endswith("R")
    dice = _dice(Document(item.at("system.damage.base")))
    return Arm(item, item.name, dice, is_melee, item.whole("system.magicalBonus") or 0)


def _statuses(item: Document) -> list[object]:
    return [each.data for effect in item.entries("effects") for each in effect.entries("statuses")]


def _grapples(item: Document) -> bool:
    return "grappled" in _statuses(item) or fifth_prose.grapples(_description(item))


def _is_natural(item: Document) -> bool:
    if item.name.lower() == "unarmed strike":
        return False
    return item.at("system.type.value") == "natural" or (
        item.at("type") == "feat" and _grapples(item)
    )


def _activity(item: Document, kind: str) -> Document | None:
    return next((a for a in item.entries("system.activities") if a.at("type") == kind), None)


def _difficulty(actor: Document, draft: Draft, dc: Document) -> int | None:
    if (ability := dc.text("calculation")) in _ABILITIES:
        return 8 + _modifier(actor, ability) + _proficiency(draft)
    if dc.text("formula") == "@skills.ath.passive":
        return 10 + (draft.get(sheet.ATHLETICS) or 0)
    return dc.whole("formula")


def _attack(actor: Document, item: Document, attack: Document, draft: Draft) -> Blow:
    is_finesse = any(each.data == "fin" for each in item.entries("system.properties"))
    named = attack.text("attack.ability")
    is_natural = item.at("system.type.value") == "natural"
    usable = [named] if named in _ABILITIES else ["str", "dex"][: 1 + (is_finesse or is_natural)]
    modifier, extra = (
        max(_modifier(actor, each) for each in usable),
        attack.whole("attack.bonus") or 0,
    )
    bonus = extra if attack.at("attack.flat") is True else modifier + _proficiency(draft) + extra
    base = _dice(Document(item.at("system.damage.base")))
    dice = replace(base, plus=base.plus + modifier) if base else _first_part(attack)
    return Blow(item.name, dice, bonus=bonus)


def _first_part(activity: Document) -> Dice | None:
    return next(map(_dice, activity.entries("damage.parts")), None)


def _blow(actor: Document, item: Document, draft: Draft) -> Blow | None:
    attack, save = _activity(item, "attack"), _activity(item, "save")
    if attack and attack.at("attack.type.value") != "ranged":
        blow = _attack(actor, item, attack, draft)
    elif save and _grapples(item):
        needed = _difficulty(actor, draft, Document(save.at("save.dc")))
        blow = Blow(item.name, _first_part(save), save_dc=needed)
    else:
        return None
    if not _grapples(item):
        return blow
    escape, text = _activity(item, "check"), _description(item)
    put_grab_limit(draft, f"{(attack or save or item).text('target.affects.special')} {text}")
    escape_dc = _difficulty(actor, draft, Document(escape.at("check.dc"))) if escape else None
    restrains = "restrained" in _statuses(item)
    return fifth_prose.holding(replace(blow, escape_dc=escape_dc, restrains=restrains), text)


DND5E = System(
    "dnd5e",
    grapple="dnd-5e",
    settings={
        "rulesVersion": {
            "legacy": {"dnd-5e": {"edition": "2014"}},
            "modern": {"dnd-5e": {"edition": "2024"}},
        }
    },
    live_paths=(
        *(_HEALTH.full, _ARMOR_CLASS, _PROFICIENCY, _SPEED),
        *("system.abilities.str.value", "system.abilities.dex.value", "system.traits.size"),
        *(f"system.{live}" for _, live, _ in _BONUSES.values()),
    ),
    health=_HEALTH,
    equipped=_EQUIPPED,
    read=_read,
    telltales=("system.skills.ath", "system.attributes.ac.calc"),
)
