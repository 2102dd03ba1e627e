"""The fights that the benchmarks time."""

from itertools import count
from random import Random

from py_rules import Bout, Melee
from py_rules.bestiary import monsters
from py_rules.games.registry import RULESETS
from py_rules.melee.grappling import GrapplingRuleset

HERO = {"class": "fighter", "level": 6, "hit_points": 45, "strength": 16, "weapon": "longsword"}
HEROES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")
MONSTERS = {
    "adnd-revised": ("Loup", "Octopus, Giant"),
    "adnd-classic": ("Dryad", "Wight"),
    "d20-streamlined": ("Lizardfolk", "Roper"),
    "d20-srd": ("Lizardfolk", "Kraken"),
    "pathfinder-1e": ("Behir", "Wyvern", "Marilith"),
    "dnd-5e": ("Behir", "Purple Worm"),
    "any-game": ("Behir",),
    "disarm": ("Veteran (1 HD)",),
}
"""Those of each bestiary whose odds are among the slowest, and some that are well known."""


def melees_of_twelve():
    """Yield a title, a melee, and who is to act on whom."""
    for name, wanted in MONSTERS.items():
        sheets = {each.sheet["name"]: each.sheet for each in monsters(name, {})}
        for monster in wanted:
            party = [HERO | {"name": each} for each in HEROES]
            mob = [sheets[monster], *(HERO | {"name": f"Thug {n}"} for n in range(1, 6))]
            melee = Melee(name, [party, mob])
            if melee.maneuvers(monster, "Ann"):
                yield f"{name}: {monster} on a fighter", melee, monster, "Ann"
            yield f"{name}: a fighter on {monster}", melee, "Ann", monster
            if isinstance(RULESETS[name], GrapplingRuleset):
                melee.rule("record-hold", holder=monster, target="Ann")
                yield f"{name}: {monster}, holding", melee, monster, "Ann"


def _side(prefix, size):
    soldier = {"class": "fighter", "level": 3, "weapon": "dagger"}
    return [
        soldier | {"name": f"{prefix} {n + 1}", "hit_points": 20 + n % 5, "strength": 12 + n % 6}
        for n in range(size)
    ]


def crowd(ruleset, size, **options):
    return Bout(ruleset, _side("Guard", size), _side("Raider", size), options=options)


def crowd_in_a_hold(ruleset, size, **options):
    """Play a bout on until somebody has a hold and a choice is due. In a heap, all are in it."""
    is_heap = ruleset == "adnd-revised" and not options
    for seed in count():
        bout, rng = crowd(ruleset, size, **options), Random(seed)
        while bout.question:
            asked = bout.view()["questions"][0]
            if asked["kind"] == "dice":
                bout.roll(rng=rng)
                continue
            legal = [each for each in asked["options"] if not each["refusal"]]
            if len(bout.holds) > is_heap and any(each["target"] for each in legal):
                return bout
            wanted = (each for each in legal if each["id"] in {"grab", "no-damage", "end-turn"})
            option = next(wanted, legal[0])
            bout.choose(option["id"], by=asked["fighter"], target=option["target"])
    raise AssertionError


def crowds_in_a_hold(size):
    for name, ruleset in RULESETS.items():
        if ruleset.most_per_side >= size:
            yield name, crowd_in_a_hold(name, size)
    yield "adnd-revised, a brawl", crowd_in_a_hold("adnd-revised", size, grapples="several")
