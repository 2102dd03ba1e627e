"""Basic Fantasy RPG."""

import re

from py_rules.games.basic.tables import basic_fantasy_attack_bonus
from py_rules.importing.actors.document import Document
from py_rules.importing.actors.items import (
    Arm,
    damage_of,
    put_armor,
    put_build,
    sort_arms,
    traits_of,
)
from py_rules.importing.actors.system import OLD_SCHOOL, HealthPaths, System, Wielded, contests
from py_rules.importing.reading.blows import is_missile
from py_rules.importing.reading.draft import Draft
from py_rules.importing.reading.old_school import ASCENDING_AC_ZERO, read_hit_dice, read_move
from py_rules.sheets import sheet


def _read(actor: Document, draft: Draft) -> tuple[Wielded, ...]:
    bonus = actor.whole("system.attackBonus.value")
    if actor.is_character:
        draft.put_classes([(actor.text("system.class.value"), actor.at("system.level.value"))])
        draft.put(sheet.RACE, actor.at("system.race.value"))
        draft.put(sheet.STRENGTH, actor.at("system.abilities.str.value"))
        draft.put(sheet.DEXTERITY, actor.at("system.abilities.dex.value"))
    else:
        draft.convert(sheet.HIT_DICE, _hit_dice(actor), read_hit_dice)
        draft.put(sheet.MORALE, actor.at("system.morale.value") or None)
        # The system works a monster's bonus out afresh, so the stored one may be stale.
        hit_dice = draft.get(sheet.HIT_DICE)
        bonus = basic_fantasy_attack_bonus(hit_dice) if hit_dice else None
    if bonus is not None:
        draft.put(sheet.THAC0, ASCENDING_AC_ZERO - bonus)
    draft.put(sheet.ASCENDING_AC, actor.at("system.armorClass.value"))
    draft.put(sheet.SAVE_WANDS, actor.at("system.saves.wands.value") or None)
    draft.put(sheet.SAVE_PARALYSIS, actor.at("system.saves.paralysis.value") or None)
    draft.convert(sheet.MOVE, actor.at("system.move.value"), lambda text: read_move(text, 10 / 3))
    put_armor(draft, actor.items("armor"))
    put_build(actor, draft, "system.biography")
    arms = [_arm(item, draft) for item in actor.items("weapon")]
    return sort_arms(actor, draft, arms, traits_of(actor, "feature"), None)


def _hit_dice(actor: Document) -> object:
    count, plus = actor.whole("system.hitDice.number"), actor.whole("system.hitDice.mod")
    if count is None:
        return actor.at("system.hitDice.number")
    return f"{count}{actor.text('system.hitDice.size')}{f'{plus:+}' if plus else ''}"


def _arm(item: Document, draft: Draft) -> Arm:
    # The compendium calls every monster's weapon "Attack", and only its description tells.
    is_unnamed = item.name.lower() == "attack" and "weapon" in item.prose("system.description")
    counted = re.fullmatch(r"(\d{1,2}) ?x? (.+)", item.name, re.ASCII)
    name = "weapon" if is_unnamed else counted[2] if counted else item.name
    damage = damage_of(item, "system.damage.value", draft)
    return Arm(item, name, damage, not is_missile(name), count=int(counted[1]) if counted else 1)


BASIC_FANTASY = System(
    "basicfantasyrpg",
    grapple=OLD_SCHOOL,
    contests=contests("disarm"),
    options={"disarm": {"tables": "bx"}},
    health=HealthPaths("system.hitPoints.value", "system.hitPoints.max", None, is_unsaved=True),
    read=_read,
    telltales=("system.hitPoints", "system.armorClass.value"),
)
