"""A creature's attacks and abilities, while its holds are being read."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from py_rules.engine.fields import Json
from py_rules.importing.reading.blows import Blow, Trait, as_row
from py_rules.importing.reading.draft import Draft
from py_rules.importing.reading.printed import sentences
from py_rules.sheets import attack_fields, sheet
from py_rules.sheets.weapons import OnHit

_MOST_ABILITIES = 60
_LONGEST_TEXT = 3000
_ALSO_CALLED = {
    "bite": ("biting", "jaw", "mouth", "maw"),
    "claw": ("paw", "talon"),
    "talon": ("claw",),
    "tentacle": ("arm",),
    "tail": ("coil",),
    "hoof": ("hoove",),
}


@dataclass(frozen=True)
class Ability:
    name: str
    """In lower case, without its figures: `swallow whole`."""
    brief: str
    """What is printed with the name: `2d6 acid, AC 15, 8 hp`."""
    text: str
    is_listed: bool

    @property
    def words(self) -> str:
        return f"{self.brief}. {self.text}".strip(". ")

    def is_called(self, pattern: str) -> bool:
        return bool(re.fullmatch(pattern, self.name))

    def says(self, pattern: str) -> re.Match[str] | None:
        return re.search(pattern, self.words, re.IGNORECASE)


@dataclass
class Creature:
    draft: Draft
    rows: list[Json]
    """Its natural attacks, as rows of the sheet. A value may be `None`."""
    ranged: list[Json]
    abilities: list[Ability]
    prose: str
    played: set[str] = field(default_factory=set)
    in_part: set[str] = field(default_factory=set)
    """The played abilities that do something more, which the sheet cannot say."""

    @property
    def holding(self) -> list[Json]:
        return [row for row in self.rows if row["hold"]]

    @property
    def listed(self) -> list[Ability]:
        return [each for each in self.abilities if each.is_listed]

    def called(self, pattern: str) -> list[Ability]:
        return [each for each in self.listed if each.is_called(pattern)]

    def plays(self, *abilities: Ability) -> None:
        self.played.update(each.name for each in abilities)

    def named_in(self, text: str, rows: Sequence[Json] | None = None) -> list[Json]:
        """Return the attacks that some words name. Another word for a limb is a last resort."""
        rows = self.rows if rows is None else rows
        text = text.lower()
        for words_for in (_whole_name, _name_words, _other_words):
            if named := [row for row in rows if re.search(any_word(words_for(row)), text)]:
                return named
        return []

    def named_by(self, ability: Ability) -> list[Json]:
        """Return the attacks in an ability's brief, or in its first sentence that names any."""
        parts = [ability.brief, *sentences(re.sub(r"\([^()]*\)", "", ability.text))[:4]]
        return next(filter(None, map(self.named_in, parts)), [])

    def guessed(self, what: str, likely: str = "") -> list[Json]:
        """Return the attack that most likely does something, and note that it is a guess."""
        liked = [row for row in self.rows if likely and re.search(likely, row["name"])]
        chosen = (liked or self.rows)[:1]
        if len(self.rows) > 1:
            name = chosen[0]["name"]
            self.draft.note(f"No attack is named as the one that {what}, so {name} is used.")
        return chosen

    def dcs(self) -> set[int]:
        """Return every DC that has found a place on the sheet."""
        holds = [*self.rows, self.draft.get(sheet.SWALLOW) or {}]
        parts = [part for hold in holds for part in (hold, *hold.get("harms", ()))]
        return {value for part in parts for key, value in part.items() if key.endswith("_dc")}


def creature_from(
    draft: Draft,
    blows: Sequence[Blow],
    ranged: Sequence[Blow],
    listed: Sequence[Trait],
    unlisted: Sequence[Trait],
    prose: str,
) -> Creature:
    abilities: dict[str, Ability] = {}
    for index, trait in enumerate([*listed, *unlisted][:_MOST_ABILITIES]):
        name, brief = name_and_brief(trait.title)
        ability = Ability(name, brief, trait.text[:_LONGEST_TEXT], index < len(listed))
        first = abilities.setdefault(name, ability)
        abilities[name] = replace(
            first, brief=first.brief or brief, text=first.text or ability.text
        )
    abilities.pop("", None)
    prose = prose or " ".join(each.text for each in abilities.values())
    rows, far = (list(map(as_row, each[: sheet.ATTACKS.most])) for each in (blows, ranged))
    return Creature(draft, rows, far, list(abilities.values()), prose)


def name_and_brief(title: str) -> tuple[str, str]:
    """Part a title such as `Constrict 2d6+4` or `pull (tongue, 5 ft.)`."""
    title = re.sub(r"\((?:Ex|Su|Sp)\)", "", title[:300])
    name = re.split(r"[(:]| [+-]?\d", title)[0]
    return name.strip(" .*").lower(), title[len(name) :].strip(" :()")


def make_hold(row: Json, hold: OnHit = OnHit.GRABS) -> None:
    if row["hold"] != OnHit.CONSTRICTS.value:
        row["hold"] = hold.value
    row["damage"] = row["damage"] or "0"


def add_harms(row: Json, harms: Iterable[Json]) -> None:
    known = row.get("harms", [])
    added = [*known, *(each for each in harms if each not in known)]
    if added:
        row["harms"] = added[: attack_fields.HARMS.most]


def any_word(words: Iterable[str]) -> str:
    """Return a pattern for any of these words, singular or plural."""
    stems = [re.escape(word.removesuffix("s")) for word in words]
    return rf"\b(?:{'|'.join(stems) or '(?!)'})(?:s|s?es)?\b"


def limb_pattern(row: Json) -> str:
    return any_word([*_whole_name(row), *_name_words(row)])


def _whole_name(row: Json) -> list[str]:
    return [row["name"].removesuffix(" touch")]


def _name_words(row: Json) -> list[str]:
    return re.findall(r"[a-z]{3,}", _whole_name(row)[0])


def _other_words(row: Json) -> list[str]:
    stems = (word.removesuffix("s") for word in _name_words(row))
    return [other for stem in stems for other in _ALSO_CALLED.get(stem, ())]
