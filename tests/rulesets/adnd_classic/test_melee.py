"""Brawls among equals who cannot miss. Every secret die shows 1, so the variables cancel.

Result rolls are at +0 to pummel, +20 to grapple and +10 to overbear.
"""

import pytest

from py_rules import Melee, RefusedError, TussleError
from tests.rulesets.adnd_classic.bouts import sheet
from tests.support.melee_odds import menu_odds

# Faces of the result roll. Being left open also takes a penalty of 1.
ARM_LOCK, HEADLOCK, STRANGLEHOLD, STUNNING_KNEE = 10, 60, 70, 100
LEFT_OPEN, GRAZE, HARD_PUNCH, PUNCH_AND_AGAIN = 1, 30, 70, 90


class Brawl(Melee):
    @classmethod
    def of(cls, *sides, **changes):
        fighters = [[sheet(name, changes.get(name, {})) for name in s.split()] for s in sides]
        return cls("adnd-classic", fighters)

    def is_asked(self, name, words):
        return any(each.fighter == name and words in each.prompt for each in self.questions)

    def begin(self, by, mode, target, **how):
        """Play up to the result roll."""
        self.attempt(mode, by=by, target=target, **how)
        for name in (by, target):
            if self.is_asked(name, "secret d"):
                self.roll(1, by=by)
        if self.is_asked(target, "variable"):
            self.choose("result", by=target)

    def swing(self, by, mode, target, face, use=None, **how):
        self.begin(by, mode, target, **how)
        self.roll(face, by=by)
        if use:
            self.choose(use, by=by)

    def stun(self, by, target):
        self.swing(by, "grapple", target, STUNNING_KNEE)
        self.choose("pass", by=by)

    def give(self, holder, hold, target):
        self.rule("hold", fighter=holder, hold=hold, target=target)

    def refusal(self, maneuver, by, target):
        with pytest.raises(RefusedError) as caught:
            self.attempt(maneuver, by=by, target=target)
        return str(caught.value)

    @property
    def pairs(self):
        return [(hold.holder, hold.target) for hold in self.holds]

    @property
    def damage(self):
        return {name: 40 - left for name, left in self.hit_points.items() if left != 40}

    def is_stunned(self, name):
        return "stunned" in self.conditions[name]


def test_six_people_brawl_in_three_pairs_and_the_winner_of_one_joins_a_friend():
    brawl = Brawl.of("Ann Cid Eve", "Bob Dee Fay", Fay={"hit_points": 4})
    brawl.begin("Ann", "pummel", "Bob")
    brawl.begin("Cid", "grapple", "Dee")
    brawl.begin("Eve", "overbear", "Fay")
    assert [each.fighter for each in brawl.questions] == ["Ann", "Cid", "Eve"]

    brawl.roll(100, by="Eve")
    assert brawl.conditions["Fay"] == {"flat", "unconscious"}
    brawl.roll(ARM_LOCK, by="Cid")
    brawl.choose("hold", by="Cid")
    brawl.roll(HARD_PUNCH, by="Ann")
    assert [each.prompt for each in brawl.questions] == ["Ann's second attack"]

    # Ann's second punch is left waiting while the others play on.
    brawl.swing("Dee", "grapple", "Cid", HEADLOCK, "hold")
    assert brawl.pairs == [("Dee", "Cid")]
    brawl.swing("Eve", "grapple", "Dee", STRANGLEHOLD, "hold")
    brawl.swing("Ann", "pummel", "Bob", GRAZE)
    assert (brawl.questions, brawl.pairs) == ([], [("Eve", "Dee")])
    assert brawl.conditions["Dee"] == {"grappled", "stranglehold"}
    assert brawl.conditions["Cid"] == brawl.conditions["Ann"] == set()

    brawl.rule("next-round")
    brawl.attempt("keep", by="Eve")
    expected = {"Ann": 40, "Cid": 35, "Eve": 40, "Bob": 40 - 6 - 2, "Dee": 40 - 1 - 6 - 6, "Fay": 0}
    assert brawl.hit_points == expected
    brawl.rule("next-round")
    assert brawl.hit_points == expected | {"Cid": 36, "Bob": 33, "Fay": 1}
    assert brawl.conditions["Fay"] == {"flat", "prone"}

    restored = Melee.restore(brawl.save())
    assert (restored.view(), restored.holds) == (brawl.view(), brawl.holds)


def test_k13_a_counter_and_a_second_pummel_are_asked_at_once_and_in_order():
    brawl = Brawl.of("Ann", "Bob", "Cid")
    brawl.rule("modifier", fighter="Ann", value=-1, label="drunk", roll="result")
    brawl.swing("Ann", "pummel", "Bob", LEFT_OPEN)
    assert (brawl.question.prompt, brawl.question.targets) == ("Bob may counter", ("Ann",))
    brawl.swing("Bob", "pummel", "Ann", PUNCH_AND_AGAIN)
    assert brawl.question.prompt == "Bob attacks again"
    brawl.choose("pass")
    assert (brawl.question.prompt, brawl.question.options) == (
        "Ann's second attack",
        ("pummel", "pass"),
    )
    brawl.swing("Ann", "pummel", "Bob", GRAZE)
    assert (brawl.question, brawl.damage) == (None, {"Ann": 8, "Bob": 2})


def test_two_who_punch_each_other_at_once_each_keep_their_second_attack():
    brawl = Brawl.of("Ann", "Bob")
    brawl.swing("Ann", "pummel", "Bob", GRAZE)
    brawl.swing("Bob", "pummel", "Ann", GRAZE)
    for name, foe in (("Ann", "Bob"), ("Bob", "Ann")):
        assert [each.prompt for each in brawl.questions] == [f"{name}'s second attack"]
        brawl.swing(name, "pummel", foe, GRAZE)
    assert (brawl.question, brawl.damage) == (None, {"Ann": 4, "Bob": 4})


def test_a_second_pummel_that_was_called_off_offers_only_what_k6_allows():
    brawl = Brawl.of("Ann", "Bob")
    brawl.swing("Ann", "pummel", "Bob", GRAZE)
    brawl.call_off("Ann")
    assert brawl.maneuvers("Ann") == brawl.maneuvers("Ann", "Bob") == ["pummel", "pass"]


def test_an_extra_attack_is_lost_when_a_third_fighter_stuns_its_maker():
    brawl = Brawl.of("Ann", "Bob Cid")
    brawl.swing("Ann", "pummel", "Bob", GRAZE)
    brawl.stun("Cid", "Ann")
    assert brawl.questions == []


def test_each_secret_die_is_rolled_once_when_it_is_first_needed():
    brawl = Brawl.of("Ann Cid", "Bob")
    brawl.swing("Ann", "grapple", "Bob", ARM_LOCK, "blow")
    brawl.swing("Ann", "grapple", "Bob", ARM_LOCK, "blow")
    brawl.swing("Cid", "grapple", "Bob", ARM_LOCK, "blow")
    assert [line for line in brawl.story if "secret die" in line] == [
        "Ann rolls a secret die to attack with.",
        "Bob rolls a secret die to defend with.",
        "Cid rolls a secret die to attack with.",
    ]


def _with_secret_dice(attackers, defenders):
    brawl = Brawl.of("Ann", "Bob", Ann={"armor": "plate"})
    brawl.attempt("grapple", by="Ann", variable="chance")
    brawl.roll(attackers, defenders)
    brawl.choose("chance")
    brawl.roll(100)
    return brawl


def test_a_seat_sees_the_same_whatever_the_other_fighters_secret_die_shows():
    first, other_d4, other_d6 = (_with_secret_dice(*dice) for dice in ((1, 1), (1, 4), (6, 1)))
    assert first.view("Ann") == other_d4.view("Ann") != other_d6.view("Ann")
    assert first.view("Bob") == other_d6.view("Bob") != other_d4.view("Bob")


def test_the_odds_are_exact_before_the_secret_dice_and_do_not_give_one_away_afterwards():
    # Plate is AC 3, so the chance is 30 + Dexterity 10. Each variable is 2 + the die.
    fresh = Brawl.of("Ann", "Bob", Ann={"armor": "plate"})
    odds = menu_odds(fresh, "Ann", "Bob", variable="chance")["grapple"]
    assert odds == pytest.approx(((40 + 5.5 - 4.5) / 100, (40 + 5.5) / 100))
    for defenders_die in (1, 4):
        odds = menu_odds(_with_secret_dice(6, defenders_die), "Ann", "Bob", variable="chance")
        assert odds["grapple"] == pytest.approx(((40 + 8 - 4.5) / 100, (40 + 8) / 100))


def test_the_odds_do_not_range_over_the_secret_dice_of_bystanders():
    names = [f"F{number}" for number in range(16)]
    brawl = Brawl.of(*names)
    for name, foe in zip(names, (*names[1:], names[0]), strict=True):
        brawl.swing(name, "grapple", foe, ARM_LOCK, "blow")
    assert menu_odds(brawl, "F0", "F1")["pummel"] == (1, 1)


def test_k14_an_outsider_attacks_either_of_a_pair_who_cannot_answer():
    brawl = Brawl.of("Ann", "Bob", "Cid", Bob={"weapon": "dagger"})
    brawl.give("Ann", "arm lock", "Bob")
    assert brawl.maneuvers("Cid", "Bob") == ["pummel", "grapple", "overbear", "pass"]
    assert brawl.maneuvers("Ann", "Cid") == ["pass"]
    assert "K14" in brawl.refusal("grapple", "Ann", "Cid")
    brawl.rule("modifier", fighter="Cid", value=-1, label="drunk", roll="result")
    brawl.swing("Cid", "pummel", "Bob", LEFT_OPEN)
    assert brawl.question.prompt == "Cid's second attack"
    brawl.swing("Cid", "pummel", "Bob", HARD_PUNCH)
    assert (brawl.damage, brawl.pairs) == ({"Bob": 6}, [("Ann", "Bob")])


def test_an_armed_fighter_who_is_free_fends_off_any_attacker():
    brawl = Brawl.of("Ann", "Bob", "Cid", "Dee", Dee={"weapon": "dagger"})
    brawl.give("Ann", "arm lock", "Bob")
    brawl.attempt("grapple", by="Cid", target="Dee")
    brawl.roll(20)
    brawl.choose("strike")
    brawl.roll(20, 3)
    assert (brawl.question, brawl.damage) == (None, {"Cid": 3})


@pytest.mark.parametrize(
    ("face", "pairs"),
    [(STRANGLEHOLD, [("Cid", "Ann")]), (HEADLOCK, [("Ann", "Bob"), ("Cid", "Ann")])],
)
def test_k15_only_a_higher_hold_on_the_holder_rescues_a_friend(face, pairs):
    brawl = Brawl.of("Ann", "Bob Cid")
    brawl.give("Ann", "headlock", "Bob")
    brawl.swing("Cid", "grapple", "Ann", face, "hold")
    assert brawl.pairs == pairs
    assert ("headlock" in brawl.conditions["Bob"]) == (("Ann", "Bob") in pairs)


def test_two_holds_on_one_victim_hurt_and_break_apart():
    brawl = Brawl.of("Ann Cid", "Bob")
    brawl.give("Ann", "arm lock", "Bob")
    brawl.swing("Cid", "grapple", "Bob", STRANGLEHOLD, "hold")
    brawl.attempt("keep", by="Ann")
    assert brawl.damage == {"Bob": 6 + 1}
    brawl.swing("Bob", "grapple", "Ann", HEADLOCK, "hold")
    assert brawl.pairs == [("Cid", "Bob"), ("Bob", "Ann")]
    assert brawl.conditions["Bob"] == {"grappled", "stranglehold"}


def test_a_holder_lets_go_to_take_hold_of_someone_else():
    brawl = Brawl.of("Ann", "Bob Cid")
    brawl.give("Ann", "arm lock", "Bob")
    brawl.give("Cid", "arm lock", "Ann")
    brawl.swing("Ann", "grapple", "Cid", HEADLOCK, "hold")
    assert (brawl.pairs, brawl.conditions["Bob"]) == ([("Ann", "Cid")], set())


def test_a_recorded_hold_is_a_waist_clinch_and_takes_its_rider_with_it_when_it_ends():
    brawl = Brawl.of("Ann", "Bob", "Cid")
    brawl.rule("record-hold", holder="Ann", target="Bob")
    brawl.rule("record-hold", holder="Ann", target="Cid")
    brawl.give("Ann", "bear hug", "Cid")
    brawl.attempt("keep", by="Ann", target="Bob")
    assert (brawl.damage, brawl.conditions["Bob"]) == ({}, {"grappled", "waist-clinch"})
    brawl.rule("end-hold", holder="Ann", target="Cid")
    assert (brawl.pairs, brawl.conditions["Cid"]) == ([("Ann", "Bob")], set())
    brawl.rule("record-hold", holder="Bob", target="Ann")
    assert (brawl.pairs, brawl.story[-1]) == ([("Bob", "Ann")], "That breaks the waist clinch.")


def test_a_hold_is_refused_on_oneself_and_on_the_fallen():
    brawl = Brawl.of("Ann", "Bob")
    with pytest.raises(TussleError, match="both holder and target"):
        brawl.give("Ann", "bear hug", "Ann")
    brawl.rule("hit-points", fighter="Bob", change="set", amount=0)
    with pytest.raises(TussleError, match="Bob is down"):
        brawl.give("Ann", "bear hug", "Bob")


def test_a_hold_is_due_on_both_fighters_turns_and_time_never_ends_it():
    brawl = Brawl.of("Ann", "Bob")
    brawl.give("Ann", "bear hug", "Bob")
    for name, due in (("Ann", "Keep it"), ("Bob", "Only a higher hold")):
        brawl.rule("start-turn", fighter=name)
        (reminder,) = brawl.view()["reminders"]
        assert reminder["text"].startswith(f"Ann has Bob in a bear hug. {due}")
    brawl.rule("next-round")
    assert (brawl.pairs, brawl.damage) == ([("Ann", "Bob")], {})


@pytest.mark.parametrize(
    "time",
    [
        [("start-turn", "Bob"), ("end-turn", "Bob")],
        [("start-turn", "Bob"), ("start-turn", "Ann")],
        [("end-turn", "Ann"), ("end-turn", "Bob")],
        [("next-round", None), ("next-round", None)],
        [("next-round", None), ("start-turn", "Bob"), ("start-turn", "Ann")],
    ],
)
def test_k16_a_stun_ends_with_the_next_turn_however_the_table_tells_the_time(time):
    brawl = Brawl.of("Ann", "Bob")
    brawl.stun("Ann", "Bob")
    for ruling, name in time:
        assert brawl.maneuvers("Bob") == ["pass"]
        brawl.rule(ruling, **({"fighter": name} if name else {}))
    assert not brawl.is_stunned("Bob")


def test_a_stun_in_ones_own_turn_costs_the_next_one():
    brawl = Brawl.of("Ann", "Bob")
    brawl.rule("start-turn", fighter="Bob")
    brawl.stun("Ann", "Bob")
    for name in ("Ann", "Bob"):
        brawl.rule("start-turn", fighter=name)
        assert brawl.is_stunned("Bob")
    brawl.rule("end-turn", fighter="Bob")
    assert not brawl.is_stunned("Bob")


def test_a_table_that_never_tells_the_time_has_three_ways_past_a_stun():
    brawl = Brawl.of("Ann", "Bob")
    brawl.stun("Ann", "Bob")
    assert "K11" in brawl.refusal("pummel", "Bob", "Ann")
    passed, tapped = (Brawl.restore(brawl.save()) for _ in range(2))
    passed.attempt("pass", by="Bob")
    (shortcut,) = tapped.view()["reminders"][0]["shortcuts"]
    tapped.rule(shortcut["ruling"], **shortcut["values"])
    assert (passed.is_stunned("Bob"), tapped.is_stunned("Bob")) == (False, False)
    brawl.swing("Bob", "pummel", "Ann", GRAZE, allow=True)
    assert brawl.damage["Ann"] == 2


def test_one_tap_brings_one_fighter_round_and_rests_nobody_else():
    brawl = Brawl.of("Ann", "Bob Cid", Bob={"hit_points": 5})
    brawl.swing("Ann", "grapple", "Cid", STRANGLEHOLD, "blow")
    brawl.swing("Ann", "grapple", "Bob", STRANGLEHOLD, "blow")
    card = brawl.view()["sides"][1]["fighters"][0]
    shortcut = next(each for each in card["shortcuts"] if each["label"] == "Bob comes round")
    brawl.rule(shortcut["ruling"], **shortcut["values"])
    assert brawl.hit_points == {"Ann": 40, "Bob": 1, "Cid": 34}
    assert "unconscious" not in brawl.conditions["Bob"]


def test_k17_the_fallen_leave_every_hold_and_can_be_bound_or_killed():
    brawl = Brawl.of("Ann Cid", "Bob Dee", Bob={"hit_points": 6})
    brawl.give("Bob", "arm lock", "Cid")
    brawl.give("Ann", "stranglehold", "Bob")
    brawl.attempt("keep", by="Ann")
    assert (brawl.pairs, brawl.maneuvers("Bob")) == ([], [])
    assert brawl.maneuvers("Ann", "Bob")[:3] == ["bind", "kill", "pummel"]
    brawl.attempt("bind", by="Ann")
    brawl.rule("rest", rounds=10)
    assert (brawl.hit_points["Bob"], brawl.maneuvers("Bob")) == (4, ["pass"])
    brawl.attempt("kill", by="Cid")
    brawl.rule("rest", rounds=10)
    assert (brawl.hit_points["Bob"], "dead" in brawl.conditions["Bob"]) == (-10, True)
    assert "pummel" in brawl.maneuvers("Dee")


def test_one_who_is_held_cannot_bind_or_kill_an_outsider():
    brawl = Brawl.of("Ann", "Bob Cid")
    brawl.give("Bob", "arm lock", "Ann")
    brawl.rule("hit-points", fighter="Cid", change="set", amount=0)
    assert all("K14" in brawl.refusal(each, "Ann", "Cid") for each in ("bind", "kill"))


def test_a_hold_on_one_who_is_already_down_does_not_stand():
    brawl = Brawl.of("Ann", "Bob", Bob={"hit_points": 6})
    brawl.swing("Ann", "grapple", "Bob", STRANGLEHOLD, "blow")
    brawl.rule("modifier", fighter="Ann", value=-100, label="drunk", roll="result")
    brawl.swing("Ann", "grapple", "Bob", 1)
    assert (brawl.story[-1], brawl.holds) == ("Ann gets a waist clinch on Bob.", [])


def test_a_menu_lists_foes_and_an_ally_only_when_named():
    brawl = Brawl.of("Ann Cid", "Bob")
    brawl.attempt("pummel", by="Ann")
    assert brawl.story == ["Ann tries to pummel Bob."]
    assert "pummel" in brawl.maneuvers("Cid", "Ann")
