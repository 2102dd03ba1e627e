"""Old-school monsters, from the packages osrlib and bfrpg-data."""

import json
import re
from collections.abc import Iterator
from urllib.parse import unquote
from zipfile import ZipFile

from py_rules.engine.fields import Json
from web.tools.bestiary.monster import Monster

# Basic Fantasy's core monsters are share-alike, so they stay out.
_FIELD_GUIDES = {"fg1": "Basic Fantasy Field Guide 1", "fg2": "Basic Fantasy Field Guide 2"}
_FIELD_GUIDE_LABELS = {
    "armor_class": "Armor Class",
    "hit_dice": "Hit Dice",
    "attacks": "No. of Attacks",
    "damage": "Damage",
    "movement": "Movement",
    "save_as": "Save As",
    "morale": "Morale",
    "xp": "XP",
}
_SAVES = ("death", "wands", "paralysis", "breath", "spells")


def essentials(wheel: ZipFile) -> Iterator[Monster]:
    listed = json.loads(wheel.read("osrlib/data/monsters.json"))["monsters"]
    listed.sort(key=lambda each: (each["name"].partition(" (")[0], each["hit_dice"]["count"]))
    for data in listed:
        family = " ".join(re.findall("[a-z]+", unquote(data["page"]).removesuffix(".md").lower()))
        # A bare number in a name is the Hit Dice of one of several sizes.
        name = re.sub(r"\((\d+)\)", r"(\1 HD)", data["name"]).removesuffix(" (Monster)")
        yield Monster(name, "\n".join(_lines(data)), family)


def _lines(data: Json) -> Iterator[str]:
    armor = (
        "No hit roll required" if data["ac"] is None else f"{data['ac']} [{data['ac_ascending']}]"
    )
    routines = (", ".join(map(_attack, each["attacks"])) for each in data["attacks"])
    pace, saves = data["movement"][0], data["saves"]["values"]
    yield f"{data['name'].partition(' (')[0]}\n\n{data['intro']}\n"
    yield f"Armour Class\t{armor}"
    yield f"Hit Dice\t{_hit_dice(data['hit_dice'])}"
    yield f"Attacks\t{' or '.join(routines) or 'None'}"
    yield f"THAC0\t{data['thac0']} [{data['attack_bonus']:+}]"
    yield f"Movement\t{pace['rate_feet']}' ({pace['encounter_rate_feet']}')"
    yield f"Saving Throws\t{' '.join(f'{each[0].upper()}{saves[each]}' for each in _SAVES)}"
    yield f"Morale\t{data['morale'] or 'Varies'}"
    yield f"XP\t{data['xp']}\n"
    # A remark that is headed Weapons names none.
    abilities = (each for each in data["abilities"] if each["name"] != "Weapons")
    yield from (f"{each['name']}: {each['prose']}" for each in abilities)


def _hit_dice(dice: Json) -> str:
    points = dice["fixed_hp"] or dice["average_hp"]
    if not dice["count"]:
        return f"{points}hp"
    count = "1/2" if dice["die"] == 4 else dice["count"]
    plus = f"{dice['modifier']:+}" if dice["modifier"] else ""
    return f"{count}{plus}" + (f" ({points}hp)" if points else "")


def _attack(attack: Json) -> str:
    damage = attack["damage"] or attack["fixed_damage"]
    damage = damage or next(iter(attack["fixed_damage_options"]), "")
    parts = (str(damage), *(each.replace("_", " ") for each in attack["effects"]))
    inside = " + ".join(filter(None, parts)) + (" or by weapon" if attack["by_weapon"] else "")
    return f"{attack['count']} x {attack['name']}" + (f" ({inside})" if inside else "")


def field_guides(wheel: ZipFile) -> Iterator[Monster]:
    for data in json.loads(wheel.read("bfrpg_data/data/bestiary.json"))["data"]:
        if source := _FIELD_GUIDES.get(data["provenance"]["book"]):
            stats = {key: (value or {}).get("raw", "") for key, value in data["stats"].items()}
            rows = (f"{label}:\t{stats[key]}" for key, label in _FIELD_GUIDE_LABELS.items())
            block = "\n".join((data["name"], *rows, *(f"\n{each}" for each in data["description"])))
            yield Monster(data["name"], block, source=source)
