"""Joining a grapple on a friend's side (J1, HL5)."""

from collections.abc import Iterator

from py_rules.engine.questions import Option, RuleContext
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import joining, rules
from py_rules.games.adnd.revised.action import Attempt, FreeManeuver, Offer
from py_rules.games.adnd.revised.grapples import Grapple
from py_rules.games.adnd.revised.position import Fight
from py_rules.games.adnd.revised.targets import friends
from py_rules.melee.holds import Hold


def _ways(state: Fight, actor: AdndFighter, friend: AdndFighter) -> list[tuple[Grapple, str]]:
    """List each of the friend's grapples that is open to the actor, with a foe to take hold of."""
    position = state.position
    ways = [(each, each.foes(friend.id)[0]) for each in position.grapples_of(friend.id)]
    return [way for way in ways if joining.can_enter(position, actor.id, *way)]


def _offers(state: Fight, actor: AdndFighter, friend: AdndFighter) -> Iterator[Offer]:
    ways = _ways(state, actor, friend)
    refusals = [joining.weight_refusal(state, actor, each.side_of(foe)) for each, foe in ways]
    if refusals:
        when = "if it forms" if all(each.is_opening for each, _ in ways) else "with no roll"
        effect = f"Join the grapple on {friend.name}'s side, {when}."
        refusal = refusals[0] if all(refusals) else None
        yield Offer(Option("join", "Join with", effect, rules.J1, refusal=refusal))


def _play(state: Fight, attempt: Attempt, context: RuleContext) -> Fight:
    actor = attempt.actor
    grapple, foe = joining.which_grapple(state, actor, _ways(state, actor, attempt.target), context)
    context.worked(actor.id)
    enter = joining.stand_ready if grapple.is_opening else joining.join
    return enter(state, grapple, Hold(actor.id, foe), context)


JOIN = FreeManeuver("join", rules.J1, friends, _offers, _play)
