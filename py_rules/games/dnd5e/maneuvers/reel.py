"""Reeling in all whom a monster's limbs hold (HV3)."""

from collections.abc import Iterator

from py_rules.games.d20.turns.action import Action, TurnManeuver, moved
from py_rules.games.d20.turns.position import Cost, names_of
from py_rules.games.dnd5e import seizing
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.monster_rules import HV3
from py_rules.games.dnd5e.position import Fight
from py_rules.melee.maneuvers import no_target


def _offers(state: Fight, actor: FifthFighter, _: None) -> Iterator[Action]:
    pairs = ((each, actor.attack_named(each.limb)) for each in state.position.grapples.by(actor.id))
    pulls = {hold.target: attack.pull_ft for hold, attack in pairs if attack and attack.pull_ft}
    if not pulls:
        return
    feet = max(pulls.values())
    play = moved(f"reels in {names_of(state.fighters, pulls)}", HV3, feet)
    action = Action("reel", "Reel in", f"Each victim, up to {feet} ft.", play)
    yield seizing.as_an_extra(state, actor, "reel", action)


REEL = TurnManeuver("reel", HV3, no_target, _offers, Cost.FREE)
