"""A D&D 5e item's description as a stat block prints it, with its activities' figures filled in."""

import html
import re
from dataclasses import dataclass, replace

from py_rules.engine.dice import Dice
from py_rules.games.d20.tables import ability_modifier
from py_rules.importing.actors.document import Document
from py_rules.importing.reading.blows import dice_in
from py_rules.importing.reading.draft import Draft
from py_rules.importing.reading.fifth.phrases import DAMAGE_TYPE
from py_rules.importing.reading.printed import without_markup
from py_rules.sheets import sheet
from py_rules.sheets.attack_fields import ABILITIES

_KEYS = tuple(name[:3] for name in ABILITIES)
_ENRICHER = re.compile(r"\[\[/?(\w{1,20})\s*([^\[\]]{0,200})\]\](?:\{([^{}]{0,100})\})?")
_REFERENCE = re.compile(r"&(?:amp;)?reference\[(?:\w+=)?(\w+)[^\]]{0,80}\]", re.IGNORECASE)
_INLINE_TAG = re.compile(r"</?(?:em|strong|b|i|span)\b[^<>]{0,400}>")


def modifier_of(actor: Document, ability: str) -> int:
    return ability_modifier(actor.whole(f"system.abilities.{ability}.value") or 10)


def proficiency_of(draft: Draft) -> int:
    return draft.get(sheet.PROFICIENCY) or 2


def dice_of(part: Document) -> Dice | None:
    if part.at("custom.enabled") is True:
        fixed = part.whole("custom.formula")
        return Dice(0, 0, fixed) if fixed and fixed > 0 else dice_in(part.text("custom.formula"))
    dice = dice_in(f"{part.whole('number') or 1}d{part.whole('denomination')}")
    return dice and replace(dice, plus=part.whole("bonus") or 0)


@dataclass(frozen=True)
class ItemText:
    actor: Document
    item: Document
    draft: Draft

    def description(self) -> str:
        """Return the words, in which `[[/damage]]` and the like have become their figures."""
        text = _REFERENCE.sub(r"\1", self.item.long_text("system.description.value"))
        text = _ENRICHER.sub(lambda found: html.escape(self._enriched(found)), text)
        return without_markup(_INLINE_TAG.sub("", text))

    def activity(self, *kinds: str) -> Document | None:
        activities = self.item.entries("system.activities")
        return next((each for each in activities if each.at("type") in kinds), None)

    def attack_bonus(self, attack: Document) -> int:
        extra = attack.whole("attack.bonus") or 0
        if attack.at("attack.flat") is True:
            return extra
        return self._modifier(attack) + proficiency_of(self.draft) + extra

    def attack_roll(self, attack: Document) -> str:
        way = "Ranged" if attack.at("attack.type.value") == "ranged" else "Melee"
        reach = self.item.whole("system.range.reach") or 5
        return f"{way} Attack Roll: {self.attack_bonus(attack):+}, reach {reach} feet"

    def damage(self, activity: Document) -> list[tuple[Dice, str]]:
        """Return each part of an activity's damage, with its type."""
        has_base = (
            activity.at("type") == "attack" and activity.at("damage.includeBase") is not False
        )
        base = [Document(self.item.at("system.damage.base"))] if has_base else []
        found = []
        for part in (*base, *activity.entries("damage.parts")[:6]):
            formula = part.text("custom.formula") + part.text("bonus")
            named = re.search(r"@abilities\.(\w{3})\.mod", formula)
            if dice := dice_of(part):
                adds = (part in base and dice.count) or "@mod" in formula
                plus = modifier_of(self.actor, named[1]) if named else 0
                plus += self._modifier(activity) if adds else 0
                kind = next(iter(part.texts("types")), "")
                found.append((replace(dice, plus=dice.plus + plus), kind))
        return found

    def damage_in_words(self, activity: Document) -> str:
        return " damage plus ".join(f"{dice} {kind}" for dice, kind in self.damage(activity))

    def difficulty(self, activity: Document) -> int | None:
        dc = Document(activity.first("save.dc", "check.dc"))
        if (ability := dc.text("calculation")) in _KEYS:
            return 8 + modifier_of(self.actor, ability) + proficiency_of(self.draft)
        if dc.text("formula") == "@skills.ath.passive":
            return self._passive_athletics()
        return dc.whole("formula")

    def save(self, activity: Document) -> str:
        ability = next(iter(activity.texts("save.ability")), activity.text("save.ability") or "str")
        return f"DC {self.difficulty(activity)} {ability} saving throw"

    def _passive_athletics(self) -> int:
        trained = self.draft.get(sheet.ATHLETICS)
        return 10 + (modifier_of(self.actor, "str") if trained is None else trained)

    def _modifier(self, activity: Document) -> int:
        named = activity.text("attack.ability") or activity.text("save.dc.calculation")
        is_finesse = "fin" in self.item.texts("system.properties")
        may_use_dexterity = is_finesse or self.item.at("system.type.value") == "natural"
        usable = [named] if named in _KEYS else ["str", "dex"] if may_use_dexterity else ["str"]
        return max(modifier_of(self.actor, each) for each in usable)

    def _enriched(self, found: re.Match[str]) -> str:
        command = found[1]
        words = " ".join(found[2].split())
        label = found[3] or ""
        wanted = re.search(r"activity=(\w+)", words)
        activities = self.item.entries("system.activities")
        named = next((a for a in activities if wanted and a.at("_id") == wanted[1]), None)
        if command == "lookup":
            return self._looked_up(words.partition(" ")[0].lstrip("@"), named) or label
        if command == "item":
            items = self.actor.entries("items")
            return next(
                (each.name for each in items if f".{each.at('_id')}" == words), label or words
            )
        if command == "attack" and (attack := named or self.activity("attack")):
            return self.attack_roll(attack)
        if command == "damage":
            return self._damage(words, named or self.activity("attack", "save", "damage"))
        if command in {"save", "check", "skill"}:
            return self._test(words, named or self.activity(command), is_save=command == "save")
        return label or words

    def _looked_up(self, path: str, activity: Document | None) -> str:
        if path == "skills.ath.passive":
            return str(self._passive_athletics())
        if activity and path.endswith("dc.value"):
            return str(self.difficulty(activity))
        source = activity or Document(self.actor.at("system"))
        return "monster" if path == "name" else source.text(path) or str(source.whole(path) or "")

    def _damage(self, words: str, activity: Document | None) -> str:
        kind = DAMAGE_TYPE.search(words)
        if dice := dice_in(words.replace("formula=", "")):
            amount = f"{dice} {kind[0] if kind else ''}"
        else:
            amount = self.damage_in_words(activity) if activity else ""
        return f"Hit: {amount} damage" if "extended" in words else amount

    def _test(self, words: str, activity: Document | None, *, is_save: bool) -> str:
        """Word a save or a check. After the short form, the description supplies the noun."""
        given = re.search(r"(?:^|[ =])(\d\d?)\b", words)
        dc = given[1] if given else activity and self.difficulty(activity)
        own = activity.texts("save.ability" if is_save else "check.associated") if activity else []
        terms = [*re.findall(r"\b[a-z]{3}", words.lower()), *own]
        ability = next(
            (name for term in terms for name in ABILITIES if name[:3] == term), "strength"
        )
        skill = " (Athletics)" if "ath" in terms and "acr" not in terms else ""
        noun = (" saving throw" if is_save else " check") if "long" in words else ""
        return f"DC {dc} {ability}{skill}{noun}"
