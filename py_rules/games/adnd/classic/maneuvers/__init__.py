"""The maneuvers of `adnd-classic`, in the order of a menu."""

from py_rules.games.adnd.classic.maneuvers.at_random import AT_RANDOM
from py_rules.games.adnd.classic.maneuvers.attack import ATTACK
from py_rules.games.adnd.classic.maneuvers.bind import BIND
from py_rules.games.adnd.classic.maneuvers.grapple import GRAPPLE
from py_rules.games.adnd.classic.maneuvers.keep import KEEP
from py_rules.games.adnd.classic.maneuvers.kill import KILL
from py_rules.games.adnd.classic.maneuvers.leave import LEAVE
from py_rules.games.adnd.classic.maneuvers.no_attack import NO_ATTACK
from py_rules.games.adnd.classic.maneuvers.overbear import OVERBEAR
from py_rules.games.adnd.classic.maneuvers.pummel import PUMMEL
from py_rules.games.adnd.classic.maneuvers.stand import STAND
from py_rules.games.adnd.classic.maneuvers.wait import WAIT

MANEUVERS = (
    BIND, KILL, LEAVE, WAIT,
    KEEP, PUMMEL, GRAPPLE, OVERBEAR, ATTACK, AT_RANDOM,
    STAND, NO_ATTACK,
)  # fmt: skip
