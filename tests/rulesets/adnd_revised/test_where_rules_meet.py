from tests.rulesets.adnd_revised.bouts import CLAW, COILS, Grapple, ann, bob, person


def test_x1_releasing_a_pin_is_free_and_both_sides_may_agree_to_let_go():
    bout = Grapple.pinned()
    bout.rule("release-pin", fighter="Ann")
    assert (bout.is_pinned("Bob"), bout.view()["round"], bout.question.fighter) == (False, 2, "Ann")
    bout.rule("let-go")
    assert bout.ending_kind == "agreed"


def test_x2_a_fighter_at_zero_acts_and_then_leaves_and_an_empty_side_ends_the_bout():
    bout = Grapple.held([ann(hit_points=2), person("Cy", hit_points=2)])
    bout.choose_each("damage", "defend")
    bout.choose("damage", target="Ann")
    bout.margin(0)
    bout.roll(1, 2)
    assert (bout.hit_points["Bob"], bout.badges("Ann"), bout.ending) == (29, ["Down"], None)
    bout.round("escape", "damage", margin=-6)
    bout.roll(2)
    assert bout.ending == "Bob wins."


def test_x2_a_felled_pinner_lets_go():
    bout = Grapple.pinned([ann(), person("Cy", strength=9)])
    bout.rule("hit-points", fighter="Ann", change="damage", amount=30)
    assert (bout.is_pinned("Bob"), bout.standing) == (False, (-13, -10))


def test_x3_escape_artist_prevails_over_a_conflicting_success():
    bout = Grapple.held(b=bob(escape_artist=30))
    bout.choose_each("pin", "escape-artist")
    bout.roll(30, 20)
    assert (bout.ending_kind, bout.told("Ann pins")) == ("escaped", False)


def test_x4_a_move_or_takedown_happens_and_then_the_escape():
    bout = Grapple.held()
    bout.round("move", "escape", margin=3)
    bout.choose("east")
    assert bout.story[-2:] == ["Ann moves the grapple 3 ft east.", "Bob breaks free."]
    bout = Grapple.held()
    bout.round("takedown", "escape", margin=-3)
    assert bout.story[-2:] == ["Ann takes Bob down. Both are prone.", "Bob breaks free."]


def test_x5_the_opening_contest_counts_as_the_last_contest():
    bout = Grapple.caught()
    bout.round("damage", "defend", margin=-1)
    assert ("pin" in bout.legal("Ann"), "pin" in bout.legal("Bob")) == (False, True)


def test_x6_a_constrictors_opening_round_has_only_the_damage_of_the_hit():
    bout = Grapple.apart(ann(**COILS))
    bout.choose("seize:coils")
    bout.roll(20, 3)
    bout.round("takedown", "escape", margin=9)
    assert (bout.view()["round"], bout.damage) == (2, (0, 3))


def test_x6_past_the_weight_limit_the_hit_starts_no_grapple():
    bout = Grapple.apart(ann(weight_lb=10, **COILS), bob(weight_lb=161))
    bout.choose("seize:coils")
    bout.roll(20, 3)
    assert (bout.ending_kind, bout.damage) == ("clinch", (0, 3))


def test_x7_constriction_replaces_the_grappling_damage_of_a_throw_or_takedown():
    for action, details in (("takedown", ()), ("throw", ("throw",))):
        bout = Grapple.held(ann(strength=17, **COILS))
        bout.round(action, "escape", margin=6)
        bout.choose_each(*details)
        assert bout.dice == "2d4"
        bout.roll(1, 2)
        assert (bout.damage, bout.view()["round"]) == ((0, 3), 3)


def test_x8_the_new_hit_is_a_free_attack_each_round_against_full_ac_until_it_hits():
    bout = Grapple.held(ann(**COILS), bob(armor="chain"))
    bout.round("takedown", "defend", margin=-6)
    bout.round("defend", "escape", margin=6)
    assert bout.needs == 15
    bout.roll(14)
    assert (bout.view()["round"], bout.damage) == (4, (0, 0))
    bout.round("defend", "escape", margin=6)
    bout.roll(15, 2, 2)
    assert (bout.damage, bout.badges("Ann")) == ((0, 4), [])


def test_x9_prone_lasts_until_the_grapple_ends():
    bout = Grapple.held()
    bout.round("takedown", "pin", margin=-1)
    bout.round("defend", "defend", margin=0)
    assert "Prone" in bout.badges("Bob")
    bout.round("defend", "escape", margin=-6)
    assert (bout.badges("Ann"), bout.badges("Bob")) == ([], [])


def test_x10_a_monsters_estimated_strength_counts_but_not_for_natural_damage():
    bout = Grapple.held({"name": "Ogre", "hit_dice": "4+1", "weight_lb": 600} | CLAW)
    assert (bout.stat("Ogre", "strength")["source"], bout.stat("Ogre", "strength")["value"]) == (
        "estimated",
        "18",
    )
    assert (bout.term("a", "C4"), bout.term("b", "C3")) == (2, -3)
    assert "Up to 5.6 ft" in bout.option("throw")["effect"]
    bout.round("damage:claw", "escape", margin=6)
    assert bout.dice == "1d8"
