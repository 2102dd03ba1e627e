"""A 5e monster's traits and actions, put together as its attacks and special holds."""

import re
from collections.abc import Iterator, Mapping, Sequence

from py_rules.engine.dice import Dice
from py_rules.engine.fields import Json
from py_rules.importing.reading.attack_rows import filled, put_rows
from py_rules.importing.reading.blows import is_weapon, weapon_text
from py_rules.importing.reading.draft import Draft
from py_rules.importing.reading.fifth import holds
from py_rules.importing.reading.fifth.attacks import (
    GRIPS,
    begins_hold,
    hold_fields,
    merged,
    read_ability,
)
from py_rules.importing.reading.fifth.leftovers import SPEAKS_OF_HOLDS, leftovers
from py_rules.importing.reading.fifth.multiattack import added_actions, attack_count
from py_rules.importing.reading.fifth.phrases import Ability, Section, saves, sentence_at
from py_rules.sheets import sheet
from py_rules.sheets.attack_fields import Rider, Start

_MOST_ABILITIES = 100
_ON_ITS_TURN = (Section.ACTION, Section.BONUS)
_GIVEN_BY_TRAITS = (Rider.SHARES_DAMAGE, Rider.EXPOSED)
_A_HIT = re.compile(r"\bhits? (?:[a-z' -]{0,40} )?(?:with|by) [a-z' -]{1,40}")
_ONLY_AT_TIMES = re.compile(r"\b(?:moves?|critical|once|first|surprised|bonus action|reaction)\b")


class _Monster:
    """The attacks read so far, and for each ability the values that it gave."""

    def __init__(self, draft: Draft, abilities: Sequence[Ability]) -> None:
        self.draft = draft
        self.size = draft.get(sheet.SIZE)
        self.abilities = abilities
        self.rows: list[Json] = []
        self.swallow: Json = {}
        self.weapons: list[str] = []
        self.read: dict[Ability, list[object] | None] = {}
        """`None` for one that has nothing more to give."""

    def unread(self) -> list[Ability]:
        usable = (each for each in self.abilities if each.section in _ON_ITS_TURN)
        return [each for each in usable if each not in self.read]

    def add_attack(self, ability: Ability, known: Json | None) -> None:
        row, swallow = read_ability(ability, self.size)
        row = row and row | (known or {})
        if swallow and not self.swallow:
            self.swallow = swallow | filled(fast=ability.section is Section.BONUS)
            self.read[ability] = ["swallow", swallow]
        if not row:
            return
        is_special = known is not None or swallow or row.keys() & {"hold", "needs_held"}
        if is_weapon(row["name"]) and not is_special:
            self.weapons.append(weapon_text(row["name"], Dice.parse(row["damage"])))
            row = {"damage": row["damage"]}
        else:
            self.rows.append(row)
            row |= filled(extra=ability.section is Section.BONUS)
        self.read[ability] = [*(self.read.get(ability) or ()), row]

    def add_two_hits(self, ability: Ability) -> None:
        """Read a hold that follows two hits, with any engulfing that then comes at once."""
        grip = holds.find_grip(ability.text, *GRIPS)
        hits = grip and holds.TWO_HITS.search(ability.text, 0, grip.start)
        named = hits and (_named_in(hits[0], self.rows) or _named_in(ability.text, self.rows))
        if not (grip and named):
            return
        row = named[0]
        row |= merged(row, hold_fields(row["name"], ability.text, grip, self.size))
        row["starts"] = Start.TWO_HITS.value
        self.read[ability] = [row]
        for follower in _named_in(ability.text, self.rows):
            if follower.get("starts") == Start.AUTOMATIC:
                self.rows.remove(follower)
                own = {"name", "damage", "starts", "needs_held"}
                row |= merged(row, {k: v for k, v in follower.items() if k not in own})

    def add_hold_on_hit(self, ability: Ability) -> None:
        """Read a trait by which every hit of some attack takes hold."""
        text = ability.text
        grip = holds.find_grip(text, *GRIPS)
        onset = text[sentence_at(text, grip.start)[0] : grip.start] if grip else ""
        hit = _A_HIT.search(onset)
        if not (grip and hit) or saves(onset) or _ONLY_AT_TIMES.search(onset):
            return
        for row in _named_in(hit[0], [each for each in self.rows if "hold" not in each]):
            row.update(merged(row, hold_fields(row["name"], text, grip, self.size)))
            self.read[ability] = [row]

    def add_details(self, ability: Ability) -> None:
        """Read a trait that says more of a hold, such as how its limbs are cut."""
        text = ability.text
        if self.swallow and re.search(r"swallowed|inside it", text):
            if more := holds.ways_out_of_stomach(text):
                self.swallow |= more
                self.read[ability] = ["swallow", more]
            return
        holding = [row for row in self.rows if "hold" in row]
        named = _named_in(f"{ability.name.lower()} {text}", holding)
        if re.search(r"\binside\b|creature out\b", text):
            named = named or [row for row in holding if "engulfs" in row]
        is_of_victims = bool(holds.HELD.search(text) or "attached" in text)
        more = holds.capacity(text) | holds.ways_out(text) if named or is_of_victims else {}
        if is_of_victims:
            shared = [each for each in holds.riders(text) if each in _GIVEN_BY_TRAITS]
            more |= holds.pull(text) | filled(riders=shared, harms=holds.turn_harms(text))
        if more.get("limbs") == 1:
            del more["limbs"]
        if more and holding and not holds.find_grip(text, *GRIPS):
            for row in named or holding:
                row.update(merged(row, more))
            self.read[ability] = ["hold", more]

    def add_defence(self, ability: Ability) -> None:
        if re.search(r"5 feet of movement to (?:automatically )?escape", ability.text):
            self.draft.put(sheet.EFFECTS, ["freedom-of-movement"], ability.name)
            self.read[ability] = ["hold", "restrains"]
        elif re.search(r"(?:n't|not) (?:require|need) (?:air|to breathe)", ability.text):
            self.draft.put(sheet.IMMUNE, [*(self.draft.get(sheet.IMMUNE) or ()), "no-air"])
            self.read[ability] = []
        elif re.match(
            r"(?:the [a-z' -]{1,30}|it) (?:can't be|is immune to being) grappled", ability.text
        ):
            self.draft.put(sheet.UNGRAPPLEABLE, raw=True, origin=ability.name)
            self.read[ability] = ["hold"]

    def add_multiattack(self, ability: Ability) -> None:
        if not begins_hold(ability.text):
            self.read[ability] = None
        count, printed = attack_count(ability.text)
        if count:
            self.draft.put(sheet.ATTACKS_PER_ACTION, count, printed)
        else:
            self.draft.note("The number of attacks in its Multiattack could not be read.")
        added = added_actions(ability.text)
        for row in self.rows:
            row.update(filled(extra=row["name"] in added))
        if self.swallow and any("swallow" in each for each in added):
            self.swallow["fast"] = True

    def unplayed(self) -> Iterator[str]:
        """Name each ability that is not played, or the part that is not. Holds come first."""
        for each in sorted(self.abilities, key=lambda a: not SPEAKS_OF_HOLDS.search(a.text)):
            if each.section is Section.LEGENDARY:
                is_hold = SPEAKS_OF_HOLDS.search(each.text)
                yield f"{each.name} (legendary)" if is_hold else "Legendary actions"
            elif each not in self.read:
                yield each.name
            elif (read := self.read[each]) is not None and (left := leftovers(each, read)):
                yield f"{each.name} ({'; '.join(left[:3])})"


def _named_in(text: str, rows: Sequence[Json]) -> list[Json]:
    return [
        row for row in rows if re.search(rf"\b{re.escape(row['name'].removesuffix('s'))}", text)
    ]


def put_abilities(
    draft: Draft, abilities: Sequence[Ability], known: Mapping[Ability, Json] | None = None
) -> list[str]:
    """Put a monster's attacks, holds and unplayed abilities, and return its weapons.

    `known` has figures that win over an ability's words. Such an ability is never a weapon.
    """
    monster = _Monster(draft, abilities[:_MOST_ABILITIES])
    routines = [each for each in monster.unread() if each.name.lower().startswith("multiattack")]
    for ability in monster.unread():
        if ability not in routines:
            monster.add_attack(ability, (known or {}).get(ability))
    for ability in monster.unread():
        monster.add_two_hits(ability)
    for ability in monster.unread():
        if ability not in routines:
            monster.add_hold_on_hit(ability)
    for ability in routines[:1]:
        monster.add_multiattack(ability)
    for ability in monster.unread():
        monster.add_details(ability)
    for ability in monster.unread():
        monster.add_defence(ability)
    put_rows(draft, monster.rows)
    draft.put(sheet.GRABS_UP_TO, _shared_limit(monster.rows))
    draft.put(sheet.SWALLOW, monster.swallow or None)
    for name in monster.unplayed():
        draft.put_unplayed(name)
    return monster.weapons


def _shared_limit(rows: Sequence[Json]) -> str | None:
    """Return the size limit that all holding attacks share. Programs read it from the sheet."""
    limits = {row.get("up_to") for row in rows if row.get("hold")}
    return limits.pop() if len(limits) == 1 else None
