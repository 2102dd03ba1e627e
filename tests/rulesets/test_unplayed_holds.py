"""A card names each special hold on the sheet that the game does not play."""

import pytest

from tests.support.holders import HOLDERS
from tests.support.play import Play

MONSTERS = {each["name"]: each for each in HOLDERS}
START = "Abilities not played: "


def unplayed(ruleset, sheet):
    notes = Play(ruleset, sheet, {"name": "Ann"}).card(sheet["name"])["numbers"]["notes"]
    return next((each.removeprefix(START).split(", ") for each in notes if START in each), [])


@pytest.mark.parametrize("ruleset", ["adnd-classic", "disarm", "any-game"])
@pytest.mark.parametrize(
    ("name", "abilities"),
    [
        ("Frog", {"swallowing", "restraining"}),
        ("Slime", {"engulfing", "pulling a victim free", "leaving a victim without air"}),
        ("Spire", {"holding several victims", "reeling in", "breaking a limb"}),
        ("Tick", {"attaching", "further harm from its attacks"}),
        ("Tar", {"glue", "immunity to being prone"}),
        ("Bear", {"hugging"}),
    ],
)
def test_a_game_with_no_special_holds_names_them(ruleset, name, abilities):
    assert abilities <= set(unplayed(ruleset, MONSTERS[name]))


@pytest.mark.parametrize(
    ("ruleset", "name", "abilities"),
    [
        ("adnd-revised", "Gaper", []),
        ("adnd-revised", "Bear", []),
        ("adnd-revised", "Tick", ["loss of constitution", "leaving when full"]),
        ("adnd-revised", "Frog", ["restraining", "attacks that need a held victim",
                                    "leaving a victim blinded", "regurgitation"]),
        ("d20-srd", "Tick", []),
        ("d20-srd", "Cat", ["death roll"]),
        ("pathfinder-1e", "Cat", []),
        ("dnd-5e", "Frog", []),
        ("dnd-5e", "Slime", []),
        ("dnd-5e", "Shroud", []),
        ("dnd-5e", "Gaper", ["swallowing on a high roll"]),
    ],
)  # fmt: skip
def test_a_game_that_plays_some_names_only_the_rest(ruleset, name, abilities):
    assert unplayed(ruleset, MONSTERS[name]) == abilities


def test_what_the_sheet_lists_as_unplayed_is_named_too():
    assert unplayed("dnd-5e", MONSTERS["Frog"] | {"unplayed": ["Fling"]}) == ["Fling"]
