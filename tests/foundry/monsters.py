"""The monsters that hold, and their victims, as 5e and Pathfinder actors of our own writing."""

from tests.actors.examples import actor, dnd5e_ranger, item, nested, pf1_strangler


def _natural(name, dice, text):
    number, sides = dice
    values = {"type.value": "natural", "damage.base": {"number": number, "denomination": sides}}
    attack = {"activities.one.type": "attack", "description.value": f"<p>{text}</p>"}
    return item(name, "weapon", values | attack)


def _fifth_npc(name, *items, hp, strength, size):
    values = {
        "attributes.hp": {"value": hp, "max": hp}, "attributes.ac": {"calc": "natural", "flat": 11},
        "abilities.str.value": strength, "abilities.dex.value": 10, "abilities.con.value": 10,
        "traits.size": size, "details.cr": 1,
    }  # fmt: skip
    return actor(name, "npc", values, *items)


def fifth_hero(name, changes=None):
    """Athletics is +8, and a hand is free."""
    hero = dnd5e_ranger(changes) | {"name": name}
    hero["items"].pop()
    return hero


_GULP = (
    "<p>It makes one bite attack against a Medium or smaller target that it is grappling. On a "
    "hit, the target is swallowed, and is blinded and restrained in there. The target takes 2d6 "
    "acid damage at the start of each of the toad's turns. If the toad dies, the target comes out "
    "prone.</p>"
)
_JAWS = "The target is grappled (escape DC 23), and is restrained meanwhile."
TOAD = _fifth_npc(
    "Toad",
    _natural("Bite", (1, 10), _JAWS),
    item("Swallow", "feat", {"description.value": _GULP}),
    hp=39, strength=15, size="lg",
)  # fmt: skip
FIFTH_CULTIST = _fifth_npc("Cultist", hp=9, strength=10, size="med")
_ARMS = (
    "The target is grappled (escape DC 18). The kraken has ten tentacles, each of which can "
    "grapple one target. Each tentacle can be attacked (AC 12; 5 hit points)."
)
FIFTH_KRAKEN = _fifth_npc(
    "Kraken", _natural("Tentacle", (3, 6), _ARMS), hp=200, strength=26, size="grg"
)


def pathfinder_hero(name):
    """CMB is +9 and CMD 21, with a club in hand."""
    hero = pf1_strangler({"traits.size": "med"}) | {"name": name, "type": "character"}
    hero["items"] = [
        item("Fighter", "class", {"subType": "base", "level": 3, "bab": "high"}),
        *(each for each in hero["items"] if each["name"] == "Club"),
    ]
    return hero


def pathfinder_kraken():
    kraken = pf1_strangler({"traits.size": "grg"}) | {"name": "Kraken"}
    kraken["items"] = [e for e in kraken["items"] if e["name"] in {"Aberration", "Tentacle"}]
    kraken["items"][1]["system"]["actions"][0] |= nested(
        {"extraAttacks.manual": [{"formula": "0"}] * 7}
    )
    text = "<p>A foe can sunder a tentacle. Each tentacle has 5 hit points.</p>"
    kraken["items"].append(
        item("Tentacles", "attack", {"subType": "ability", "description.value": text})
    )
    return kraken
