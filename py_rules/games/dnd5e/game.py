"""D&D 5e as a list of maneuvers."""

from py_rules.engine.questions import unless
from py_rules.games.d20.maneuvers.cling import Climbing
from py_rules.games.d20.maneuvers.rearm import draw, drop, pick_up
from py_rules.games.d20.maneuvers.release import release
from py_rules.games.d20.maneuvers.stand import stand
from py_rules.games.d20.turns import hands
from py_rules.games.d20.turns.action import Action, TurnManeuver, done
from py_rules.games.d20.turns.game import Game
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import victims
from py_rules.games.dnd5e import rolls, rules
from py_rules.games.dnd5e.conditions import PRONE, RESTRAINED, SWITCHES, switch_condition
from py_rules.games.dnd5e.display import FifthDisplay
from py_rules.games.dnd5e.economy import turn_refusal
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.maneuvers.attack import ATTACK
from py_rules.games.dnd5e.maneuvers.escape import ESCAPE
from py_rules.games.dnd5e.maneuvers.grab import GRAB
from py_rules.games.dnd5e.maneuvers.move import MOVE
from py_rules.games.dnd5e.maneuvers.push import PUSH, PUSH_FREE
from py_rules.games.dnd5e.maneuvers.shove import SHOVE
from py_rules.games.dnd5e.position import Fight, Position, spare_hands
from py_rules.games.dnd5e.rulings import rulings
from py_rules.melee.maneuvers import no_target


def _with_a_hand(state: Fight, actor: FifthFighter, action: Action) -> Action:
    has_room = spare_hands(state, actor) > 0 or hands.weapon_in_hand(state, actor)
    return action._replace(refusal=unless(has_room, f"{actor.name} has no free hand", rules.B4))


_CLIMBING = Climbing(rules.HG18, Cost.ATTACK, "Athletics or Acrobatics", 10, PRONE, rolls.climbs)
_OTHER = Action(
    "other",
    "Some other action",
    "A spell, say, or a potion.",
    done("takes some other action", rules.B4),
)

GAME = Game(
    position=Position,
    maneuvers=(
        *(ESCAPE, _CLIMBING.shake_off, GRAB, SHOVE, PUSH, ATTACK, PUSH_FREE),
        release(rules.G6, "No action.", victims),
        _CLIMBING.let_go,
        stand(PRONE, "Half the turn's movement.", switch_condition),
        MOVE,
        draw(Cost.FREE, "No action.", rules.B4, _with_a_hand),
        pick_up(Cost.FREE, "No action.", rules.B4, _with_a_hand),
        drop(rules.B4),
        TurnManeuver("other", rules.B4, no_target, lambda *_: [_OTHER], Cost.STANDARD),
        _CLIMBING.cling,
    ),
    display=FifthDisplay,
    condition_types=(*SWITCHES.types, RESTRAINED),
    turn_refusal=turn_refusal,
    rulings=rulings,
    lifted_by={"grappled": "free", "restrained": "unrestrain"},
)
