"""An open melee: the table keeps the order, and each grapple has its contests apart (HB1, HB2)."""

from collections.abc import Hashable, Iterator, Mapping, Sequence

from py_rules.engine.choosing import choose
from py_rules.engine.questions import Narrator, RuleContext
from py_rules.engine.state import Ending
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import endings, limbs, regrouping, rules, rulings, swallowing
from py_rules.games.adnd.revised.cards import cards
from py_rules.games.adnd.revised.clinging import play_clinging
from py_rules.games.adnd.revised.conditions import (
    ACTED,
    CAUGHT,
    CONTESTED,
    DIGESTED,
    HIT_ONCE,
    SURPRISED,
)
from py_rules.games.adnd.revised.grapples import Grapple
from py_rules.games.adnd.revised.inside import play_inside
from py_rules.games.adnd.revised.menu import Maneuvers, free_menu, play_attempt
from py_rules.games.adnd.revised.position import Fight, Position, fighters, names_of
from py_rules.games.adnd.revised.rounds import play_contest
from py_rules.melee.conditions import Ends
from py_rules.melee.holds import Hold, HoldKind
from py_rules.melee.open_play import Aim, MeleeRules, Reminder
from py_rules.melee.procedure import Card, Ruling, Shortcut


class RevisedMelee(MeleeRules[AdndFighter, Position]):
    def __init__(self, maneuvers: Maneuvers) -> None:
        self._maneuvers = maneuvers

    def begin(self, fighters: Sequence[AdndFighter]) -> Position:
        return Position(joined=tuple(each.id for each in fighters))

    def aims(self, state: Fight, actor: str, target: str | None) -> Sequence[Aim]:
        position = state.position
        if hold := position.inside_of(actor):
            return [Aim(actor, hold.holder)] if target in {None, hold.holder} else []
        grapples, cling = position.grapples_of(actor), position.clinging(actor)
        if target:
            is_inside = position.shared(actor, target) or (
                cling and not grapples and cling.target == target
            )
            inside = [Aim(actor, target)] if is_inside else []
        else:
            inside = [Aim(actor, each.foes(actor)[0]) for each in grapples]
            if cling and not grapples:
                inside = [Aim(actor, cling.target)]
        has_limbs = grapples and limbs.is_many_limbed(state, state.fighters[actor])
        if inside and not (has_limbs or position.contents(actor)):
            return inside
        return [*inside, Aim(actor, target, is_outside=True)]

    def step(self, state: Fight, aim: Aim, context: RuleContext) -> Fight:
        if hold := state.position.inside_of(aim.actor):
            if aim != Aim(aim.actor, hold.holder) or not state.position.is_present(aim.actor):
                return state
            return play_inside(state, hold, self._maneuvers, _close, context)
        if grapple := _contest_of(state, aim):
            return play_contest(state, grapple, self._maneuvers, _close, context)
        if hold := _cling_of(state, aim):
            return play_clinging(state, hold, self._maneuvers, _close, context)
        is_free = aim.is_outside and state.position.is_present(aim.actor)
        return self._from_outside(state, aim, context) if is_free else state

    def _from_outside(self, state: Fight, aim: Aim, context: RuleContext) -> Fight:
        actor = state.fighters[aim.actor]
        named = state.fighters[aim.target] if aim.target else None
        menu = free_menu(state, self._maneuvers, actor, named)
        if not menu:
            return state
        state = play_attempt(
            state,
            menu[choose(context, actor, "approach", f"What does {actor.name} try?", menu)],
            context,
        )
        return endings.remove_fallen(state, context)

    def claim(self, state: Fight, aim: Aim) -> Hashable | None:
        if hold := state.position.inside_of(aim.actor):
            return hold
        grapple = _contest_of(state, aim)
        return grapple.holds if grapple else _cling_of(state, aim)

    def follow_up(self, state: Fight, aim: Aim) -> Aim | None:
        grapple = state.position.shared(aim.actor, aim.target) if aim.target else None
        caught = grapple.riders(CAUGHT) if grapple else ()
        return next((Aim(each.source, each.fighter) for each in caught), None)

    def grapples(self, state: Fight) -> Sequence[Sequence[Hold]]:
        position = state.position
        carried = filter(None, map(position.clingers, state.fighters))
        inside = filter(None, map(position.contents, state.fighters))
        return [*(each.holds for each in position.grapples), *carried, *inside]

    def shortcuts(self, state: Fight, grapple: Sequence[Hold]) -> Sequence[Shortcut]:
        first = grapple[0]
        found = state.position.shared(*first.fighters) if first.kind is HoldKind.GRAPPLE else None
        if found is None:
            return ()
        for caught in found.riders(CAUGHT):
            target = state.fighters[caught.fighter]
            label = f"{target.name} is surprised"
            return [rulings.switches(state).shortcut(state.position, target, SURPRISED, label)]
        return regrouping.shortcuts(state, found)

    def reminders(self, state: Fight) -> Sequence[Reminder]:
        due = list(_due_inside(state))
        if state.turn is None:
            return due
        actor = state.fighters[state.turn]
        for grapple in state.position.grapples_of(actor.id):
            if not (grapple.is_opening or grapple.riders(CONTESTED)):
                foes = grapple.foes(actor.id)
                text = f"{actor.name}'s contest with {names_of(state, foes)} is due."
                due.append(Reminder(actor.id, text, rules.HB2, foes[0]))
        hold = state.position.clinging(actor.id)
        if hold and not state.position.has(actor.id, ACTED):
            verb, rule = (
                ("drains", rules.HC4) if hold.kind is HoldKind.ATTACH else ("acts on", rules.HC2)
            )
            text = f"{actor.name} {verb} {state.fighters[hold.target].name}, or lets go."
            due.append(Reminder(actor.id, text, rule, hold.target))
        return due

    def start_turn(self, state: Fight, fighter: AdndFighter, narrator: Narrator) -> Fight:  # noqa: ARG002
        """Clear a fighter's once-a-round marks, since a table may never call the next round."""
        position = state.position.clearing(fighter.id, ACTED)
        for hold in position.contents(fighter.id):
            position = position.clearing(hold.target, DIGESTED)
        played = (*position.conditions.of_type(CONTESTED), *position.conditions.of_type(HIT_ONCE))
        return state.at(position.lifting(each for each in played if each.source == fighter.id))

    def end_round(self, state: Fight, narrator: Narrator) -> Fight:  # noqa: ARG002
        return state.at(state.position.lifting(state.position.expiring(Ends.ROUND_ENDS)))

    def cards(self, state: Fight) -> Mapping[str, Card]:
        return cards(state)

    def rulings(self, state: Fight) -> tuple[Ruling[AdndFighter, Position], ...]:
        return rulings.rulings(state)

    def admit(
        self, state: Fight, fighter: AdndFighter, narrator: Narrator, *, allowed: bool
    ) -> Fight:
        return rulings.admit(state, fighter, narrator, allowed=allowed)

    def settle(self, state: Fight, narrator: Narrator) -> Fight:
        return endings.settle(state, narrator)


def _due_inside(state: Fight) -> Iterator[Reminder]:
    for hold in swallowing.undigested(state):
        if state.turn in {None, hold.holder}:
            monster, victim = fighters(state, hold.fighters)
            text = f"{victim.name} takes damage inside {monster.name} as this round ends."
            yield Reminder(
                monster.id, text, rules.HS2, victim.id, maneuvers=("digest",), is_automatic=True
            )
    inside = state.position.inside_of(state.turn) if state.turn else None
    if inside and state.position.is_present(inside.target):
        monster, victim = fighters(state, inside.fighters)
        if not state.position.has(victim.id, ACTED):
            text = f"{victim.name} is inside {monster.name}, and can try to cut a way out."
            yield Reminder(victim.id, text, rules.HS3, monster.id, maneuvers=("cut-out",))


def _close(state: Fight, _parting: Ending | None, _narrator: Narrator) -> Fight:
    return state


def _contest_of(state: Fight, aim: Aim) -> Grapple | None:
    """Return the grapple that a step is about, even if one of the two that it names has left."""
    position = state.position
    if aim.is_outside or aim.target is None:
        return None
    if grapple := position.shared(aim.actor, aim.target):
        return grapple
    for each in fighters(state, (aim.actor, aim.target)):
        grapples = position.grapples_of(each.id)
        if len(grapples) == 1 and not (limbs.is_many_limbed(state, each) or _cling_of(state, aim)):
            return grapples[0]
    return None


def _cling_of(state: Fight, aim: Aim) -> Hold | None:
    hold = state.position.clinging(aim.actor)
    is_meant = hold and hold.target == aim.target and not aim.is_outside
    return hold if is_meant and not state.position.grapples_of(aim.actor) else None
