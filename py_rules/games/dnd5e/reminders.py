"""What a melee is reminded of, besides the harms that fall due and the chance to escape."""

from collections.abc import Iterator

from py_rules.games.d20.turns.position import actor_of
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.holding import is_retching
from py_rules.games.dnd5e.maneuvers import swallow
from py_rules.games.dnd5e.maneuvers.keep_footing import grease_reminders
from py_rules.games.dnd5e.monster_rules import HG7, HG11, HG13
from py_rules.games.dnd5e.position import Fight
from py_rules.melee.holds import HoldKind
from py_rules.melee.open_play import Reminder

_WAYS_OUT = {
    HoldKind.SWALLOW: (
        "{} is inside {}, and can attack it.",
        HG11,
        ("weapon", "attack", "unarmed"),
    ),
    HoldKind.ENGULF: (
        "{} is inside {}, and can try to get out.",
        HG13,
        ("escape", "escape-nimbly"),
    ),
    HoldKind.ATTACH: ("{} can try to detach {}.", HG7, ("detach",)),
}


def reminders(state: Fight) -> Iterator[Reminder]:
    yield from grease_reminders(state)
    position = state.position
    for hold in position.holds.of_kind(HoldKind.SWALLOW):
        if is_retching(state, hold):
            monster = state.fighters[hold.holder].name
            text = f"{monster} must save as this turn ends, or spit everyone out."
            yield Reminder(
                hold.holder, text, HG11, hold.target, maneuvers=(swallow.REGURGITATE.id,)
            )
    turn = position.turn
    if turn.fighter and not (turn.standard_used or position.is_out(turn.fighter)):
        yield from _on_a_turn(state, actor_of(state))


def _on_a_turn(state: Fight, actor: FifthFighter) -> Iterator[Reminder]:
    for hold in state.position.holds.on(actor.id):
        if hold.kind in _WAYS_OUT:
            text, rule, ways = _WAYS_OUT[hold.kind]
            told = text.format(actor.name, state.fighters[hold.holder].name)
            yield Reminder(actor.id, told, rule, hold.holder, maneuvers=ways)
    for victim in dict.fromkeys(each.target for each in state.position.grapples.by(actor.id)):
        foe = state.fighters[victim]
        if actor.swallow and not swallow.refusal(state, actor, foe, actor.swallow):
            text = f"{actor.name} can swallow {foe.name}."
            yield Reminder(actor.id, text, HG11, victim, maneuvers=(swallow.SWALLOW.id,))
