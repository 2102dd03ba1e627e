"""Readying an item (A4)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.choosing import choose
from py_rules.engine.copying import replace
from py_rules.engine.fields import Notation
from py_rules.engine.prose import capitalised
from py_rules.engine.questions import Choice, Option, Refusal, RuleContext
from py_rules.engine.story import Line
from py_rules.games.adnd.fighter import AdndFighter, Gear
from py_rules.games.adnd.revised import hands, rules
from py_rules.games.adnd.revised.action import Action, HoldManeuver, Offer, Round, Stage
from py_rules.games.adnd.revised.position import Fight
from py_rules.games.adnd.revised.targets import in_the_hold
from py_rules.sheets.gear import Item
from py_rules.sheets.weapons import WEAPONS

_ELSE = Option("other", "Something else", "Anything that the referee says is in reach.", rules.A4)
_FOUND = Notation("item", "Item", Item.parse, tuple(WEAPONS), default="object")
_PACKED_AWAY = Refusal(
    "Nothing can be got out of a pack, sack, large pouch or scroll case", rules.A4
)


def _offers(state: Fight, actor: AdndFighter, _: AdndFighter) -> Iterator[Offer]:
    gear = hands.gear_of(state, actor)
    nearest = f"the {gear.in_reach[0].name}" if gear.in_reach else "a sheathed item"
    effect, refusal = f"Ready {nearest}, or anything in reach.", hands.taking_refusal(actor, gear)
    yield Offer(Option("retrieve", "Retrieve", effect, rules.A4, refusal=refusal))


def _change(round_: Round, state: Fight, action: Action) -> Fight:
    actor, gear = action.actor, hands.gear_of(state, action.actor)
    readied = round_.context.part(("ready", actor, gear), partial(_ready, actor, gear))
    return state.at(state.position.equipping(actor, readied))


def _ready(actor: AdndFighter, gear: Gear, context: RuleContext) -> Gear:
    prompt = f"What does {actor.name} ready?"
    items = {
        Option(
            f"item:{item}",
            capitalised(str(item)),
            rule=rules.A4,
            refusal=None if item in gear.in_reach else _PACKED_AWAY,
        ): item
        for item in (*gear.in_reach, *gear.packed)
    }
    option = _ELSE
    if items:
        option = choose(context, actor, "retrieve", prompt, (*items, _ELSE))
    if option == _ELSE:
        options = (Option("ready", "Ready it", rule=rules.A4),)
        pick = context.ask(Choice(f"item/{actor.id}", actor.id, prompt, options, (_FOUND,)))
        item = _FOUND.get(pick.values)
    else:
        item = items[option]
        if item in gear.in_reach:
            gear = replace(gear, in_reach=hands.without_one(gear.in_reach, item))
        else:
            gear = replace(gear, packed=hands.without_one(gear.packed, item))
    return take(context, actor, gear, item, f"readies the {item.name}")


def take(context: RuleContext, actor: AdndFighter, gear: Gear, item: Item, told: str) -> Gear:
    gear, dropped = hands.taking(actor, gear, item)
    making_room = f", dropping the {dropped.name}" if dropped else ""
    context.tell(Line(f"{actor.name} {told}{making_room}.", rules.A4))
    return gear


RETRIEVE = HoldManeuver(
    "retrieve",
    rules.A4,
    in_the_hold,
    _offers,
    "ready something",
    while_clinging=True,
    while_inside=True,
    replies=True,
    is_aimed=False,
    change=_change,
    stage=Stage.READYING,
)
