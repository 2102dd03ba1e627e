"""Monsters of our own, one for each kind of special hold. Each hits AC 10 on a roll of 2."""


def monster(name, size, *attacks, **changes):
    """Return a beast with no modifiers but its size, AC 14, touch AC 10 and 60 hit points."""
    scores = {"strength": 10, "dexterity": 10, "ascending_ac": 14, "touch_ac": 10}
    own = {"hit_dice": "6", "hit_points": 60, "base_attack": 4, "shape": "beast", "size": size}
    rows = [{"bonus": 8} | each for each in attacks]
    return {"name": name, "attacks": rows} | own | scores | changes


def harm(when, damage=None, **rest):
    return {"when": when} | ({"damage": damage} if damage else {}) | rest


def gulper(**swallow):
    stomach = [harm("holder-start", "1d6"), harm("holder-start", "2", damage_type="acid")]
    inside = {"attack": "bite", "cut_ac": 12, "cut_damage": 6, "harms": stomach} | swallow
    bite = {"name": "bite", "damage": "1d8", "hold": "grabs"}
    return monster("Gulper", "large", bite, swallow=inside)


def jelly(**changes):
    sting = harm("hit", condition="paralyzed", lasts="1d4 rounds", save="fortitude", save_dc=12)
    flow = {"name": "engulf", "damage": "0", "engulfs": True, "save": "reflex", "save_dc": 13}
    flow["harms"] = [harm("holder-start", "1d6", damage_type="acid"), sting]
    return monster("Jelly", "large", {"name": "slam", "damage": "1d6"}, flow | changes)


def tick(**changes):
    drain = harm("holder-end", "1d4", ability="constitution", leaves_at=4)
    touch = {"name": "touch", "damage": "0", "attaches": True, "hold_bonus": 5, "harms": [drain]}
    return monster("Tick", "tiny", touch | changes, dexterity=16, ascending_ac=15, touch_ac=15)


def angler(**changes):
    sap = harm("hit", "1d6", ability="strength", save="fortitude", save_dc=14)
    strand = {"name": "strand", "damage": "0", "tethers": True, "count": 2, "pull_ft": 10}
    ways_out = {"break_dc": 15, "escape_dc": 18, "limb_hit_points": 5, "regrows": True}
    return monster("Angler", "large", strand | ways_out | {"harms": [sap]} | changes)


def squid(**changes):
    arm = {"name": "arm", "damage": "1d4", "hold": "grabs"}
    tentacle = {"name": "tentacle", "damage": "1d6", "hold": "constricts", "squeeze": "1d10"}
    severing = {"count": 2, "limb_hit_points": 6, "sever_cost": 3}
    return monster("Squid", "large", arm | changes, tentacle | severing | changes)


def lure():
    slam = {"name": "slam", "damage": "1d8", "hold": "constricts", "adhesive_dc": 15}
    return monster("Lure", "large", slam)


def crab():
    numbing = harm("holder-start", condition="paralyzed", lasts="2 rounds", save_dc=12)
    feelers = {"name": "feelers", "damage": "0", "hold": "grabs", "needs_held": True}
    feelers["harms"] = [numbing, harm("holder-start", "1d8")]
    return monster("Crab", "large", {"name": "claw", "damage": "1d6", "hold": "grabs"}, feelers)


def heap(**changes):
    slam = {"name": "slam", "damage": "1d6", "hold": "constricts", "count": 2, "limbs": 1}
    smothers = {"starts": "two-hits", "riders": ["blinded", "no-air"]}
    return monster("Heap", "large", slam | smothers | changes)


def ghoul(when="holder-end"):
    drain = harm(when, "1d4", ability="constitution", needs_pin=True)
    return monster("Ghoul", "medium", {"name": "slam", "damage": "1d6", "harms": [drain]})


def cat(**changes):
    claw = {"name": "claw", "damage": "1d8", "hold": "grabs"}
    return monster("Cat", "large", claw, rake="1d6", rake_bonus=7, **changes)


def _attack(name, damage="1d4", **more):
    return {"name": name, "damage": damage, **more}


_ACID = [harm("holder-start", "1d4", damage_type="acid")]
_NUMBING = [harm("hit", condition="paralyzed", lasts="2 rounds")]

# These are written as 5e and old-school books would have them.
# fmt: off
FROG = monster("Frog", "huge", _attack("bite", hold="grabs", restrains=True), swallow={
    "attack": "bite", "needs_held": True, "riders": ["blinded"], "harms": _ACID,
    "spit_damage": 2, "spit_dc": 15})
GAPER = monster("Gaper", "huge", _attack("bite"), swallow={
    "starts": "high-roll", "natural_roll": 10, "margin": 2, "up_to": "large", "limbs": 1,
    "smaller": 2, "harms": [harm("holder-end", "1d4")]})
WORM = monster("Worm", "huge", _attack("bite"), swallow={
    "attack": "bite", "starts": "hit-and-save", "save": "dexterity", "save_dc": 18,
    "blocks_attack": True, "harms": [harm("victim-start", "1d4", leaves_at=4)]})
SLIME = monster("Slime", "large", _attack(
    "engulf", engulfs=True, starts="entering", save="dexterity", save_dc=17, half_on_save=True,
    escape_dc=12, escape_by="strength", rescue_dc=12, rescue_damage="1d4", up_to="large",
    smaller=4, restrains=True, riders=["no-air", "no-speech"], harms=_ACID))
MOUND = monster("Mound", "large", _attack(
    "slam", count=2, engulfs=True, starts="two-hits", riders=["blinded", "prone"],
    harms=[harm("holder-start", "1d4", save="constitution", save_dc=12)]))
SPIRE = monster("Spire", "large", _attack(
    "line", "0", hold="grabs", limbs=4, limb_hit_points=3, limb_ac=8, break_dc=10, regrows=True,
    pull_ft=20, riders=["weakened", "poisoned"], attack_penalty=1),
    _attack("sting", "0", needs_held=True, extra=True, save_dc=15, harms=_NUMBING))
SHROUD = monster("Shroud", "large", _attack(
    "fold", attaches=True, escape_dc=12, covers_with_advantage=True,
    riders=["blinded", "no-air", "shares-damage", "exposed"]))
TAR = monster("Tar", "medium", _attack(
    "glue", "0", hold="grabs", starts="touch", riders=["hard-to-escape"]),
    _attack("slam", hold="grabs", replaces_damage=True), immune=["prone", "restrained"])
BEAR = monster("Bear", "large", _attack(
    "paw", count=2, starts="two-hits", harms=[harm("hit", "1d4")]))
# fmt: on

HOLDERS = [
    *(FROG, GAPER, WORM, SLIME, MOUND, SPIRE, SHROUD, TAR, BEAR),
    *(gulper(), gulper(fast=True, riders=["no-air"], limbs=1), jelly(), tick(), angler()),
    *(squid(), squid(stays_free=True), lure(), crab(), heap(), ghoul(), ghoul("on-use")),
    cat(death_roll="1d8"),
]
