"""The rules in our words."""

from py_rules.engine.citations import Rule, Section
from py_rules.games.d20.base_rules import BASE_GAME, GRAPPLE_CHECKS
from py_rules.games.d20.effect_rules import EFFECTS, GAUNTLETS, POWERFUL_BUILD, TRAITS
from py_rules.games.d20.maneuver_rules import FOOTING_AND_ITEMS
from py_rules.games.d20.monster_rules import MONSTERS_THAT_HOLD, RAKING
from py_rules.games.d20.net_rules import ENTANGLING
from py_rules.games.dnd35.maneuver_rules import DISARMING, OTHER_MANEUVERS

# fmt: off
G1 = Rule("G1", "The grab",
    "Make a melee touch attack, after the target's attack of opportunity. If that deals any "
    "damage, the grab fails.")
G2 = Rule("G2", "The hold",
    "A grab is followed by a free opposed grapple check. Lose, and the grab is gone; win, and "
    "you are grappling in the foe's space.",
    "No foe is too large, and starting deals no damage, since the author mentions neither.")
G3 = Rule("G3", "Toward outsiders",
    "A grappler threatens nobody outside the grapple, and has no Dexterity bonus against "
    "them.")
G4 = Rule("G4", "Acting in a grapple",
    "Before any action, win a free opposed check against all the others in the grapple. Any "
    "of them may choose to lose.",
    "The action then works as usual, whatever the weapon, spell or item. One roll is compared "
    "with each resister's. Losing wastes the action. A move drags everyone at half speed. "
    "Foes resist and allies do not, until their switch is flipped. In a melee, foes are those "
    "at the other end of a hold.")
G5 = Rule("G5", "Full attacks", "Every attack of a full attack has its own check.",
    "Later attacks take their −5 steps on the check too. Natural attacks do not.")
G6 = Rule("G6", "Escape", "It takes an attack action, and no check but that of G4.")
G7 = Rule("G7", "Room",
    "Five of one size fit in a grapple, and anyone smaller than its largest member takes half "
    "a place.",
    "To join, grab and hold one member. That draws no attack of opportunity.")
P1 = Rule("P1", "Pin", "An attack action and an opposed check pin a foe for 1 round.",
    "The check is the one of G4, and the pin lapses when the pinner's next turn begins.")
P2 = Rule("P2", "Pinned",
    "The one thing left to try is breaking the pin, with an attack action and an opposed "
    "check.",
    "That too is the check of G4, and it does not end the grapple. A pin does not change AC.")
P3 = Rule("P3", "Pinning", "The pinner can still act, subject to G4, and can let up for free.")
H1 = Rule("H1", "Grabbing without holding",
    "One who only hangs on, as to a dragon, is the only one who counts as grappled: G3 "
    "applies, and they cannot move as usual.",
    "The touch attack is all that it takes, and neither needs the check of G4. The one "
    "grabbed is no outsider.")
H2 = Rule("H2", "Hanging on",
    "Every round the grabber lets go for free, or spends an attack action on an opposed "
    "check, either to hang on or to start a grapple.",
    "A lost check loses the grab. In a bout this comes before anything else in the turn, and in "
    "a melee it is a reminder.")
H3 = Rule("H3", "Being grabbed",
    "An attack action and an opposed check shake the grabber off. Otherwise they go wherever "
    "you do.")
O1 = Rule("O1", "Who rolls",
    "With flat checks the actor alone rolls, against 10 plus each resister's grapple "
    "modifier. Or the players can roll every die, at the same odds.",
    "A player resists on d20 plus their modifier, or defends on d20 plus AC less 10, and "
    "needs 12 plus the NPC's bonus: 11 would shift the odds. Of several resisters only the "
    "best rolls. Damage is rolled by whoever deals it.")
O2 = Rule("O2", "Size and flat checks",
    "A flat target can also include the resister's size modifier to AC.")
O3 = Rule("O3", "Verbal spells", "",
    "A reader wanted a middle way for wizards. With verbal_spells=free, a caster who is not "
    "pinned needs no check for a spell that has only a verbal component.")
B5 = Rule("B5", "Feats and monsters",
    "Improved Grapple gives +4 and draws no attack of opportunity. With improved grab, a hit "
    "on a smaller foe deals its damage and goes straight to the check.",
    "A constrictor squeezes when it starts or joins a grapple, and when it spends an attack "
    "to. To hold without being held is H1's job, so there is no −20 option. As in the "
    "base game, swarms and incorporeal creatures neither grab nor are grabbed.")
HG1 = Rule("HG1", "Several victims", "",
    "Each limb's hold is separate, so a victim escapes or is let go alone. A monster "
    "that is in a grapple only by its own limbs can seize another victim with a spare one. That "
    "attack needs the check of G4 as usual.")
# fmt: on

REFERENCE = (
    Section("Grappling", (G1, G2, G3, G4, G5, G6, G7)),
    Section("Pins", (P1, P2, P3)),
    Section("Grabbing without holding", (H1, H2, H3)),
    Section("Variants", (O1, O2, O3), source="the article's readers"),
    Section("Monsters with many limbs", (HG1,)),
    *MONSTERS_THAT_HOLD,
    RAKING,
    OTHER_MANEUVERS,
    DISARMING,
    FOOTING_AND_ITEMS,
    EFFECTS, TRAITS, POWERFUL_BUILD, GAUNTLETS,
    GRAPPLE_CHECKS,
    ENTANGLING,
    BASE_GAME,
    Section("Feats and monsters", (B5,), source="D&D 3.5"),
)  # fmt: skip
