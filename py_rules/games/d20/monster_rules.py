"""The rules for the monsters that hold, in D&D 3.5 and Pathfinder, in our words."""

from py_rules.engine.citations import Rule, Section
from py_rules.games.d20.turns.special_rules import SPECIAL_HOLDS

# fmt: off
HV1 = Rule("HV1", "Strands",
    "A strand that hits as a touch attack catches its victim with no check, and the monster can "
    "reel them in each round: in Pathfinder, by a combat maneuver check. The victim gets loose by "
    "severing it, or by any Strength or Escape Artist check that the monster lists.",
    "Nobody is grappled. Reeling in is free, once a turn for each victim, and a tongue or other "
    "limb that pulls does the same. A check to get loose "
    "is a standard action, and breaking a strand severs it. If the monster lists no way out, the "
    "check of HG7 serves.")
HV2 = Rule("HV2", "How a hold starts",
    "Some monsters grab only if two attacks hit. Some have an attack that needs a victim who is "
    "held already, such as tentacles that take over from a claw. Such an attack grabs nobody "
    "else.",
    "The two attacks are rolled together. Passing a victim to another limb is a move action with "
    "no roll, and keeps any pin.")
HV3 = Rule("HV3", "Limbs",
    "Each limb holds one victim, and constricts with its own dice or not at all. Some monsters "
    "are never grappled by their own holds.",
    "Those take no −20 for it. Under the streamlined rules they are in the grapple like anyone.")
HV4 = Rule("HV4", "The largest victim",
    "An attack may have a size limit of its own. A stomach, or a body that engulfs, has room for "
    "so many of the largest size that it takes.",
    "Four of one size take the room of one of the next, unless the monster says otherwise. A "
    "stomach with no listed room has no limit, and an engulfing body covers one of its own size.")
HG2 = Rule("HG2", "Severing",
    "A limb that has hit points of its own can be attacked: in 3.5 by a sunder, and in "
    "Pathfinder against its AC. At 0 hit points it lets go.",
    "The victim may try, with the usual penalty for a grappler. The AC is the monster's unless "
    "the limb has its own, which then counts in 3.5 too. In 3.5 the monster rolls that limb's "
    "attack, and a strand gives no attack of opportunity. A limb that any one cut severs needs "
    "a slashing weapon.")
HG6 = Rule("HG6", "Attaching",
    "A hit latches on with no check. The victim moves and acts freely, and carries the "
    "attacker, who counts as grappling and has no Dexterity bonus to AC.",
    "There is no size limit unless one is listed. Staying on takes no check, and letting go is "
    "free. A listed bonus for being attached replaces its usual one.")
HG7 = Rule("HG7", "Detaching",
    "In 3.5 an attached creature has to be pinned. In Pathfinder a grapple or Escape Artist "
    "check against its CMD removes it.",
    "The victim or anyone else may try. In 3.5 that is one attack and one opposed check, with no "
    "grab first. In Pathfinder it is a standard action.")
HG8 = Rule("HG8", "Blood drain and ability loss",
    "A blood drainer that is grappling takes Constitution as its turn ends. Lost Constitution "
    "costs hit points and Fortitude, and at 0 kills. At 0 Strength or Dexterity a victim is "
    "helpless. Pathfinder counts only every two points lost.",
    "A paralyzed or helpless victim cannot act, resists no check, and has Dexterity 0 and a "
    "further −4 to AC. Points stay lost until the referee restores them. A save that is not on "
    "the sheet is estimated from class or Hit Dice, and a Will save is asked of the table.")
HG9 = Rule("HG9", "Swallowing",
    "A monster that begins its turn with a victim in its mouth swallows them by a check, as for "
    "a pin, and deals its bite's damage. With fast swallow that is free, at any time. The victim "
    "must be smaller unless the monster says otherwise, and stays grappled. The monster does "
    "not. An escape leads only back to the mouth.",
    "The stomach does its damage as the monster's turn starts. A fast swallow is tried once a "
    "turn, and failing it costs nothing. A victim can only cut, struggle, or get at a weapon, "
    "an item or a spell.")
HG10 = Rule("HG10", "Cutting out",
    "A victim gets out by dealing the listed damage with a light slashing or piercing weapon. "
    "Unless it is listed, the AC inside is 10 plus half the natural armor, and in Pathfinder "
    "the damage is a tenth of full hit points. In 3.5 each victim cuts their own hole. In "
    "Pathfinder the monster cannot swallow again until it is healed.",
    "A grappler's attack penalty applies, a claw or bite will do, and the monster loses the hit "
    "points too. The tenth serves in 3.5 as well, and each cuts alone in Pathfinder too. Healed "
    "means at full hit points. The streamlined rules ask no opposed check first.")
HG12 = Rule("HG12", "Engulfing",
    "It takes a standard action, with no other attack, and reaches all whom the monster can "
    "cover. Each either makes an attack of opportunity and is engulfed, or tries a Reflex save "
    "to be pushed clear. Victims are grappled in 3.5, and in Pathfinder pinned and without air.",
    "After the first target, each further one in that turn is free. The usual escape frees a "
    "victim, and acid repeats as the monster's turn starts. A DC that is not listed is 10 plus "
    "half its Hit Dice and its Strength modifier.")
HG14 = Rule("HG14", "No air",
    "Breath lasts two rounds for each point of Constitution, and in Pathfinder a standard or "
    "full action uses up one more. Then each round takes a Constitution check, DC 10 and rising "
    "by 1. One who fails drops to 0 hit points, then to −1 in the next round, and then dies.",
    "Rounds are counted as the victim's turns start. Air ends it at once, and lost hit points "
    "stay lost.")
HG16 = Rule("HG16", "Adhesive",
    "A gluey monster's slam grapples with no check. Nobody escapes until the glue is gone: by "
    "strong alcohol, at the monster's wish, or 5 rounds after its death. A weapon that hits it "
    "sticks unless a Reflex save is made, and a Strength check pulls it free.",
    "The referee says when the glue is dissolved. The hold takes no check to keep. Pulling is a "
    "standard action, and a weapon can simply be picked up once the monster is down.")
HG17 = Rule("HG17", "Those who cannot be held",
    "No hold takes on one who has freedom of movement, and their escapes succeed. Swarms and "
    "incorporeal creatures neither hold nor are held.",
    "That goes for attaching, strands, glue, swallowing and engulfing too.")
HG5 = Rule("HG5", "Rake",
    "A monster has two free claw attacks, or as many as it lists, on a foe that it has grappled "
    "since its turn began.",
    "In Pathfinder they take the −2 for being grappled. Under the streamlined rules each needs "
    "the opposed check. A melee counts them only within a turn that the table has told of.")
# fmt: on

MONSTERS_THAT_HOLD = (
    Section(
        "Monsters that hold",
        (HV1, HV2, HV3, HV4, HG2, HG6, HG7, HG8, HG9, HG10, HG12, HG14, HG16, HG17),
        source="D&D 3.5 and Pathfinder",
    ),
    SPECIAL_HOLDS,
)
RAKING = Section("Raking", (HG5,), source="D&D 3.5 and Pathfinder")
