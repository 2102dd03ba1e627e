"""Readying an item, or snatching a foe's (A4)."""

from functools import partial

from py_rules.engine.copying import replace
from py_rules.engine.fields import Notation
from py_rules.engine.modifiers import Modifier, Sum
from py_rules.engine.prose import capitalised
from py_rules.engine.questions import Choice, Option, Refusal, RuleContext
from py_rules.engine.story import Line
from py_rules.games.adnd.fighter import AdndFighter, Gear
from py_rules.games.adnd.revised import hands, rules
from py_rules.games.adnd.revised.action import Action
from py_rules.games.adnd.revised.position import Fight
from py_rules.games.adnd.revised.skills import skill_percent, skill_roll
from py_rules.sheets.gear import Item
from py_rules.sheets.weapons import WEAPONS

_ELSE = Option("other", "Something else", "Anything that the referee says is in reach.", rules.A4)
_FOUND = Notation("item", "Item", Item.parse, tuple(WEAPONS), default="object")
_PACKED_AWAY = Refusal(
    "Nothing can be got out of a pack, sack, large pouch or scroll case", rules.A4
)


def retrieve(state: Fight, action: Action, context: RuleContext) -> Fight:
    actor, gear = action.actor, hands.gear_of(state, action.actor)
    readied = context.part(("ready", actor, gear), partial(_ready, actor, gear))
    return state.at(state.position.equipping(actor.id, readied))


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
        option = context.ask(
            Choice(f"retrieve/{actor.id}", actor.id, prompt, (*items, _ELSE))
        ).option
    if option == _ELSE:
        options = (Option("ready", "Ready it", rule=rules.A4),)
        pick = context.ask(Choice(f"item/{actor.id}", actor.id, prompt, options, (_FOUND,)))
        item = _FOUND.get(pick.values)
    else:
        item = items[option]
        if item in gear.in_reach:
            gear = replace(gear, in_reach=_without_one(gear.in_reach, item))
        else:
            gear = replace(gear, packed=_without_one(gear.packed, item))
    return _take(context, actor, gear, item, f"readies the {item.name}")


def _without_one(items: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
    index = items.index(item)
    return items[:index] + items[index + 1 :]


def snatch(state: Fight, action: Action, context: RuleContext) -> Fight:
    actor, foe, item = action.actor, action.target, action.item
    if item is None or item not in hands.held(hands.gear_of(state, foe)):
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
    state = state.at(
        state.position.equipping(foe.id, hands.losing(hands.gear_of(state, foe), item))
    )
    told = f"snatches {foe.name}'s {item.name}"
    gear = _take(context, actor, hands.gear_of(state, actor), item, told)
    return state.at(state.position.equipping(actor.id, gear))


def _take(context: RuleContext, actor: AdndFighter, gear: Gear, item: Item, told: str) -> Gear:
    gear, dropped = hands.taking(actor, gear, item)
    making_room = f", dropping the {dropped.name}" if dropped else ""
    context.tell(Line(f"{actor.name} {told}{making_room}.", rules.A4))
    return gear
