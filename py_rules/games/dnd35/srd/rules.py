"""The rules in our words."""

from py_rules.engine.citations import Rule, Section
from py_rules.games.d20.base_rules import B5, BASE_GAME, CLIMBING, GRAPPLE_CHECKS
from py_rules.games.d20.effect_rules import CASTING, EFFECTS, GAUNTLETS, POWERFUL_BUILD, TRAITS
from py_rules.games.d20.maneuver_rules import FOOTING_AND_ITEMS
from py_rules.games.d20.monster_rules import MONSTERS_THAT_HOLD
from py_rules.games.d20.net_rules import ENTANGLING
from py_rules.games.dnd35.maneuver_rules import DISARMING, OTHER_MANEUVERS

# fmt: off
S1 = Rule("S1", "Attack of opportunity",
    "A grab takes the place of one melee attack. The target strikes first, and any damage "
    "ends the attempt.")
S2 = Rule("S2", "Grab", "Hit the target with a melee touch attack.")
S3 = Rule("S3", "Hold",
    "Win an opposed grapple check, and deal unarmed damage. Against a foe two or more sizes "
    "larger the check is always lost.",
    "Such a grab is refused at the outset; if the referee allows it, the check is rolled. "
    "The damage is nonlethal.")
S4 = Rule("S4", "Move in", "Step into the target's space to keep the hold, or else let go.")
J1 = Rule("J1", "Joining",
    "To join a grapple, pick one foe in it and win the opposed check. There is no attack of "
    "opportunity and no touch attack.",
    "S3 and S4 apply as usual, damage included.")
J2 = Rule("J2", "Room",
    "Four can grapple one foe. Anyone smaller than that foe counts as a half, one size larger "
    "as two, and larger still as four.")
G1 = Rule("G1", "Being in a grapple",
    "A grappler threatens nobody, cannot move as usual, and has no Dexterity bonus to AC "
    "against those outside.",
    "Nor can a grappler attack or grab anyone outside.")
G2 = Rule("G2", "What a grappler can do",
    "Only the actions below. One that takes an attack can be repeated in a full attack.",
    "Later attacks take their −5 steps on the check. Foes resist a check and allies do not, "
    "until their switch is flipped. In a melee, foes are those at the other end of a hold.")
A1 = Rule("A1", "Attack",
    "An attack at −4, with a fist, a natural weapon or a light one, and never with two "
    "weapons. It needs no check.")
A2 = Rule("A2", "Damage",
    "An attack and an opposed check deal unarmed damage plus Strength, nonlethal. For lethal "
    "damage the check is at −4, unless a monk makes it.")
A3 = Rule("A3", "Escape",
    "Beat everyone who holds on, with an attack and a grapple check or with a standard action "
    "and Escape Artist. You end up next to them.",
    "One roll is compared with each of theirs.")
A4 = Rule("A4", "Use the foe's weapon",
    "An attack and an opposed check give one attack at −4 with a light weapon that the foe "
    "holds.",
    "It stays in the foe's hand, and strikes with your own bonus and Strength.")
A5 = Rule("A5", "Move",
    "A standard action and a check against everyone drag the grapple at half speed. It is at "
    "+4 if you pin the only other.")
A6 = Rule("A6", "Draw a light weapon", "A move action and an opposed check.",
    "The check is against everyone who resists.")
A7 = Rule("A7", "Cast a spell",
    "It must take at most a standard action and need no gestures, and any component must be "
    "in hand. It is lost without a Concentration check, DC 20 plus its level.",
    "Nobody starts with a component in hand, and casting uses it up.")
A8 = Rule("A8", "Get a component", "A full-round action, with no check.")
A9 = Rule("A9", "Activate an item", "No check. A spell-completion item, such as a scroll, is out.",
    "It takes a standard action.")
P1 = Rule("P1", "Pin", "An attack and an opposed check pin a foe for 1 round.",
    "It lasts to the end of the pinner's next turn, so that P3 can be used, and it can be won "
    "again in that turn.")
P2 = Rule("P2", "Pinned",
    "You cannot move, but are not helpless. Your AC is as if Dexterity were 0, and 4 lower "
    "against all but the pinner, who may stop you from speaking.",
    "You can try P4, or a spell under A7. Silencing is a free switch, off at first.")
P3 = Rule("P3", "Pinning",
    "A pinner can deal damage, move, use the foe's weapon, or disarm the foe of a "
    "well-secured item, for which the foe has +4. A pinner cannot draw or use a weapon, get a "
    "component, escape, pin another or break a pin. Letting go is free and ends the grapple.",
    "Fists and natural weapons count as weapons here, but a rake does not. Letting go takes "
    "only the pinner out of a larger grapple. The secured item is taken bare-handed.")
P4 = Rule("P4", "Break a pin on yourself",
    "An attack and an opposed check, or a standard action and Escape Artist. You are still "
    "grappling.")
P5 = Rule("P5", "Break a pin on another", "An attack, and an opposed check against the pinner.",
    "You must be in that grapple.")
B6 = Rule("B6", "Unarmed damage",
    "1d2 if Small and 1d3 if Medium. A Medium monk has 1d6, then 1d8 from level 4, 1d10 from "
    "8, 2d6 from 12, 2d8 from 16 and 2d10 at 20.",
    "Other sizes follow the weapon steps: 1 if Tiny or less, then 1d4, 1d6, 1d8 and 2d6 from "
    "Large up. A monk's dice change with size as in E5.")
M1 = Rule("M1", "Improved grab",
    "A hit deals its damage and gives a free check to hold, with no touch attack or attack "
    "of opportunity. Unless the monster says otherwise, the foe must be smaller. Each later "
    "win deals that attack's damage again.",
    "The later wins are those to damage or to pin, and that damage replaces the unarmed. "
    "A monster's own size limit overrides that of S3.")
M2 = Rule("M2", "Holding at −20",
    "A monster with improved grab can take −20 on its checks, and not be grappled itself.",
    "It lasts until the monster lets go, which is free, is grabbed or pinned, or "
    "grapples another in full. Each limb holds one foe, and then attacks no other.")
M3 = Rule("M3", "Constrict", "A won check deals the listed damage, on top of any other.",
    "That is a check to hold, to damage or to pin.")
M4 = Rule("M4", "Rake",
    "A monster that begins its turn grappling has two more claw attacks, without the −4.",
    "They cost no action, and a monster may list more than two. A melee counts them only within "
    "a turn that the table has told of.")
M5 = Rule("M5", "No hold", "Swarms and incorporeal creatures neither grapple nor are grappled.")
HG1 = Rule("HG1", "Several victims", "",
    "Each limb's hold is separate, so a victim escapes or is let go alone. In a melee, a monster "
    "that is in a grapple only by its own limbs can seize another victim with a spare one. It "
    "then holds them all at −20.")
HG4 = Rule("HG4", "One natural weapon",
    "A grappler attacks with only one natural weapon, apart from its rake.",
    "That is one natural attack a turn, not counting any made before the grapple. A melee counts "
    "only within a turn that the table has told of.")
# fmt: on

REFERENCE = (
    Section("Starting a grapple", (S1, S2, S3, S4, J1, J2)),
    Section("In a grapple", (G1, G2, A1, A2, A3, A4, A5, A6, A7, A8, A9)),
    Section("Pins", (P1, P2, P3, P4, P5)),
    Section("Feats and monsters", (B5, B6, M1, M2, M3, M4, M5, HG1, HG4)),
    DISARMING,
    EFFECTS, TRAITS, POWERFUL_BUILD, CASTING, GAUNTLETS,
    *MONSTERS_THAT_HOLD,
    CLIMBING,
    OTHER_MANEUVERS,
    FOOTING_AND_ITEMS,
    GRAPPLE_CHECKS,
    ENTANGLING,
    BASE_GAME,
)  # fmt: skip
