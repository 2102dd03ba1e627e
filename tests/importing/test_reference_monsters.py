"""The 5e and OSE reference monsters import with the figures that the rules are written around."""

from functools import cache

import pytest

from tests.accuracy.sets import monsters
from tests.actors.examples import needs_samples
from tests.importing.support import only

pytestmark = needs_samples
# Each hold is a list of `field=value`, where a harm is `when:damage` and a flag has no value.
# fmt: off
FIGURES = {
    "5e2014": {
        "Kraken": {"tentacle": "limbs=10 escape_dc=18 restrains",
                   "swallow": "attack=bite needs_held up_to=large holder-start:12d6 "
                              "spit_damage=50 spit_dc=25"},
        "Giant Octopus": {"tentacles": "limbs=None escape_dc=16 restrains"},
        "Roper": {"tendril": "limbs=6 escape_dc=15 restrains weakened limb_ac=20 regrows "
                             "limb_hit_points=10 break_dc=15 pull_ft=25"},
        "Purple Worm": {"swallow": "starts=hit-and-save save=dexterity save_dc=19 up_to=large "
                                   "holder-start:6d6 spit_damage=30 spit_dc=21"},
        "Giant Toad": {"bite": "escape_dc=13 restrains",
                       "swallow": "attack=bite needs_held limbs=1 up_to=medium holder-start:3d6 "
                                  "spit_dc=None"},
        "Tyrannosaurus Rex": {"bite": "up_to=medium escape_dc=17 restrains"},
        "Behir": {"constrict": "up_to=large escape_dc=16 restrains",
                  "swallow": "attack=bite needs_held limbs=1 up_to=medium holder-start:6d6 "
                             "spit_damage=30 spit_dc=14"},
        "Gelatinous Cube": {"engulf": "engulfs save=dexterity save_dc=12 up_to=large smaller=4 "
                                      "damage=3d6 holder-start:6d6 restrains no-air escape_dc=12 "
                                      "escape_by=strength rescue_dc=12 rescue_damage=3d6"},
        "Shambling Mound": {"slam": "starts=two-hits up_to=medium escape_dc=14 blinded restrains "
                                    "no-air holder-start:2d8+4"},
        "Water Elemental": {"whelm": "save_dc=15 damage=2d8+4 up_to=large smaller=2 escape_dc=14 "
                                     "rescue_dc=14 restrains no-air holder-start:2d8+4"},
        "Rug of Smothering": {"smother": "up_to=medium escape_dc=13 blinded restrains no-air "
                                         "victim-start:2d6+3 shares-damage"},
        "Stirge": {"blood drain": "attaches holder-start:1d4+3 leaves_at=10"},
        "Cloaker": {"bite": "attaches up_to=large escape_dc=16 escape_by=strength shares-damage "
                            "blinded no-air covers_with_advantage"},
        "Mimic": {"adhesive": "starts=touch up_to=huge escape_dc=13 hard-to-escape"},
        "Chuul": {"pincer": "limbs=2 up_to=large escape_dc=14",
                  "tentacles": "needs_held save=constitution save_dc=13 condition=paralyzed"},
        "Vampire": {"unarmed strike": "escape_dc=18 replaces_damage",
                    "bite": "needs_held hold=None"},
        "Chain Devil": {"chain": "limbs=None escape_dc=14 restrains victim-start:2d6"},
        "Tiger": {"bite": "hold=None", "claw": "hold=None"},
        "Crocodile": {"bite": "limbs=None escape_dc=12 restrains"},
        "Constrictor Snake": {"constrict": "limbs=None escape_dc=14 restrains"},
    },
    "5e2024": {
        "Kraken": {"tentacle": "limbs=10 escape_dc=20 restrains",
                   "swallow": "limbs=4 needs_held up_to=large save=dexterity save_dc=25 "
                              "damage=3d8+10 riders=None victim-start:7d6 spit_damage=50 "
                              "spit_dc=25 fast"},
        "Giant Octopus": {"tentacles": "limbs=None up_to=medium escape_dc=13 restrains"},
        "Roper": {"tentacle": "limbs=6 escape_dc=14 poisoned limb_ac=20 limb_hit_points=10 regrows "
                              "pull_ft=30"},
        "Purple Worm": {"bite": "up_to=large escape_dc=19 restrains",
                        "swallow": "limbs=3 needs_held save=strength save_dc=19 holder-start:5d6 "
                                   "spit_damage=30 spit_dc=21"},
        "Giant Toad": {"bite": "up_to=medium escape_dc=12",
                       "swallow": "limbs=1 starts=automatic blocks_attack holder-end:3d6"},
        "Tyrannosaurus Rex": {"bite": "up_to=large escape_dc=17 restrains"},
        "Behir": {"constrict": "save_dc=18 up_to=large escape_dc=16 restrains extra",
                  "swallow": "limbs=1 up_to=large save=dexterity save_dc=18 holder-start:6d6 "
                             "spit_damage=30 spit_dc=14"},
        "Gelatinous Cube": {"engulf": "engulfs save_dc=12 smaller=4 damage=3d6 holder-start:3d6 "
                                      "escape_by=athletics half_on_save rescue_damage=3d6"},
        "Shambling Mound": {"engulf": "save_dc=15 up_to=medium escape_dc=14 blinded restrains "
                                      "victim-start:3d6"},
        "Water Elemental": {"whelm": "save_dc=15 damage=4d8+4 half_on_save holder-start:2d8"},
        "Animated Rug of Smothering": {"smother": "replaces_damage damage=2d6+3 shares-damage "
                                                  "blinded restrains no-air victim-start:2d6+3"},
        "Stirge": {"proboscis": "attaches holder-start:2d4"},
        "Cloaker": {"attach": "attaches up_to=large escape_dc=14 escape_by=athletics blinded "
                              "shares-damage"},
        "Mimic": {"adhesive": "starts=touch up_to=huge escape_dc=13 hard-to-escape",
                  "pseudopod": "up_to=large escape_dc=13 hard-to-escape"},
        "Chuul": {"pincer": "limbs=2 up_to=large escape_dc=14",
                  "paralyzing tentacles": "needs_held save_dc=13 condition=paralyzed"},
        "Vampire": {"grave strike": "limbs=2 up_to=large escape_dc=14",
                    "bite": "needs_held hold=None save=constitution save_dc=17"},
        "Chain Devil": {"chain": "limbs=2 up_to=large escape_dc=14 restrains extra=None"},
        "Tiger": {"rend": "hold=None"},
        "Crocodile": {"bite": "up_to=medium escape_dc=12 restrains"},
        "Constrictor Snake": {"constrict": "save_dc=12 up_to=medium escape_dc=12"},
    },
    "ose": {
        "Octopus, Giant": {"tentacle": "limbs=8 damage=1d3 hold=constricts attack_penalty=1 "
                                       "sever_damage=6"},
        "Purple Worm": {"swallow": "up_to=medium natural_roll=20 margin=4 holder-end:3d6"},
        "Toad, Giant": {"swallow": "up_to=small natural_roll=20 margin=None holder-end:1d6"},
        "Rock Python": {"bite": "hold=constricts squeeze=2d4"},
        "Owl Bear": {"claw": "starts=two-hits hit:2d8 squeeze=None"},
        "Stirge": {"beak": "attaches until_death holder-start:1d3"},
        "Leech, Giant": {"bite": "attaches until_death holder-start:1d6"},
    },
}
# fmt: on


@cache
def texts(name):
    return {each.name: each.text for each in monsters(name)}


def facts(row):
    found = {f"{key}={value}" for key, value in row.items()} | set(row.get("riders", ()))
    for harm in row.get("harms", ()):
        found |= {f"{harm['when']}:{harm.get('damage')}"}
        found |= {f"{key}={harm.get(key)}" for key in ("condition", "leaves_at")}
    return found | {key for key, value in row.items() if value is True}


@pytest.mark.parametrize(("book", "name"), [(b, name) for b in FIGURES for name in FIGURES[b]])
def test_a_reference_monster_has_its_figures(book, name):
    sheet = only(texts(book)[name])["sheet"]
    rows = {each["name"]: each for each in sheet["attacks"]} | {"swallow": sheet.get("swallow")}
    for part, figures in FIGURES[book][name].items():
        absent = {each for each in figures.split() if each.endswith("=None")}
        assert set(figures.split()) - absent - facts(rows[part]) == set()
        assert not {each.removesuffix("=None") for each in absent} & rows[part].keys()
