"""The rules here are shared with both 3.5 rulesets."""

import pytest

from tests.rulesets.d20_srd.bouts import Srd
from tests.rulesets.d20_streamlined.bouts import Fight
from tests.rulesets.pathfinder_1e.bouts import Pathfinder
from tests.support.turns import ann, bob

EVERY_GAME = pytest.mark.parametrize("game", [Fight, Srd, Pathfinder])


@EVERY_GAME
def test_n2_entangled_is_minus_2_to_hit_and_minus_4_dexterity(game):
    bout = game.apart(b=bob(dexterity=16, ascending_ac=15))
    bout.mark("Ann", "entangled")
    bout.mark("Bob", "entangled")
    bout.choose("unarmed")
    assert (bout.dice, bout.needs, bout.badges("Bob")) == ("1d20-1", 13, ["Entangled"])
    assert game.restore(bout.save()).conditions["Bob"] == {"entangled"}


@EVERY_GAME
def test_n2_entangled_halves_speed(game):
    bout = game.apart(ann(speed_ft=40))
    bout.mark("Ann", "entangled")
    assert bout.option("move")["effect"] == "Up to 20 ft."


@EVERY_GAME
@pytest.mark.parametrize(("face", "is_lost"), [(12, True), (13, False)])
def test_n2_casting_needs_concentration_of_15_plus_the_level(game, face, is_lost):
    bout = game.apart(ann(casts_spells=True, concentration=5))
    bout.mark("Ann", "entangled")
    bout.choose("cast")
    bout.do("level:3", face)
    assert bout.told("Ann loses the spell.") is is_lost


@pytest.mark.parametrize(("game", "needed"), [(Srd, 22), (Pathfinder, 17)])
def test_n2_one_who_is_also_grappled_concentrates_against_the_higher_dc(game, needed):
    bout = game.grappling(b=bob(casts_spells=True), turn="Bob")
    bout.mark("Bob", "entangled")
    bout.choose_each("cast", "level:2")
    assert bout.needs == needed


@pytest.mark.parametrize(("game", "bonus"), [(Srd, 7), (Pathfinder, 5)])
def test_n2_the_lower_dexterity_reaches_escape_artist(game, bonus):
    bout = game.grappling(b=bob(dexterity=18, escape_artist_bonus=9), turn="Bob")
    bout.mark("Bob", "entangled")
    bout.choose("escape-artist")
    assert bout.bonuses[0] == bonus


def test_n2_it_reaches_cmb_and_cmd():
    bout = Pathfinder.apart()
    bout.mark("Ann", "entangled")
    bout.mark("Bob", "entangled")
    assert bout.numbers("grab") == (-1, 9)
