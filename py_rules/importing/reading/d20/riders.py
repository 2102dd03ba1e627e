"""What comes with a hold or a hit: blood drain, strangling, trips, rakes and death rolls."""

import re

from py_rules.engine.fields import Json
from py_rules.importing.reading.attack_rows import COUNT, count_of
from py_rules.importing.reading.blows import dice_in
from py_rules.importing.reading.d20.creature import Ability, Creature, add_harms
from py_rules.importing.reading.d20.phrases import damage_in, number_in, save_in
from py_rules.importing.reading.printed import sentences
from py_rules.sheets import sheet
from py_rules.sheets.attack_fields import Rider, When

_DRINKS = r"\b(?:drain|suck|siphon|drink)\w*\b[^.]{0,30}\bblood\b"
_WHILE_HOLDING = r"grappl|grabb|attach|\bpin|\bhold|\bheld|grasp|latch"
_USUAL_DRAIN = {"damage": "1d4", "ability": "constitution", "needs_pin": True}
_STOPS = {
    Rider.NO_SPEECH: r"can(?:not|'t) (?:breathe or )?speak|unable to speak",
    Rider.NO_AIR: r"can(?:not|'t) (?:speak or )?breathe|must hold (?:its|their) breath",
}
_SIGNED = r"(?<![\dd])([+-]\d{1,2})"


def read_blood_drain(creature: Creature) -> None:
    for ability in creature.listed:
        if not (ability.is_called("blood drain|drain blood") or ability.says(_DRINKS)):
            continue
        if ability.name in creature.played or (ability.text and not ability.says(_WHILE_HOLDING)):
            continue
        # On an attack that takes no hold, the drain falls on anyone whom the creature grapples.
        rows = creature.named_in(ability.text, creature.holding) or creature.holding
        rows = rows or creature.rows[:1]
        if not (rows and (harms := _drained(creature, ability))):
            continue
        for row in rows:
            row["damage"] = row["damage"] or "0"
            add_harms(row, harms)
            creature.plays(ability)


def _drained(creature: Creature, ability: Ability) -> list[Json]:
    starts = ability.says(r"(?:begins|starts) its turn|(?:start|beginning) of (?:its|each)")
    when = When.HOLDER_START if starts else When.HOLDER_END
    if not ability.words and not creature.holding:
        creature.draft.note(
            "No figures are printed for its blood drain. A vampire's are used: "
            "1d4 Constitution each round, from a pinned foe."
        )
        return [{"when": when.value} | _USUAL_DRAIN]
    said = [ability.brief, *sentences(ability.text)]
    lost = ([harm for harm in damage_in(each, when) if "ability" in harm] for each in said)
    harms = next(filter(None, lost), [])
    more = save_in(ability.words) | {
        "needs_pin": bool(ability.says(r"\bpin(?:s|ned)?\b") and not ability.says("grappled or"))
        or None,
        "leaves_at": number_in(r"\b(?:once|after|when)\b[^.]{0,40}? (\d{1,2}) points", ability.text)
        if ability.says("detach|lets go|drops off|releases")
        else None,
    }
    return [harm | more for harm in harms]


def read_strangling(creature: Creature) -> None:
    for ability in creature.listed:
        said = " ".join(each for each in sentences(ability.text) if re.search(_WHILE_HOLDING, each))
        riders = [rider.value for rider, words in _STOPS.items() if re.search(words, said)]
        if ability.is_called("strangle") and not ability.text:
            riders = [Rider.NO_SPEECH.value]
        if not riders or ability.says(r"swallow|engulf|\bpin"):
            continue
        for row in creature.holding:
            row["riders"] = list(dict.fromkeys([*row.get("riders", ()), *riders]))
            creature.plays(ability)
        if ability.says(r"\bhalf\b"):
            creature.in_part.add(ability.name)


def read_trip(creature: Creature) -> None:
    for ability in creature.abilities:
        marked = [row for row in creature.rows if row["trips"]]
        if not (ability.is_called("trip") and creature.rows and (ability.is_listed or marked)):
            continue
        bonus = number_in(
            rf"{_SIGNED} (?:check )?modifier|\({_SIGNED}(?: bonus)?\)|^{_SIGNED}$", ability.words
        )
        for row in marked or creature.named_by(ability) or creature.guessed("trips", "bite"):
            row |= {"trips": True, "trip_bonus": bonus}
        creature.plays(ability)


def read_rake(creature: Creature) -> None:
    for ability in creature.called("rakes?"):
        dice, described = dice_in(ability.words), dice_in(ability.text)
        if not dice:
            creature.draft.note("Its rake is left out: no damage is given for it.")
            continue
        # A description with other dice is that of another creature in the same table.
        words = ability.words if described in {None, dice} else ability.brief
        count = re.search(rf"\b({COUNT}) (?:claw|talon|rake)s", words.lower(), re.ASCII)
        creature.draft.put(sheet.RAKE, str(dice))
        creature.draft.put(sheet.RAKE_BONUS, number_in(rf"{_SIGNED}(?: melee|[,;]| \()", words))
        if count and count_of(count[1]) != 2:
            creature.draft.put(sheet.RAKE_COUNT, count_of(count[1]))
        creature.plays(ability)


def read_death_roll(creature: Creature) -> None:
    for ability in creature.called("death roll"):
        bites = creature.named_in("bite") if ability.says("bite damage") else []
        dice = dice_in(ability.words) or next((row["damage"] for row in bites), None)
        if dice and creature.draft.put(sheet.DEATH_ROLL, str(dice)):
            creature.plays(ability)


def read_free_movement(creature: Creature) -> None:
    for ability in creature.abilities:
        if ability.is_called("freedom of movement") and not ability.says(r"/day|per day|rounds"):
            creature.draft.put(sheet.EFFECTS, ["freedom-of-movement"], ability.name)
            creature.plays(ability)
