"""A sheet's attacks and special holds, in plain words for the preview."""

from collections.abc import Iterator
from typing import Any

from py_rules.engine.fields import Field, Json
from py_rules.engine.prose import capitalised, listed, signed
from py_rules.sheets import attack_fields as fields
from py_rules.sheets.attack_fields import Rider, Start, When

_KINDS = {"attaches": "attaches", "tethers": "holds by a strand", "engulfs": "engulfs"}
_STARTS = {
    Start.TWO_HITS: "needs two hits",
    Start.ENTERING: "by moving over its victim",
    Start.TOUCH: "when it is touched",
    Start.AUTOMATIC: "with no roll",
}
_RIDERS = {
    Rider.BLINDED: "blinds",
    Rider.POISONED: "poisons",
    Rider.PRONE: "knocks prone",
    Rider.NO_AIR: "cuts off air",
    Rider.NO_SPEECH: "stops speech",
    Rider.WEAKENED: "gives disadvantage on Strength",
    Rider.HARD_TO_ESCAPE: "is escaped at disadvantage",
    Rider.SHARES_DAMAGE: "passes half of its wounds to the victim",
    Rider.EXPOSED: "attacks its victim with advantage",
}
_PHRASES: dict[Field[Any], str] = {
    fields.HALF_ON_SAVE: "half damage on a save",
    fields.NATURAL_ROLL: "on a natural {}",
    fields.MARGIN: "on a hit by {} or more",
    fields.REPLACES_DAMAGE: "in place of its damage",
    fields.NEEDS_HELD: "needs a held target",
    fields.IS_EXTRA: "on top of its other attacks",
    fields.SWALLOW_IS_FAST: "at any time, for free",
    fields.ADHESIVE_DC: "glue DC {}",
    fields.HOLD_BONUS: "grapples at {:+} while attached",
    fields.UP_TO: "up to {} size",
    fields.LIMBS: "holds {} at once",
    fields.SMALLER: "or {} of one size smaller",
    fields.REACH: "reach {} ft",
    fields.PULL: "pulls {} ft",
    fields.STAYS_FREE: "is not grappled by holding",
    fields.BLOCKS_ATTACK: "attacks nobody while it holds",
    fields.RESTRAINS: "restrains",
    fields.COVERS_WITH_ADVANTAGE: "covers the head only with advantage",
    fields.ATTACK_PENALTY: "each limb takes {} from the victim's attacks",
    fields.ESCAPE_DC: "escape DC {}",
    fields.ESCAPE_BY: "escaped only by {}",
    fields.BREAK_DC: "broken by Strength DC {}",
    fields.RESCUE_DC: "rescue DC {}",
    fields.RESCUE_DAMAGE: "a rescuer takes {}",
    fields.UNTIL_DEATH: "only death detaches it",
    fields.SEVER_DAMAGE: "a cut of {} severs it",
    fields.LIMB_AC: "limb AC {}",
    fields.LIMB_HIT_POINTS: "each limb has {} hp",
    fields.SEVER_COST: "a lost limb costs it {} hp",
    fields.REGROWS: "a lost limb is back next turn",
    fields.CUT_AC: "AC {} inside",
    fields.CUT_DAMAGE: "{} damage cuts a way out",
    fields.SPIT_DAMAGE: "{} damage from inside may make it spit",
    fields.SPIT_DC: "it saves against DC {}",
}


def attack_in_words(row: Json) -> str:
    count = f"{row['count']} \N{MULTIPLICATION SIGN} " if "count" in row else ""
    bonus = f" {signed(row['bonus'])}" if "bonus" in row else ""
    damage = _damage(row) if row["damage"] != "0" else "no damage"
    parts = [damage, *_start(row), *_hold(row), *_details(row)]
    return f"{count}{row['name']}{bonus} ({', '.join(parts)})"


def swallow_in_words(row: Json) -> str:
    parts = [f"with its {row['attack']}"] if "attack" in row else []
    if "damage" in row:
        parts.append(f"for {row['damage']}")
    return ", ".join([*parts, *_start(row), *_details(row)]) or "yes"


def _start(row: Json) -> Iterator[str]:
    if row.get("starts") in _STARTS:
        yield _STARTS[row["starts"]]
    if "save_dc" in row:
        yield _save(row)


def _hold(row: Json) -> Iterator[str]:
    kinds = [words for name, words in _KINDS.items() if row.get(name)]
    yield from kinds
    if row.get("hold") == "constricts":
        yield f"constricts for {row['squeeze']}" if "squeeze" in row else "constricts"
    elif row.get("hold") == "grabs" and not kinds:
        yield "grabs"
    if row.get("trips"):
        yield f"trips at {signed(row['trip_bonus'])}" if "trip_bonus" in row else "trips"


def _details(row: Json) -> Iterator[str]:
    for field, phrase in _PHRASES.items():
        if row.get(field.name, False) is not False:
            yield phrase.format(row[field.name])
    yield from (_RIDERS[each] for each in row.get("riders", ()))
    yield from map(_harm, row.get("harms", ()))


def _harm(harm: Json) -> str:
    effects = [_damage(harm)] if "damage" in harm else []
    if "condition" in harm:
        lasts = f" for {harm['lasts']}" if "lasts" in harm else ""
        effects.append(harm["condition"] + lasts)
    words = f"{listed(effects)} {dict(fields.HARM_WHEN.choices)[harm['when']]}"
    if harm["when"] == When.HIT and "damage" in harm:
        words = f"plus {words}"
    if "save_dc" in harm:
        words += f" unless a {_save(harm)} is made"
    if harm.get("half_on_save"):
        words += " for half"
    if harm.get("needs_pin"):
        words += " if it pins"
    if "leaves_at" in harm:
        words += f" until it has taken {harm['leaves_at']}"
    return words


def _damage(row: Json) -> str:
    kind = capitalised(row.get("ability", "")) or row.get("damage_type", "")
    return f"{row['damage']} {kind}".strip()


def _save(row: Json) -> str:
    return f"{capitalised(row.get('save', 'strength'))} save DC {row['save_dc']}"
