"""What holds alike in every game that plays by turns."""

import pytest

from tests.rulesets.d20_srd.bouts import Srd
from tests.rulesets.d20_streamlined.bouts import Melee
from tests.rulesets.dnd_5e.bouts import Fifth
from tests.rulesets.pathfinder_1e.bouts import Pathfinder
from tests.support.turns import ann, bob

EVERY_GAME = pytest.mark.parametrize("game", [Melee, Srd, Pathfinder, Fifth])


@pytest.mark.parametrize(
    ("game", "option", "faces"),
    [
        (Melee, "move", (20, 1)),
        (Srd, "move", (20, 1)),
        (Pathfinder, "drag", (20,)),
        (Fifth, "move", ()),
    ],
)
def test_a_player_is_not_told_an_npcs_speed(game, option, faces):
    bout = game.apart(ann(npc=True, speed_ft=70))
    bout.seize("Ann", "Bob")
    bout.turn_of("Ann").do(option, *faces)
    seen = [line["text"] for chapter in bout.view("Bob")["story"] for line in chapter["lines"]]
    (dragging,) = (text for text in seen if text.startswith("Ann drags"))
    assert (bout.told("up to 35 ft"), "35" in dragging) == (True, False)


@EVERY_GAME
def test_a_player_is_not_told_why_an_npc_cannot_be_grappled(game):
    bout = game.apart(b=bob(npc=True, ungrappleable=True))
    (grab,) = (each for each in bout.view("Ann")["questions"][0]["options"] if each["id"] == "grab")
    assert grab["refusal"]["reason"] == "The referee can tell you why not"
