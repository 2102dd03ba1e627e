"""Picking something out of a foe's hand or sheath (A4)."""

from collections.abc import Iterator
from dataclasses import replace

from py_rules.engine.modifiers import Modifier, Sum
from py_rules.engine.questions import Option, unless
from py_rules.engine.story import Line
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import hands, rules
from py_rules.games.adnd.revised.action import Action, HoldManeuver, Offer, Round, Stage
from py_rules.games.adnd.revised.maneuvers.retrieve import take
from py_rules.games.adnd.revised.position import Fight
from py_rules.games.adnd.revised.skills import skill_percent, skill_roll
from py_rules.games.adnd.revised.targets import in_the_hold
from py_rules.games.corrections import SNATCH_SHEATHED


def _offers(state: Fight, actor: AdndFighter, foe: AdndFighter) -> Iterator[Offer]:
    unable = hands.taking_refusal(actor, hands.gear_of(state, actor)) or unless(
        actor.pick_pockets, f"{actor.name} cannot pick pockets", rules.A4, actor
    )
    held, sheathed = hands.held_kinds(state, foe), hands.gear_of(state, foe).in_reach
    can_filch = actor.pick_pockets and SNATCH_SHEATHED.applies(state)
    others = {item.name: item for item in sheathed if can_filch}
    for item in (*held, *(others[name] for name in others if all(e.name != name for e in held))):
        label, effect = f"Snatch {item.name}", "Needs a pick pockets roll as well."
        refusal = unable or (hands.lock_refusal(foe, item) if item in held else None)
        yield Offer(
            Option(f"snatch:{item.name}", label, effect, rules.A4, refusal=refusal), item=item
        )


def _change(round_: Round, state: Fight, action: Action) -> Fight:
    actor, foe, item, context = action.actor, action.target, action.item, round_.context
    theirs = hands.gear_of(state, foe)
    sheathed = theirs.in_reach if SNATCH_SHEATHED.applies(state) else ()
    if item is None or item not in (*hands.held(theirs), *sheathed):
        context.tell(Line(f"{foe.name} no longer holds what {actor.name} was after.", rules.A4))
        return state
    skill = skill_percent(context, actor, "pick pockets", actor.pick_pockets)
    chance = Sum(
        f"{actor.name}'s chance", (Modifier(skill, "Pick pockets", rules.A4),), (actor.id,)
    )
    if not context.ask(skill_roll(actor, "pick pockets", chance)):
        context.tell(Line(f"{foe.name} keeps the {item.name}.", rules.A4))
        return state
    context.worked(actor.id)
    if item in hands.held(theirs):
        theirs = hands.losing(theirs, item)
    else:
        theirs = replace(theirs, in_reach=hands.without_one(sheathed, item))
    state = state.at(state.position.equipping(foe, theirs))
    told = f"snatches {foe.name}'s {item.name}"
    gear = take(context, actor, hands.gear_of(state, actor), item, told)
    return state.at(state.position.equipping(actor, gear))


SNATCH = HoldManeuver(
    "snatch",
    rules.A4,
    in_the_hold,
    _offers,
    "snatch {target}'s {means}",
    while_clinging=True,
    replies=True,
    is_in_doubt=True,
    change=_change,
    stage=Stage.SNATCHING,
)
