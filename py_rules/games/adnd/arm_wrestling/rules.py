"""The rules in our words."""

from py_rules.engine.citations import Rule, Section

# fmt: off
W1 = Rule("W1", "The grip", "Both begin gripped, with the arms at 0°. Nobody grabs or escapes.")
W2 = Rule("W2", "Initiative",
    "It matters in the first round alone, and goes by surprise, then Dexterity, then a d6 "
    "with ties rolled again.",
    "A 1 or 2 on a d6 is surprise. If both are surprised, go on to Dexterity.")
W3 = Rule("W3", "The bonus",
    "Each has their attack-matrix column plus a secret die. Before a round's rolls, each adds "
    "it to their own roll or takes it off the other's.",
    "The die is rolled once for the bout: a d6 with initiative, a d4 without. Columns count "
    "from 1, which for a fighter is level 0. The placing holds for a second push too.")
W4 = Rule("W4", "A push", "Roll d% with modifiers, and read the degrees from the result table.")
W5 = Rule("W5", "The first round",
    "Whoever has initiative pushes and the other pushes back. The arms move by the "
    "difference, and stay there for the next round.")
W6 = Rule("W6", "Later rounds", "Both push at the same moment.")
W7 = Rule("W7", "Stuns",
    "A stunning push is followed by a second, and the stunned side does not counter that "
    "round. If each stuns the other, there is no second push.",
    "A stun voids a push made at the same moment, but not one made before it. With both "
    "stunned, both pushes count. The second push has the bonus for a stunned foe, and cannot "
    "earn a third.")
W8 = Rule("W8", "Winning", "A lead of 90° or more wins, but only once the round is over.")
W9 = Rule("W9", "Several tables", "",
    "In a melee, anyone who is not wrestling may challenge anyone else who is not. Each pair has "
    "its own table and its own pace, and either of the two begins each push. After a foul, "
    "either takes the grip again. A win or a concession frees both. A stickler's crowd reacts "
    "once, at the first challenge.")
T1 = Rule("T1", "Saves",
    "In a tournament, any push of 60° or more is a foul unless its maker saves against "
    "paralyzation, however the round comes out.")
T2 = Rule("T2", "Tiring", "The save starts at +6 and drops by 1 a round, as far as +0.")
T3 = Rule("T3", "A foul", "The bout starts again.",
    "It starts from the grip, with the save back at +6. A foul cancels a win, and a void push "
    "needs no save. A d6 names the foul.")
T4 = Rule("T4", "The stickler",
    "Someone can insist on fouls in a casual bout, but every NPC who is watching then rolls "
    "for reaction at −10.")
R1 = Rule("R1", "Result table (reconstructed)", "",
    "The author's table is a picture that we do not have. Ours has the DMG's grappling bands "
    "at 15° each: 0° up to 20, 15° from 21, 30° from 41, 45° from 56, 60° from 71, 75° from "
    "86, and 90° with a stun from 96. It can be edited at set-up.")
R2 = Rule("R2", "Modifiers (reconstructed)", "",
    "We do not have this table either. Ours gives +1 for each point of Strength and each "
    "full 10% of exceptional Strength; −1 for each of the other's points over 12 and each of "
    "their 10%; 5 either way for each full tenth of the shorter's height; and +10 or +20 if "
    "the other is slowed or stunned. Strength over 18 also counts as 100% exceptional. The "
    "table can be edited at set-up. Cheating is a referee's modifier.")
R3 = Rule("R3", "Reactions (reconstructed)", "",
    "Recalled from the DMG and not checked: violent up to 5, hostile from 6, wary from 26, "
    "neutral from 46, well disposed from 56, friendly from 76 and enthusiastic from 96. It "
    "can be edited at set-up.")
# fmt: on

REFERENCE = (
    Section("The bout", (W1, W2, W3, W4, W5, W6, W7, W8)),
    Section("In a melee", (W9,)),
    Section("Fouls", (T1, T2, T3, T4)),
    Section("Reconstructed tables", (R1, R2, R3)),
)
