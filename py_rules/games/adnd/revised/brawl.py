"""A bout with any number of grapples and free fighters, in order of initiative (HB1, HB2, HL5)."""

from collections.abc import Sequence
from functools import partial

from py_rules.engine.choosing import choose
from py_rules.engine.copying import replace
from py_rules.engine.dice import Dice
from py_rules.engine.prose import listed
from py_rules.engine.questions import DiceRoll, Narrator, Roll, RuleContext
from py_rules.engine.state import Ending
from py_rules.engine.story import Line
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import endings, limbs, modes, rules, swallowing
from py_rules.games.adnd.revised.action import Attempt
from py_rules.games.adnd.revised.clinging import play_clinging
from py_rules.games.adnd.revised.conditions import CONTESTED, GRAPPLED, HELD_BACK
from py_rules.games.adnd.revised.inside import play_inside
from py_rules.games.adnd.revised.menu import Maneuvers, free_menu, play_attempt
from py_rules.games.adnd.revised.position import Fight, Turn, fighters
from py_rules.games.adnd.revised.rounds import play_contest
from py_rules.games.adnd.revised.targets import foes
from py_rules.melee.conditions import Ends

_D6 = Dice(1, 6)


def step(state: Fight, maneuvers: Maneuvers, context: RuleContext) -> Fight:
    position = state.position
    for grapple in position.grapples:
        if grapple.is_opening:
            return play_contest(state, grapple, maneuvers, _close, context)
    if position.initiative is None:
        return _roll_initiative(state, context)
    if turns := turns_left(state):
        return _take_turn(_with_turns(state, turns[1:]), turns[0], maneuvers, context)
    for grapple in position.grapples:
        if not grapple.riders(CONTESTED):
            return play_contest(state, grapple, maneuvers, _close, context)
    for hold in swallowing.undigested(state):
        state = swallowing.digest(state, hold, context)
    return _close(state, None, context)


def _take_turn(state: Fight, turn: Turn, maneuvers: Maneuvers, context: RuleContext) -> Fight:
    position = state.position
    if hold := position.inside_of(turn.fighter):
        return play_inside(state, hold, maneuvers, _close, context)
    hold = position.clinging(turn.fighter)
    if hold and not position.grapples_of(turn.fighter):
        return play_clinging(state, hold, maneuvers, _close, context)
    play = _play_declared if turn.option else _play_turn
    return _close(play(state, turn, maneuvers, context), None, context)


def turns_left(state: Fight) -> list[Turn]:
    return [each for each in state.position.turns if _can_act(state, state.fighters[each.fighter])]


def _with_turns(state: Fight, turns: Sequence[Turn]) -> Fight:
    return state.at(replace(state.position, turns=tuple(turns)))


def _attacks(state: Fight, fighter: AdndFighter) -> tuple[str, ...]:
    return tuple(
        attack.name
        for attack in fighter.attacks
        for _ in range(limbs.free_limbs(state, fighter, attack))
    )


def _can_act(state: Fight, fighter: AdndFighter) -> bool:
    position = state.position
    if not position.holds.involving(fighter.id):
        return position.is_present(fighter.id)
    if position.has(fighter.id, GRAPPLED):
        return limbs.is_many_limbed(state, fighter) and bool(_attacks(state, fighter))
    if position.contents(fighter.id) and not position.inside_of(fighter.id):
        # A monster that has swallowed its last foe has nothing to choose.
        return position.is_present(fighter.id) and bool(foes(state, fighter, None))
    return position.is_present(fighter.id)


def _roll_initiative(state: Fight, context: RuleContext) -> Fight:
    acting = [each for each in state.fighters.values() if _can_act(state, each)]
    ranks = context.part("initiative", partial(_ranks, acting)) if acting else ()
    turns = tuple(Turn(each, _attacks(state, state.fighters[each])) for each, _ in ranks)
    if len(turns) > 1:
        names = listed(state.fighters[each.fighter].name for each in turns)
        context.tell(Line(f"{names} act in that order.", rules.HB2))
    return state.at(replace(state.position, is_brawl=True, initiative=ranks, turns=turns))


def _ranks(acting: Sequence[AdndFighter], context: RuleContext) -> tuple[tuple[str, int], ...]:
    """Return each fighter with the number who outrolled them, the quickest first."""
    if len(acting) == 1:
        return ((acting[0].id, 0),)
    rolls = {}
    for each in acting:
        die = DiceRoll(f"initiative/{each.id}", each.id, f"{each.name}'s initiative", _D6)
        rolls[each.id] = context.ask(Roll((die,), int))
    ranks = {each: sum(other > roll for other in rolls.values()) for each, roll in rolls.items()}
    return tuple(sorted(ranks.items(), key=lambda each: each[1]))


def _play_turn(state: Fight, turn: Turn, maneuvers: Maneuvers, context: RuleContext) -> Fight:
    actor = state.fighters[turn.fighter]
    menu = free_menu(state, maneuvers, actor)
    menu = {option: attempt for option, attempt in menu.items() if _is_left(turn, attempt)}
    prompt = f"What does {actor.name} do{' next' if turn.has_begun else ''}?"
    option = choose(context, actor, "approach", prompt, menu)
    attempt, turns = menu[option], list(state.position.turns)
    if option.rule is rules.HB2:
        target = attempt.target
        context.tell(Line(f"{actor.name} waits for {target.name}'s turn, to grab.", rules.S1))
        place = next(at for at, each in enumerate(turns, 1) if each.fighter == target.id)
        declared = Turn(actor.id, (), True, option.id, target.id, option.refusal is not None)  # noqa: FBT003
        return _with_turns(state, [*turns[:place], declared, *turns[place:]])
    if attempt.target is actor and not turn.has_begun:
        state = state.at(state.position.marking(actor.id, HELD_BACK))
    if attempt.is_one_attack and len(turn.attacks) > 1:
        left, blow = list(turn.attacks), attempt.offer.blow
        left.remove(blow.name if blow and blow.name in left else left[0])
        state = _with_turns(state, [Turn(actor.id, tuple(left), has_begun=True), *turns])
    return play_attempt(state, attempt, context)


def _is_left(turn: Turn, attempt: Attempt) -> bool:
    """After one natural attack, a creature can only make its others, or stop."""
    blow = attempt.offer.blow
    if not turn.has_begun or attempt.target is attempt.actor:
        return True
    return attempt.is_one_attack and (blow is None or blow.name in turn.attacks)


def _play_declared(state: Fight, turn: Turn, maneuvers: Maneuvers, context: RuleContext) -> Fight:
    actor, target = fighters(state, (turn.fighter, turn.target))
    for option, attempt in free_menu(state, maneuvers, actor, target).items():
        if option.id == turn.option and (turn.is_allowed or not option.refusal):
            return play_attempt(state, attempt, context)
    context.tell(Line(f"{actor.name}'s chance to grab {target.name} has gone.", rules.HB2))
    return state


def _close(state: Fight, parting: Ending | None, narrator: Narrator) -> Fight:
    is_over = not (state.position.holds or modes.is_set_up_as_a_brawl(state))
    if parting and is_over and not endings.beaten_sides(state):
        state = endings.end(state, parting.kind, parting.text)
    state = endings.settle(state, narrator)
    if state.ending:
        return state.next_round()
    position, turns = state.position, turns_left(state)
    is_contested = not turns and all(grapple.riders(CONTESTED) for grapple in position.grapples)
    if not is_contested or swallowing.undigested(state):
        return _with_turns(state, turns)
    present = filter(position.is_present, state.fighters)
    if not position.holds and all(position.has(each, HELD_BACK) for each in present):
        return endings.end(state, "declined", "Nobody fights on.").next_round()
    position = position.lifting(position.expiring(Ends.ROUND_ENDS))
    return state.at(replace(position, initiative=None, turns=())).next_round()
