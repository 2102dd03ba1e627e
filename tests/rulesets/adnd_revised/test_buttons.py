"""What a button promises is what happens."""

from tests.rulesets.adnd_revised.bouts import CLAW, COILS, Grapple, ann, person


def test_x6_a_constrictors_opening_takedown_promises_and_deals_no_damage():
    bout = Grapple.caught(ann(**COILS))
    assert bout.option("takedown")["effect"] == "Both go prone."
    bout.round("takedown", "escape", margin=10)
    assert bout.damage == (0, 0)
    assert "constricts" in bout.option("takedown")["effect"]


def test_a7_maintaining_a_pin_promises_plus_four_only_to_the_one_who_rolls():
    bout = Grapple.pinned()
    assert bout.option("maintain-pin")["effect"].startswith("+4")
    bout.join("a", person("Cy", strength=16))
    assert bout.option("maintain-pin", "Ann")["effect"].startswith("No +4")


def test_a7_a_constrictor_is_told_that_it_still_squeezes():
    assert "constricts" in Grapple.pinned(ann(**COILS)).option("maintain-pin")["effect"]


def test_a1_a_natural_attack_shows_the_referees_modifier():
    bout = Grapple.held(ann(**CLAW))
    bout.rule("modifier", fighter="Ann", value=2, label="rage", roll="damage")
    assert "1d8+2" in bout.option("damage:claw")["effect"]
    bout.round("damage:claw", "escape", margin=6)
    assert bout.dice == "1d8+2"
