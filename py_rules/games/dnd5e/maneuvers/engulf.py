"""Engulfing a foe, and pulling a friend out (HG13)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.modifiers import Modifier, Sum
from py_rules.engine.prose import capitalised
from py_rules.engine.questions import RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.d20.turns.action import Action, TurnManeuver, succeed
from py_rules.games.d20.turns.hold_rules import entry_for
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import allies, foes
from py_rules.games.dnd5e import rolls, seizing
from py_rules.games.dnd5e.blows import effect_of_blow
from py_rules.games.dnd5e.fighter import FifthFighter, is_an_engulf
from py_rules.games.dnd5e.form import is_2024
from py_rules.games.dnd5e.holding import HOLDING
from py_rules.games.dnd5e.maneuvers.attack import resolve, with_its_limits
from py_rules.games.dnd5e.monster_rules import HG13
from py_rules.games.dnd5e.position import Fight
from py_rules.melee.holds import Hold
from py_rules.sheets.attack_fields import Start, When
from py_rules.sheets.attacks import Harm, NaturalAttack

_ENTERED = "has entered the space of "


def _offers(state: Fight, actor: FifthFighter, foe: FifthFighter) -> Iterator[Action]:
    ways = [(s, s.natural) for s in actor.natural if s.natural and is_an_engulf(s.natural)]
    for index, (strike, attack) in enumerate(ways):
        action = Action(
            f"engulf:{strike.name}" if index else "engulf",
            capitalised(strike.name),
            f"{effect_of_blow(state, actor, foe, strike)} It engulfs too.",
            partial(resolve, strike, grabs=True),
            f"engulf {foe.name}",
            seizing.hold_refusal(state, actor, foe, attack)
            or seizing.busy_refusal(state, actor, foe, strike, attack),
        )
        action = with_its_limits(state, actor, foe, strike, attack, action)
        yield _on_the_move(state, foe, action) if attack.starts is Start.ENTERING else action


def _on_the_move(state: Fight, foe: FifthFighter, action: Action) -> Action:
    """Set the cost of engulfing. One action takes the monster through each foe's space once."""
    notes, action = state.position.turn.notes, action._replace(uses_up=_ENTERED + foe.id)
    if state.is_melee or not any(note.startswith(_ENTERED) for note in notes):
        return action._replace(cost=Cost.STANDARD)
    again = unless(action.uses_up not in notes, f"It has tried {foe.name} this turn", HG13)
    return action._replace(cost=Cost.FREE, refusal=action.refusal or again, is_due=True)


def _rescue_offers(state: Fight, actor: FifthFighter, friend: FifthFighter) -> Iterator[Action]:
    for hold in state.position.holds.on(friend.id):
        attack = entry_for(state.fighters[hold.holder], hold)
        if isinstance(attack, NaturalAttack) and attack.rescue_dc and hold.holder != actor.id:
            skill = "Athletics" if is_2024(state.options) else "Strength"
            price = f" You take {attack.rescue_damage} damage." if attack.rescue_damage else ""
            is_outside = not state.position.inside_of(actor.id)
            yield Action(
                "pull-free",
                "Pull free",
                f"The action: {skill}, against the printed DC.{price}",
                partial(_rescue, hold, attack),
                f"pull {friend.name} free",
                unless(is_outside, f"{actor.name} is not outside", HG13),
            )
            return


def _rescue(
    hold: Hold,
    attack: NaturalAttack,
    state: Fight,
    actor: FifthFighter,
    friend: FifthFighter,
    context: RuleContext,
) -> Fight:
    monster, check = state.fighters[hold.holder], rolls.heave(state, actor)
    needed = Sum("Rescue DC", (Modifier(attack.rescue_dc or 0, "As printed", HG13),), (monster.id,))
    if check.meets(needed, context):
        succeed(context, actor, f"pulls {friend.name} free of {monster.name}", HG13)
        state = state.at(state.position.ending([hold]))
    else:
        context.tell(Line(f"{monster.name} keeps hold of {friend.name}.", HG13))
    if not attack.rescue_damage:
        return state
    kind = next((each.damage_type for each in attack.harms if each.damage_type), attack.damage_type)
    harm = Harm(When.HIT, attack.rescue_damage, kind)
    return HOLDING.harm(state, monster, actor, harm, context, key="rescue")


ENGULF = TurnManeuver("engulf", HG13, foes, _offers, Cost.ATTACK)
PULL_FREE = TurnManeuver("pull-free", HG13, allies, _rescue_offers, Cost.STANDARD)
