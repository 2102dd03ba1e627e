"""The weapons and natural attacks of a D&D 5e actor."""

import re
from dataclasses import replace

from py_rules.engine.dice import Dice
from py_rules.games.d20.tables import ability_modifier
from py_rules.importing.actors.document import Document
from py_rules.importing.actors.items import Arm, wield
from py_rules.importing.actors.system import Equipped, Wielded
from py_rules.importing.reading import fifth_prose
from py_rules.importing.reading.blows import Blow, dice_in, put_natural
from py_rules.importing.reading.draft import Draft
from py_rules.importing.reading.grab_limits import put_grab_limit
from py_rules.sheets import sheet

EQUIPPED = Equipped("system.equipped", on=True, off=False)
_ABILITIES = ("str", "dex", "con", "int", "wis", "cha")


def read_arms(actor: Document, draft: Draft) -> tuple[Wielded, ...]:
    for item in actor.items("feat"):
        if item.name.lower() == "multiattack":
            fifth_prose.put_multiattack(draft, _description(item))
    natural = [item for item in actor.items("weapon", "feat") if _is_natural(item)]
    blows = (_blow(actor, item, draft) for item in natural)
    put_natural(draft, [blow for blow in blows if blow], by_name=False)
    weapons = [item for item in actor.items("weapon") if item not in natural]
    weapons = [item for item in weapons if item.name.lower() != "unarmed strike"]
    return wield(actor, draft, [_arm(item) for item in weapons], EQUIPPED)


def modifier_of(actor: Document, ability: str) -> int:
    return ability_modifier(actor.whole(f"system.abilities.{ability}.value") or 10)


def proficiency_of(draft: Draft) -> int:
    return draft.get(sheet.PROFICIENCY) or 2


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
        return 8 + modifier_of(actor, ability) + proficiency_of(draft)
    if dc.text("formula") == "@skills.ath.passive":
        return 10 + (draft.get(sheet.ATHLETICS) or 0)
    return dc.whole("formula")


def _attack(actor: Document, item: Document, attack: Document, draft: Draft) -> Blow:
    is_finesse = any(each.data == "fin" for each in item.entries("system.properties"))
    named = attack.text("attack.ability")
    is_natural = item.at("system.type.value") == "natural"
    usable = [named] if named in _ABILITIES else ["str", "dex"][: 1 + (is_finesse or is_natural)]
    modifier, extra = (
        max(modifier_of(actor, each) for each in usable),
        attack.whole("attack.bonus") or 0,
    )
    bonus = extra if attack.at("attack.flat") is True else modifier + proficiency_of(draft) + extra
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
