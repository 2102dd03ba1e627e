"""What the screen shows of one wrestler."""

from py_rules.engine.prose import signed
from py_rules.games.adnd.arm_wrestling import dials
from py_rules.games.adnd.arm_wrestling.position import SWITCHES, Contest, Match, calls_fouls
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.melee.procedure import Card


def card(state: Contest, fighter: AdndFighter, match: Match | None) -> Card:
    badges, notes = SWITCHES.badges(state.position, fighter), []
    if match and state.is_melee:
        badges.append(f"Wrestling {state.fighters[match.opponent(fighter.id)].name}")
        if match.angle and match.leader == fighter.id:
            badges.append(f"Ahead by {abs(match.angle)}°")
    if match and match.initiative == fighter.id:
        badges.append("Initiative")
    if match and calls_fouls(state):
        bonus = match.save_bonus if match.secret_dice else dials.SAVE_BONUS.of(state.options)
        notes.append(f"Avoids a foul on {fighter.save_paralysis}, at {signed(bonus)}")
    shortcuts = [] if state.ending else SWITCHES.shortcuts(state.position, fighter)
    return Card(tuple(badges), tuple(notes), tuple(shortcuts))
