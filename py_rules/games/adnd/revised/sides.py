"""Several grapplers a side: joining, crowding, and who rolls (J1 to J6)."""

from dataclasses import dataclass

from py_rules.engine.prose import listed
from py_rules.engine.questions import Narrator, Refusal
from py_rules.engine.state import other
from py_rules.engine.story import Line
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import rules
from py_rules.games.adnd.revised.position import Condition, Fight, grapplers
from py_rules.sheets.creatures import size_rank

WEIGHT_LIMIT = 16
ROOM_ON_ONE_FOE = 3


@dataclass(frozen=True)
class Side:
    members: tuple[AdndFighter, ...]
    counted: tuple[AdndFighter, ...]
    """Those with room enough to add their weight and their +1."""

    @property
    def principal(self) -> AdndFighter:
        return max(
            self.members,
            key=lambda each: (each.body.strength, -each.to_hit_ac10, each.body.weight_lb),
        )

    @property
    def weight_lb(self) -> float:
        return sum(fighter.body.weight_lb for fighter in self.counted)

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(fighter.id for fighter in self.members)

    @property
    def name(self) -> str:
        return f"{self.principal.name}'s side" if len(self.members) > 1 else self.principal.name


def side_of(state: Fight, side: str) -> Side:
    members = grapplers(state, side)
    room = ROOM_ON_ONE_FOE * sum(map(_bulk, grapplers(state, other(side))))
    counted: list[AdndFighter] = []
    for fighter in members:
        if not counted or _bulk(fighter) <= room:
            room -= _bulk(fighter)
            counted.append(fighter)
        elif state.position.has(fighter.id, Condition.GIVEN_ROOM):
            counted.append(fighter)
    return Side(tuple(members), tuple(counted))


def _bulk(fighter: AdndFighter) -> float:
    return 2.0 ** size_rank(fighter.body.size)


def crowded_out(state: Fight, side: str) -> list[AdndFighter]:
    whole = side_of(state, side)
    return [fighter for fighter in whole.members if fighter not in whole.counted]


def join_refusal(state: Fight, joiner: AdndFighter) -> Refusal | None:
    foes = grapplers(state, other(joiner.side))
    if any(foe.body.weight_lb < WEIGHT_LIMIT * joiner.body.weight_lb for foe in foes):
        return None
    names = listed(foe.name for foe in foes)
    reason = (
        f"{joiner.name} is too light to join against {names}, at a sixteenth of the weight or less"
    )
    return Refusal(reason, rules.J6, (joiner.id, *(foe.id for foe in foes)))


def join(state: Fight, joiner: AdndFighter, narrator: Narrator) -> Fight:
    foes = listed(foe.name for foe in grapplers(state, other(joiner.side)))
    state = state.at(state.position.entering(joiner.id))
    narrator.tell(Line(f"{joiner.name} joins the grapple against {foes}.", rules.J1))
    if joiner in crowded_out(state, joiner.side):
        warning = f"There is no room left: {joiner.name} adds neither weight nor +1."
        narrator.tell(Line(f"{warning} The referee may rule otherwise.", rules.J5))
    return state
