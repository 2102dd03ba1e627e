"""Either escape, by a skill roll in place of the contest (A10)."""

from collections.abc import Iterator

from py_rules.engine.questions import Option, unless
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import rules
from py_rules.games.adnd.revised.action import HoldManeuver, Offer
from py_rules.games.adnd.revised.position import Fight, grapple_of
from py_rules.games.adnd.revised.skills import escape_artist_chance
from py_rules.games.adnd.revised.targets import in_the_hold


def _offers(state: Fight, actor: AdndFighter, foe: AdndFighter) -> Iterator[Offer]:
    is_pinned, skill = grapple_of(state, actor, foe).is_pinned(actor.id), actor.escape_artist
    kind, aim = ("escape-pin", "break the pin") if is_pinned else ("escape", "escape")
    refusal = unless(skill, f"{actor.name} has no Escape Artist skill", rules.A10, actor)
    chance = f"{escape_artist_chance(actor, skill).total}%" if skill else "A percentile roll"
    effect = f"{chance} to {aim}, in place of the contest."
    option = Option("escape-artist", "Escape Artist", effect, rules.A10, refusal=refusal)
    yield Offer(option, by_skill_for=kind)


ESCAPE_ARTIST = HoldManeuver("escape-artist", rules.A10, in_the_hold, _offers, "escape")
