import pytest

from tests.rulesets.adnd_revised.bouts import CLAW, COILS, Grapple, ann, bob, person


def test_m1_a_dangerous_creature_hits_everyone_grappled_with_it_each_round():
    bout = Grapple.held(b=bob(touch_damage="1d6", touch_effect="level drain"))
    bout.roll(1)
    bout.join("a", person("Cy"))
    bout.choose_each("defend", "defend")
    bout.choose("escape", target="Ann")
    bout.margin(9)
    bout.roll(2, 3)
    assert bout.hit_points == {"Ann": 27, "Bob": 30, "Cy": 27}
    assert bout.told("Bob's touch harms Cy (level drain) for 3 damage.")


def test_m1_its_touch_comes_besides_its_action():
    bout = Grapple.held(b=bob(touch_damage="3"))
    bout.round("escape", "damage", margin=-6)
    bout.roll(2)
    assert bout.damage == (3 + 3 + 2, 0)


@pytest.mark.parametrize(("sheet", "means"), [(COILS, "coils"), ({"weapon": "garrote"}, "garrote")])
def test_m2_a_constricting_attack_starts_a_grapple_whenever_it_hits(sheet, means):
    bout = Grapple.apart(ann(**sheet))
    bout.mark("Ann", "no-initiative")
    bout.choose(f"seize:{means}")
    bout.roll(10, 1)
    assert bout.view()["caption"] == "Ann has caught Bob."


def test_m3_a_constrictor_cannot_choose_grappling_damage():
    bout = Grapple.held(ann(attacks=COILS["attacks"] + CLAW["attacks"]))
    assert bout.refusing_rule("damage") == bout.refusing_rule("damage:claw") == "M3"


@pytest.mark.parametrize(
    ("action", "reply", "margin", "squeezes"),
    [
        ("pin", "escape", 6, True),
        ("defend", "damage", 0, True),
        ("pin", "defend", 6, True),
        ("pin", "defend", 5, False),
        ("pin", "pin", -6, False),
        ("escape", "escape", 6, False),
    ],
)
def test_m3_it_deals_its_damage_with_every_success_but_escapes(action, reply, margin, squeezes):
    bout = Grapple.held(ann(**COILS))
    bout.round(action, reply, margin=margin)
    assert bool(bout.question and bout.question.dice == "2d4") is squeezes


def test_m3_breaking_a_pin_does_not_constrict():
    bout = Grapple.pinned(b=bob(**COILS))
    bout.round("maintain-pin", "escape-pin", margin=-6)
    assert (bout.view()["round"], bout.damage) == (3, (0, 0))
