"""The maneuvers of `disarm`, in the order of a menu."""

from py_rules.games.basic.disarm.maneuvers.disarm import DISARM
from py_rules.games.basic.disarm.maneuvers.fight_on import FIGHT_ON
from py_rules.games.basic.disarm.maneuvers.let_go import LET_GO
from py_rules.games.basic.disarm.maneuvers.morale import MORALE
from py_rules.games.basic.disarm.maneuvers.pick_up import PICK_UP, RECOVER
from py_rules.games.basic.disarm.maneuvers.retreat import RETREAT, WITHDRAW
from py_rules.games.basic.disarm.maneuvers.stand import STAND

MANEUVERS = (DISARM, MORALE, WITHDRAW, RETREAT, RECOVER, PICK_UP, LET_GO, STAND, FIGHT_ON)
