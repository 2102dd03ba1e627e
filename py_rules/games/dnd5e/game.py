"""D&D 5e as a list of maneuvers."""

from py_rules.engine.questions import Refusal, RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.d20.maneuvers.cling import Climbing
from py_rules.games.d20.maneuvers.rearm import draw, drop, pick_up
from py_rules.games.d20.maneuvers.stand import stand
from py_rules.games.d20.turns import hands
from py_rules.games.d20.turns.action import Action, Offer, TurnManeuver, done, perform
from py_rules.games.d20.turns.game import Game
from py_rules.games.d20.turns.position import Cost, actor_of
from py_rules.games.d20.weapon_tables import is_a
from py_rules.games.dnd5e import rolls, rules
from py_rules.games.dnd5e.conditions import GRAPPLED, PRONE, switch_condition
from py_rules.games.dnd5e.display import FifthDisplay
from py_rules.games.dnd5e.economy import turn_refusal
from py_rules.games.dnd5e.effects import is_raging, resized
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.holding import HOLDING
from py_rules.games.dnd5e.maneuvers.attack import ATTACK
from py_rules.games.dnd5e.maneuvers.bonus_strike import BONUS_STRIKE
from py_rules.games.dnd5e.maneuvers.detach import DETACH
from py_rules.games.dnd5e.maneuvers.engulf import ENGULF, PULL_FREE
from py_rules.games.dnd5e.maneuvers.escape import ESCAPE
from py_rules.games.dnd5e.maneuvers.escape_net import CUT_FREE, CUT_NET, ESCAPE_NET, LIFT_NET
from py_rules.games.dnd5e.maneuvers.grab import GRAB
from py_rules.games.dnd5e.maneuvers.grappler import PIN, PUNCH_AND_GRAB
from py_rules.games.dnd5e.maneuvers.keep_footing import KEEP_FOOTING
from py_rules.games.dnd5e.maneuvers.mastery import PUSH_MASTERY, TOPPLE
from py_rules.games.dnd5e.maneuvers.move import MOVE
from py_rules.games.dnd5e.maneuvers.net import NET, net_rule
from py_rules.games.dnd5e.maneuvers.push import PUSH, PUSH_FREE
from py_rules.games.dnd5e.maneuvers.reel import REEL
from py_rules.games.dnd5e.maneuvers.release import RELEASE
from py_rules.games.dnd5e.maneuvers.sever import BREAK_LIMB, SEVER
from py_rules.games.dnd5e.maneuvers.shove import SHOVE
from py_rules.games.dnd5e.maneuvers.slip_free import SLIP_FREE
from py_rules.games.dnd5e.maneuvers.swallow import REGURGITATE, SWALLOW
from py_rules.games.dnd5e.monster_rules import HG11
from py_rules.games.dnd5e.nets import thrown_nets
from py_rules.games.dnd5e.position import Fight, Position, spare_hands
from py_rules.games.dnd5e.reminders import reminders
from py_rules.games.dnd5e.rulings import rulings
from py_rules.games.dnd5e.seizing import touch
from py_rules.games.dnd5e.switches import SWITCHES
from py_rules.melee.maneuvers import no_target


def _with_a_hand(state: Fight, actor: FifthFighter, action: Action) -> Action:
    has_room = spare_hands(state, actor) > 0 or hands.weapon_in_hand(state, actor)
    return action._replace(refusal=unless(has_room, f"{actor.name} has no free hand", rules.B4))


def _if_lying_loose(state: Fight, actor: FifthFighter, action: Action) -> Action:
    is_net = is_a("net", action.id.partition(":")[2])
    if is_net and len(thrown_nets(state)) <= len(state.position.nets):
        return action._replace(refusal=Refusal("Somebody is caught in it", net_rule(state)))
    return _with_a_hand(state, actor, action)


_CLIMBING = Climbing(rules.HG18, Cost.ATTACK, "Athletics or Acrobatics", 10, PRONE, rolls.climbs)


def _other_offers(state: Fight, actor: FifthFighter, _: None) -> list[Action]:
    effect = "A spell, say, or a potion."
    if is_raging(state, actor):
        effect = "A potion, say, but no spell in a rage."
    return [Action("other", "Some other action", effect, done("takes some other action", rules.B4))]


_TAKING_HOLD = {"grab", "bonus-grab", "punch-and-grab", "net", "cling"}
_TOUCHING = {"grab", "shove", "push", "bonus-grab", "bonus-shove", "bonus-push", "cling"}


def _perform(state: Fight, offer: Offer, context: RuleContext) -> Fight:
    ends = (actor_of(state).id, offer.target.id) if offer.target else ()
    if offer.kind in _TAKING_HOLD and any(map(state.position.swallower_of, ends)):
        context.tell(Line("No hold can be taken by or on one who is swallowed.", HG11))
        return state
    after = perform(state, offer, context)
    if offer.target and offer.kind in _TOUCHING:
        return touch(after, actor_of(state), state.fighters[offer.target.id], context)
    return after


GAME = Game(
    position=Position,
    maneuvers=(
        # These three need a net or an effect, and then they are the likeliest choice.
        *(SLIP_FREE, ESCAPE_NET, CUT_NET),
        *(ESCAPE, DETACH, PULL_FREE, _CLIMBING.shake_off),
        *(SWALLOW, ENGULF, GRAB, SHOVE, PUSH, ATTACK, PUSH_FREE, REEL, RELEASE),
        _CLIMBING.let_go,
        stand(PRONE, "Half the turn's movement.", switch_condition),
        MOVE,
        draw(Cost.FREE, "No action.", rules.B4, _with_a_hand),
        pick_up(Cost.FREE, "No action.", rules.B4, _if_lying_loose),
        drop(rules.B4),
        TurnManeuver("other", rules.B4, no_target, _other_offers, Cost.STANDARD),
        *(_CLIMBING.cling, NET, TOPPLE, PUSH_MASTERY, PUNCH_AND_GRAB, BONUS_STRIKE),
        *(PIN, LIFT_NET, CUT_FREE, KEEP_FOOTING, SEVER, BREAK_LIMB, REGURGITATE),
    ),
    display=FifthDisplay,
    condition_types=(*SWITCHES.types, GRAPPLED),
    turn_refusal=turn_refusal,
    rulings=rulings,
    reminders=reminders,
    perform=_perform,
    holding=HOLDING,
    affected=resized,
    lifted_by={"grappled": "free", "restrained": "unrestrain"},
)
