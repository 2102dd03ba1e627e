"""The rules in our words. The page cites these, and the reference page is made from them."""

from py_rules.engine.citations import Rule, Section
from py_rules.games.adnd import disarm_rules
from py_rules.games.adnd.base_rules import BASE_GAME

# fmt: off
S1 = Rule("S1", "Initiative",
    "Only a fighter who won initiative can reach for a hold, and doing so puts them behind "
    "the target.",
    "The attacker is taken to have won it until the referee says otherwise.")
S2 = Rule("S2", "Without initiative",
    "Initiative does not matter if the target is hindered (entangled, out of its element, or "
    "held to half speed by the ground), when joining, or once a net, whip, lasso, garrote, "
    "jaws, coils or tentacles have hit.")
S3 = Rule("S3", "A free hand", "Grabbing takes one empty hand.",
    "A grabbing weapon or natural attack serves instead. A two-handed weapon fills both "
    "hands, and dropping a weapon costs nothing.")
S4 = Rule("S4", "Weight limit",
    "The target can be at most 16 times the attacker's weight. Anything heavier is a clinch, "
    "whose rules are not available. No target is too light.",
    "HC1 to HC4 stand in for the clinch.")
S5 = Rule("S5", "The grab",
    "Roll to hit AC 10, adjusted for the target's Dexterity and protective magic but not for "
    "armor, shield or bracers. Strength to hit helps characters, and not monsters.",
    "Poor Dexterity can take this AC past 10. A grabbing weapon or natural attack must hit "
    "the whole AC, and deals its normal damage.")
S6 = Rule("S6", "The attacker's opening",
    "A contest follows the hit straight away, with the attacker trying for grappling damage, "
    "a move or a takedown.")
S7 = Rule("S7", "The defender's opening",
    "The defender tries to escape. One who is not surprised and accepts the grapple can "
    "retrieve, defend, move or try a takedown instead.")
S8 = Rule("S8", "The first escape",
    "If it works, there never was a grapple. In any other case the two are now grappling.",
    "When it works, the attacker's action is lost.")
S9 = Rule("S9", "In a grapple",
    "A grappler is limited to the listed actions, and has a Dexterity bonus to AC only "
    "against the opponent in the grapple.")
C1 = Rule("C1", "The roll",
    "After choosing in secret, each side rolls d20 and subtracts its unmodified roll to hit "
    "AC 10.")
C2 = Rule("C2", "Weight",
    "The lighter side takes −2, or −4 if outweighed 2 to 1, −6 at 4 to 1, −8 at 8 to 1 and "
    "−10 at 16 to 1.")
C3 = Rule("C3", "The stronger side", "The weaker side takes −3.",
    "Percentile Strength is compared too.")
C4 = Rule("C4", "Strength", "The roller adds their Strength adjustment to damage.")
C5 = Rule("C5", "Built for grappling", "Coils, tentacles or suckers give +4.")
C6 = Rule("C6", "Too large",
    "A creature that can use only part of its body on so small a foe takes −6.",
    "This is a switch on the sheet, which starts on for gargantuan creatures.")
C7 = Rule("C7", "Pins and rings",
    "Being pinned is −4 and maintaining a pin is +4. A ring of free action gives +8 to escape "
    "a pin or a grapple.")
C8 = Rule("C8", "Opposed reading", "",
    "By default an action fails only when the other total is more than 5 higher. This lets "
    "the holder's skill count: a 1st-level fighter gets away from a 17th-level one 11% of the "
    "time, where the independent reading gives 55%.")
C9 = Rule("C9", "Independent reading", "",
    "With the option contest=independent, an action needs only a total of 0 or more.")
C10 = Rule("C10", "Margin and winning", "",
    "The margin is one's own total less the other side's. To win is to succeed with a margin "
    "that is not negative.")
C11 = Rule("C11", "Clashing successes", "",
    "Everything in a round happens together, with damage dealt before anyone leaves. If a pin "
    "meets an escape or a throw, or a throw meets a throw, only the higher total takes "
    "effect; level totals cancel both.")
A1 = Rule("A1", "Grappling damage",
    "Deals 1d2 plus half the Strength damage adjustment, or 1d3 plus all of it for an armored "
    "grappler on an unarmored one. A slam, claw or bite can be dealt in its place.",
    "Halves round toward zero, and damage is never under 1. Only worn armor makes a fighter "
    "armored; hide does not.")
A2 = Rule("A2", "Light weapon",
    "Attack once, with one hand that the referee has not declared pinned. The readied weapon "
    "can be 2 ft long and need 1 ft of space; a fist or a hammer also qualifies. The limits "
    "are 3 ft and 2 ft against a foe over 3 times your size, and none over 4 times.",
    "Size means height or length. The attack must still hit. A bare fist deals 1d2, and a "
    "mailed one or a gauntlet 1d3. Over 4 times, even a two-handed weapon will do, if neither "
    "arm is pinned.")
A3 = Rule("A3", "Striking a pinned foe",
    "The foe's armor is worth 4 points less, down to AC 10, and its shield, Dexterity, speed "
    "and small size give no bonus.",
    "Hide and bracers count as armor here.")
A4 = Rule("A4", "Retrieve",
    "Take up something sheathed or within reach, but not something packed away. A pickpocket "
    "can go for what the foe has ready, in hand or sheathed.",
    "Snatching needs the pick pockets roll as well as the contest. With full hands, the "
    "weapon is dropped to make room.")
A5 = Rule("A5", "Defend",
    "Cancels the foe's grappling damage, move, takedown or throw, and puts its other attacks "
    "at −5. A constrictor whose own action failed must then hit again before it can squeeze.",
    "In a group it cancels what is aimed at the defender, and any foe's move.")
A6 = Rule("A6", "Pin",
    "Open only to the winner of the previous contest. A pinned fighter is limited to "
    "defending and breaking the pin. Two who pin each other at once both fail.",
    "The pin stays until it is broken or released, or the grapple ends. A fighter holds one "
    "pin at a time, and loses it on being pinned.")
A7 = Rule("A7", "Maintain pin",
    "The pinner takes +4 and does no more than hold on and, if able, constrict. A successful "
    "escape breaks the pin all the same.")
A8 = Rule("A8", "Break the pin",
    "The pin ends and the grapple goes on. A maintained pin's damage comes first, and a "
    "victim felled by it stays pinned.")
A9 = Rule("A9", "Escape", "The grapple is over, though the foe can grab again next round.")
A10 = Rule("A10", "Escape Artist",
    "For either escape, the skill can be rolled instead of the contest, at +40% with a ring "
    "of free action.",
    "It is a d100. The other side's lone roll needs 0 or more, and is its own margin.")
A11 = Rule("A11", "Move",
    "Shift the grapple by half your height, by all of it on a margin over 5, or as far as you "
    "could carry the foe on 10 or more. You must be able to move where you are. Moves made "
    "together are summed as vectors.",
    "We estimate the carry at a round's move, 120 ft for most, and at a quarter of that for a "
    "foe over 35 lb plus the Strength allowance. The referee can change it. A foe over 150 lb "
    "plus the allowance cannot be carried, and moves your height.")
A12 = Rule("A12", "Throw",
    "A foe that you can lift is thrown clear, up to arm's length plus your Strength damage "
    "adjustment in feet, doubled if it is no more than your ordinary load. It takes grappling "
    "damage, falling damage if thrown over 10 ft onto something hard, and the damage of any "
    "hazard. An exacting throw must hit AC 7, at medium range past 1\" and long past 2\".",
    "Lifting uses the overhead lift. The ordinary load is 35 lb plus the Strength allowance, "
    "an arm is 0.4 of the height, and 1\" is 10 ft. A fall is 1d6 for each full 10 ft. An "
    "exacting throw that misses avoids only the hazard. The foe lands prone.")
A13 = Rule("A13", "Takedown",
    "Both fighters end up prone, and a foe whose action failed takes grappling damage.")
A14 = Rule("A14", "Disarm",
    "Disarming is an action, but the author's rule for it is not available.",
    "We use rules D1 to F7 with the AD&D tables, after the contest. A defence puts the attack "
    "at −5. A knocked-away weapon is out of reach; one on a lanyard can be retrieved, "
    "and until then that hand can grapple but not punch. A locked weapon cannot be dropped or "
    "snatched.")
A15 = Rule("A15", "Activate item",
    "Use a magic item that is in your hand and works on a phrase or a simple gesture.")
J1 = Rule("J1", "Joining", "A fighter can join either side without spending initiative.",
    "No roll is made. Allies named at set-up join as soon as the grapple forms, and so does "
    "anyone who asks to join before its opening contest.")
J2 = Rule("J2", "The principal", "The strongest on a side rolls for it, with +1 if helped.",
    "Each ally gives +1. Among equals the better attacker rolls, and then the heavier.")
J3 = Rule("J3", "A side's weight", "The members' weights are added together.")
J4 = Rule("J4", "One roll a side",
    "Each member has an action, and the side's one roll decides all of them.",
    "Every action has a target. A pin belongs to a member and a win to the side. Only the "
    "principal's pin or ring affects the roll. An escape or a throw takes one fighter out, "
    "and a pin fails if its maker is pinned in the same round.")
J5 = Rule("J5", "Crowding",
    "There is room for about three man-sized grapplers on a man-sized foe, as the referee "
    "sees fit.",
    "Later joiners add no weight and no +1 unless the referee allows it. Each size step "
    "doubles the room that a body takes or offers.")
J6 = Rule("J6", "Too light to join",
    "A fighter cannot join against a foe of 16 times their own weight or more, however heavy "
    "their side is.",
    "Against several foes, one that is light enough will do.")
M1 = Rule("M1", "Dangerous to touch",
    "A spined, burning, corrosive or draining creature hits all who grapple it every round, "
    "with no roll and on top of its action.",
    "It harms foes only, starting with the round in which the grapple forms.")
M2 = Rule("M2", "Constricting attacks",
    "Every hit by coils, a garrote or a similar attack begins a grapple.",
    "The opening contest still follows, so the victim has the first escape.")
M3 = Rule("M3", "Constriction",
    "A constrictor has no grappling damage action. Any success of its own other than an "
    "escape deals its damage, unless the victim's defence succeeds.",
    "It squeezes the target of its action, whoever began the grapple.")
X1 = Rule("X1", "Letting go", "",
    "A pin can be released at no cost, and two sides that agree can part without rolling.")
X2 = Rule("X2", "No hit points left", "",
    "A fighter at 0 drops out when the round ends, or at once if felled before the contest. "
    "The bout is over when a side has nobody in it. If one of the first two is lost to a ruling "
    "before the opening contest, those who stand ready carry on.")
X3 = Rule("X3", "Escape Artist in a clash", "", "A successful skill roll beats a clashing success.")
X4 = Rule("X4", "Escaping a move or takedown", "",
    "The move or takedown happens and then the escape does, except in the opening contest.")
X5 = Rule("X5", "Pinning after the opening", "", "Winning the opening contest allows a pin.")
X6 = Rule("X6", "A constrictor's first round", "",
    "It deals the damage of its hit and no more. A victim over the weight limit is hurt but "
    "not held.")
X7 = Rule("X7", "A constrictor's throw or takedown", "",
    "It deals its constriction and no grappling damage.")
X8 = Rule("X8", "Hitting again", "",
    "A loosened constrictor has a free attack on the whole AC every round. The hit does no "
    "damage itself, but constriction resumes that round.")
X9 = Rule("X9", "Prone", "", "A prone grappler stays down for the rest of the grapple.")
X10 = Rule("X10", "Monsters without Strength", "",
    "The estimate is used in the contest, for throws and for grappling damage. It is never "
    "added to a natural attack or a weapon.")
HL1 = Rule("HL1", "A grapple for each victim", "",
    "A creature with several limbs grapples each victim apart, with its own choices, contest, "
    "pins and last win. Its free limbs can still attack or seize. It has as many limbs as its "
    "attack's limbs field says, or else its count; \"tentacles\" with neither are eight.")
HL2 = Rule("HL2", "Spread thin", "",
    "It has its whole weight and Strength in every grapple. While it is in more than one, it "
    "takes the −6 of C6 in each, and never twice.")
HL3 = Rule("HL3", "More limbs on one victim", "",
    "They are all in one grapple. Each limb after the first gives +1 and constricts too. One "
    "escape gets free of them all.")
HL4 = Rule("HL4", "Fighting a limb", "",
    "A pin or a takedown affects only the limbs in that grapple. A move shifts the victim alone, "
    "within the limb's reach. A throw ends every grapple that the creature is in.")
HL5 = Rule("HL5", "Bystanders", "",
    "Nobody is in a grapple until they are grabbed or join one, and a joiner picks just one.")
HL6 = Rule("HL6", "Merging", "",
    "A victim whose move ends within arm's length of another may merge their two grapples, if "
    "J6 allows. The referee judges the distance. Pins stay, and nobody has won the last contest.")
HL7 = Rule("HL7", "Severing", "",
    "Attack the creature's AC with an edge, which for a grappler must fit A2. One hit of 6 "
    "damage, or what the sheet says, cuts the limb off. The creature loses no hit points.")
HS1 = Rule("HS1", "Swallowing", "",
    "A bite that hits with its printed roll deals its damage and swallows at once, with no "
    "contest. If no size is printed, the victim must be the smaller. With no printed roll, "
    "swallowing is a pin (A6, C11) by the jaws, on a foe of at most an eighth its weight.")
HS2 = Rule("HS2", "Swallowed", "",
    "The victim leaves every grapple and is out of reach. At the end of each later round they "
    "take the printed damage, or else the bite's. In a melee that is the monster's Digest, which "
    "costs it nothing. A victim who falls stays inside.")
HS3 = Rule("HS3", "Cutting a way out", "",
    "Inside there is no contest. Each round the victim can retrieve, activate an item, or attack "
    "at −4 with claws, teeth or a sharp weapon that A2 allows. The monster loses those hit "
    "points. The victim comes out prone when it dies, or on dealing a quarter of its full hit "
    "points, rounded up. A printed AC or total comes first.")
HS4 = Rule("HS4", "Engulfing", "",
    "An attack that engulfs rolls to hit, even if a later game prints a save. A hit takes in a "
    "victim who fits, and HS2 and HS3 then apply.")
HS5 = Rule("HS5", "Hugs and other special hits", "",
    "A hit deals any further damage that the sheet gives it. An attack that needs two hits does "
    "so only when a second paw hits the same foe in one round, and only then takes any hold. A "
    "hug that deals its damage at once is over in that round, unless it constricts. A "
    "printed penalty to the victim's attacks counts once for each limb on them.")
HC1 = Rule("HC1", "Clinging", "",
    "A fighter who is too light for S4 or J6 can cling instead, under S1 to S3 and S5 and with "
    "no contest. The clinger is carried along and is bound by S9; the carrier is not. M1 applies.")
HC2 = Rule("HC2", "A clinger's round", "",
    "A clinger lets go, holds tight, or uses A1, A2, A4 or A15, with no contest. Holding tight "
    "lasts until their next action.")
HC3 = Rule("HC3", "Shaking off", "",
    "The carrier gives up one attack for a contest with one clinger, without C2, C4 or J2. It "
    "takes C6 unless it has a free hand, and holding tight is +4. If only the carrier succeeds, "
    "the clinger drops prone and loses that round's action. It can strike or grab them instead.")
HC4 = Rule("HC4", "Tiny and attaching creatures", "",
    "Tiny creatures cling one by one, and join no side. An attack that attaches clings on any "
    "hit, whatever the weights, and deals its drain, or that damage, with each later action. One "
    "that only death detaches cannot be shaken off.")
HB1 = Rule("HB1", "The brawl", "",
    "Any number of grapples go on side by side, and X2 ends only the one. A free fighter who is "
    "prone gets up on next acting. A melee is always a brawl. A bout is one if it has the "
    "option grapples=several, or over two fighters and a sheet with limbs above 1, or from when "
    "somebody clings or is swallowed until no hold is left. Only in a brawl do HL1 to HL6 apply.")
HB2 = Rule("HB2", "Order in a brawl", "",
    "In a melee the referee keeps the order, and says who has lost initiative. In a bout, free "
    "fighters act in order of a d6 each, and a creature makes each natural attack in its turn. "
    "A grab needs a higher roll than its target's, and waits until the target has acted. Then "
    "each grapple that did not open this round has its contest. The bout ends when a side has "
    "nobody left, or all hold back for a round.")
HB3 = Rule("HB3", "Blows from outside", "",
    "A free fighter can attack anyone with a weapon, a natural attack or a punch. A punch deals "
    "1d2, or 1d3 if mailed, plus Strength, and at least 1. A grappler strikes only by A2.")
HB4 = Rule("HB4", "Coming and going", "",
    "To grab a grappler is to join against them, once their grapple has formed. Leaving takes "
    "an escape, or the other side's consent, and comes before joining elsewhere. If both sides "
    "agree, two foes can split off into a grapple of their own.")
# fmt: on

REFERENCE = (
    Section("Starting", (S1, S2, S3, S4, S5, S6, S7, S8, S9)),
    Section("The contest", (C1, C2, C3, C4, C5, C6, C7, C8, C9, C10, C11)),
    Section("Actions", (A1, A2, A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15)),
    Section("Several grapplers", (J1, J2, J3, J4, J5, J6)),
    Section("Special foes", (M1, M2, M3)),
    Section("Where rules meet", (X1, X2, X3, X4, X5, X6, X7, X8, X9, X10)),
    Section("Many limbs", (HL1, HL2, HL3, HL4, HL5, HL6, HL7)),
    Section("Swallowing and hugging", (HS1, HS2, HS3, HS4, HS5)),
    Section("The clinch", (HC1, HC2, HC3, HC4)),
    Section("The brawl", (HB1, HB2, HB3, HB4)),
    disarm_rules.WEAPON_DIE,
    disarm_rules.FULL_ARMOR,
    BASE_GAME,
)
