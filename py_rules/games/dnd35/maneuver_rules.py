"""Trips, bull rushes, overruns, sunders and disarms in D&D 3.5, in our words."""

from py_rules.engine.citations import Rule, Section

CONTEST = ("contest", "Trip, bull rush and overrun checks")
"""The name and label under which the referee gives modifiers to a contest."""

# fmt: off
T1 = Rule("T1", "Contests",
    "Both sides roll d20 and add an ability modifier, which for the attacker is Strength, and "
    "the size modifier for grappling. A defender has +4 for more than two legs, or for being "
    "stable like a dwarf. Ties are settled as in a grapple. You cannot trip, bull rush or "
    "overrun a foe two or more sizes larger. The incorporeal take no part, and a swarm cannot "
    "be tripped or pushed.",
    "A natural 1 or 20 means nothing here. Damage from an attack of opportunity stops none of "
    "these maneuvers, unless it fells you. A rush also stops if you are tripped. "
    "The streamlined rules play them the same way, after "
    "the usual check if you are in a grapple; their option for checks does not change them.")
T2 = Rule("T2", "Trip",
    "It takes the place of a melee attack, and provokes. Make an unarmed touch attack. Then win "
    "a contest against the foe's Strength or Dexterity, whichever is better, and they fall prone.")
T3 = Rule("T3", "Tripped in return",
    "If you lose the contest, the foe can try to trip you at once.",
    "That is a contest alone, with no touch attack, attack of opportunity or reply. Size, your "
    "stability and their Improved Trip all count. It risks nothing, so a foe who can always tries.")
T4 = Rule("T4", "Tripping weapons",
    "Flails, the gnome hooked hammer, guisarme, halberd, kama, scythe, sickle, spiked chain and "
    "whip can make the touch attack. Only the whip then provokes. If you are tripped in return, "
    "you can drop the weapon and stay up.",
    "One that is in your hand is always used.")
T5 = Rule("T5", "Monsters that trip",
    "A hit with the tripping attack brings a free contest, with no touch attack, attack of "
    "opportunity or trip in return. A printed modifier for it includes everything.",
    "The monster's Trip button plays the contest alone, for a hit that was rolled at the table.")
T6 = Rule("T6", "Bull rush",
    "It is a standard action or the end of a charge, and provokes from all who threaten you. Win "
    "a contest against Strength to push the foe 5 ft straight back. If you follow, each full 5 "
    "points that you won by adds 5 ft, as far as you can move. Lose, and you go back 5 ft, "
    "falling prone if that space is taken.",
    "Tussle tells the distance. The referee moves the figures, stops them at an obstacle, ends "
    "any hold that the push breaks, and marks a fall into a taken space.")
T7 = Rule("T7", "Bystanders to a bull rush",
    "Either of the two who moves provokes from others. Each such attack has a 25% chance of "
    "going at the wrong one.",
    "A bout offers the attack to each armed bystander. A melee asks nobody: it is on their "
    "menus until the rusher's next turn, or the next bull rush.")
T8 = Rule("T8", "Overrun",
    "Once a round, as a standard action during a move, you can try to go through a foe. It "
    "provokes. If they step aside, you have not spent the action. If they block, win a contest "
    "as for a trip to floor them and move on. Lose, and you go back as from a bull rush, and "
    "they can try to trip you, counting only abilities and size.",
    "The table counts the move itself.")
T9 = Rule("T9", "Sunder",
    "It takes the place of a melee attack with a slashing or bludgeoning weapon, and provokes. "
    "To strike a held weapon or shield, win opposed attack rolls: +4 for a two-handed weapon, −4 "
    "for a light one, and +4 for each size to the larger fighter. Then deal your damage to it. "
    "It works as well as ever until it is destroyed, at 0 hit points.",
    "Ties and natural rolls are as in a contest. A shield counts as one-handed. Natural attacks "
    "that do not only pierce will serve, and so will fists that are trained to kill.")
T10 = Rule("T10", "Sundering what is carried",
    "Anything else has AC 10, plus its size modifier and the bearer's Dexterity modifier. Armor "
    "that is worn cannot be sundered.",
    "A sheathed weapon is two sizes smaller than its owner if light, and one if one-handed. For "
    "any other thing you give the size, and the referee applies the damage.")
T11 = Rule("T11", "The Improved feats",
    "Improved Trip, Bull Rush, Overrun and Sunder each give +4 on your roll. Against Improved "
    "Overrun the foe cannot step aside, and against the others they get no attack of "
    "opportunity. With Improved Trip, flooring a foe in melee gives the attack back, to use on "
    "them at once.")
T12 = Rule("T12", "What attack modifiers reach", "",
    "They count on touch attacks, disarms and sunders. They do not count on contests or grapple "
    "checks.")
D1 = Rule("D1", "Disarm",
    "It takes the place of a melee attack and provokes an attack of opportunity, whose damage "
    "ends it. Then both make attack rolls, and the higher wins.",
    "Ties go as in B1, and a natural 1 or 20 means nothing. The streamlined rules play it the "
    "same way, after the usual check if you are in a grapple.")
D2 = Rule("D2", "Leverage",
    "A two-handed weapon gives +4, and a light one or none −4. The larger fighter has +4 for "
    "each size. The defender has −4 if the item is no melee weapon.")
D3 = Rule("D3", "The result",
    "The item falls in the defender's space, or an unarmed attacker takes it. If a weapon is "
    "kept, the defender can try once to disarm the attacker, free and without provoking.",
    "Only the main weapon is followed into the taker's hand, and only a humanoid takes it. "
    "A defender who is in a grapple gets no try in return.")
D4 = Rule("D4", "Improved Disarm", "+4, no attack of opportunity, and no try in return.")
D5 = Rule("D5", "Gear",
    "A locked gauntlet gives the defender +10, and a spiked one cannot be taken. Something "
    "loosely worn gives the attacker +4. Flails, nunchaku, ranseurs, spiked chains and whips "
    "disarm at +2, and a sai at +4.",
    "A weapon's bonus also counts against the try in return.")
# fmt: on

OTHER_MANEUVERS = Section(
    "Trip, bull rush, overrun and sunder",
    (T1, T2, T3, T4, T5, T6, T7, T8, T9, T10, T11, T12),
    source="D&D 3.5",
)
DISARMING = Section("Disarming", (D1, D2, D3, D4, D5), source="D&D 3.5")
