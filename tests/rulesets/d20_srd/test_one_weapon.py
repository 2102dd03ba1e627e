"""Which weapons a fighter has the use of, where the release had it wrong."""

import pytest

from tests.release.transcripts import released_rules
from tests.support.exact import begin
from tests.support.turns import TurnPlay, ann, bob

CAT = ann(
    shape="beast",
    rake="1d4",
    attacks=[{"name": "claw", "damage": "1d4", "count": 2}, {"name": "bite", "damage": "1d6"}],
)


def attacks_left_after_a_claw():
    bout = TurnPlay("d20-srd", CAT, bob())
    bout.unopposed("grab")
    for faces in ([19], [19, 1], [1]):
        bout.roll(*faces)
    bout.choose("move-in")
    bout.turn_of("Bob").turn_of("Ann")
    bout.do("attack:claw", 1)
    return {"attack:claw", "attack:bite", "rake"} & set(bout.question.options)


def test_hg4_a_grappler_uses_one_natural_weapon_and_its_rake():
    assert attacks_left_after_a_claw() == {"rake"}
    with released_rules():
        assert attacks_left_after_a_claw() == {"attack:claw", "attack:bite", "rake"}


@pytest.mark.parametrize(
    ("name", "dice", "heft"),
    [
        ("guisarme", "2d4", "two-handed"),
        ("scythe", "2d4", "two-handed"),
        ("gnome hooked hammer", "1d8", "two-handed"),
        ("kama", "1d6", "light"),
    ],
)
def test_t4_each_tripping_weapon_has_its_dice_and_heft(name, dice, heft):
    _, state = begin("d20-srd", ann(weapon=name), bob())
    (weapon,) = state.on_side("a")[0].weapons
    assert (str(weapon.dice), weapon.heft.value) == (dice, heft)
