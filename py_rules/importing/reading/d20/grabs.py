"""Which attacks take a hold: grabbing, attaching, glue and constriction."""

import re
from collections.abc import Sequence

from py_rules.engine.fields import Json
from py_rules.engine.prose import capitalised, quoted
from py_rules.importing.reading.blows import DICE, dice_in
from py_rules.importing.reading.d20.creature import Ability, Creature, add_harms, make_hold
from py_rules.importing.reading.d20.phrases import damage_in, save_in
from py_rules.importing.reading.grab_limits import put_grab_limit
from py_rules.importing.reading.printed import sentences
from py_rules.sheets import sheet
from py_rules.sheets.attack_fields import Start, When
from py_rules.sheets.creatures import SIZES
from py_rules.sheets.weapons import OnHit

_GRAB = r"(?:\w+ )?grab"
_ATTACH = r"attach(?:ment)?|latch(?: on)?"
_CONSTRICT = r"(?:\w+ )?constrict(?:ion)?|squeeze|(?:bear ?)?hug"
_FOLLOWS_A_GRAB = rf"{_CONSTRICT}|swallow whole"
_GRABS_ON_A_HIT = (
    r"\bhits?\b.{0,200}?(?:(?:start|begin|initiate|attempt) a grapple(?: check)?"
    r"(?: against \w+ \w+)? as a free action|\bfree (?:action to )?(?:start a )?grapple)"
)
_WON_CHECK = r"(?:successful|wins a|succeeds (?:at|on) a) grapple check"
_CRUSHES = (
    rf"(?:deals?|inflicts?) (?:an additional |an extra )?(?:{DICE})[^.]{{0,80}}{_WON_CHECK}"
    rf"|{_WON_CHECK},[^.]{{0,40}} (?:deals?|inflicts?) (?:an additional |an extra )?(?:{DICE})"
)
_OF_OTHER_THINGS = re.compile(r"\b(?:tow|drag|carr|swallow|mov[ei]|fly|constrict)")


def read_attach(creature: Creature) -> None:
    for ability in creature.abilities:
        marked = [row for row in creature.rows if row.get("attaches")]
        if not ability.is_called(_ATTACH) or not (ability.is_listed or marked):
            continue
        for row in marked or _takers(creature, ability):
            make_hold(row)
            row["attaches"] = True
            if (
                ability.says(r"automatically (?:deals|inflicts) \w+ damage")
                and row["damage"] != "0"
            ):
                add_harms(row, [{"when": When.HOLDER_START.value, "damage": row["damage"]}])
            creature.plays(ability)
            put_grab_limit(creature.draft, f"attach. {_opening(ability)}")


def read_glue(creature: Creature) -> None:
    for ability in creature.listed:
        is_glue = ability.says(r"adhesive|glue|sticky") and ability.says("automatically grapples")
        if not is_glue or not (dc := save_in(ability.text).get("save_dc")):
            continue
        for row in _takers(creature, ability):
            make_hold(row)
            row["adhesive_dc"] = dc
            creature.plays(ability)


def read_grab(creature: Creature) -> None:
    for ability in creature.abilities:
        if ability.is_called(_GRAB):
            _read_grab(creature, ability)
        elif ability.is_listed and ability.says(_GRABS_ON_A_HIT) and creature.named_by(ability):
            _read_grab(creature, ability)
            creature.draft.note(f"Its {capitalised(ability.name)} is played as a grab.")
        elif creature.holding:
            said = (each for each in sentences(ability.text) if "its grab ability" in each)
            put_grab_limit(creature.draft, next(said, ""))


def _read_grab(creature: Creature, ability: Ability) -> None:
    if not (ability.is_listed or creature.holding):
        if not creature.called(_FOLLOWS_A_GRAB):
            return
        creature.draft.note("Its grab is read from the description, though it is not listed.")
    # Where the attack line marks the grabs, as Pathfinder's does, the description adds none.
    rows = creature.holding or _takers(creature, ability)
    for sentence in sentences(ability.text):
        if re.search(r"\balso\b.{0,40}\bgrab\b", sentence):
            rows += creature.named_in(sentence)
    for row in rows:
        make_hold(row)
        if ability.says(r"\b(?:hits?|strikes?)\b[^.]{0,60}\bboth\b|\bboth\b[^.]{0,30}\bhit\b"):
            row |= {"starts": Start.TWO_HITS.value, "limbs": 1}
        creature.plays(ability)
    if size := re.search(rf"\b({'|'.join(SIZES)})\b", ability.brief, re.IGNORECASE):
        creature.draft.put(sheet.GRABS_UP_TO, size[1], f"{ability.name} ({size[1]})")
    elif rows:
        put_grab_limit(creature.draft, _opening(ability))


def _takers(creature: Creature, ability: Ability) -> list[Json]:
    """Return the attacks that an ability holds with."""
    if not creature.rows:
        title = quoted(capitalised(ability.name))
        creature.draft.note(f"{title} is left out: it has no natural attack to go with.")
        return []
    return creature.named_by(ability) or creature.holding or creature.guessed("holds")


def _opening(ability: Ability) -> str:
    """Return the sentences that say whom an ability takes hold of."""
    said = (each for each in sentences(ability.text)[1:] if not _OF_OTHER_THINGS.search(each))
    return " ".join([ability.brief, *sentences(ability.text)[:1], *said])


def read_constrict(creature: Creature) -> None:
    named = creature.called(_CONSTRICT)
    worded = [
        each
        for each in creature.listed
        if creature.holding and each.says(_CRUSHES) and not each.says("instead|in place of|pins")
    ]
    for ability in (named or worded)[:1]:
        rows = _constricting(creature, ability)
        for row in rows:
            make_hold(row, OnHit.CONSTRICTS)
            squeeze = _squeeze(creature, ability, row)
            row["squeeze"] = None if squeeze == row["damage"] else squeeze
            creature.plays(ability)
        if not named:
            creature.draft.note(f"Its {capitalised(ability.name)} is played as constriction.")
        if re.search(r"\bplus\b", ability.brief):
            creature.in_part.add(ability.name)


def _constricting(creature: Creature, ability: Ability) -> Sequence[Json]:
    if named := creature.named_in(ability.brief):
        return named
    if creature.holding:
        first = sentences(ability.text)[0]
        return creature.named_in(first, creature.holding) or creature.holding
    if creature.rows and not creature.named_by(ability):
        return creature.guessed("holds", "tail|tentacle|coil")
    return _takers(creature, ability)


def _squeeze(creature: Creature, ability: Ability, row: Json) -> str | None:
    """Return a limb's figure in `2d8 or 1d6`, or in `tentacles 1d6+5 or claws 1d8+11`."""
    ways = [each for each in re.split(r"\bor\b|;", ability.brief) if dice_in(each)]
    own = [
        each
        for each in ways
        if creature.named_in(each, [row]) or str(dice_in(each)) == row["damage"]
    ]
    printed = (own or ways)[0] if ways else " ".join(sentences(ability.text)[:2])
    return next((harm["damage"] for harm in damage_in(printed, When.HIT)), None)
