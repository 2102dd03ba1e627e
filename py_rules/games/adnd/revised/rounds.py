"""One contest, from the secret choices to who is left holding whom (S6 to S8, C11, X4)."""

from collections.abc import Sequence
from functools import partial

from py_rules.engine.copying import replace
from py_rules.engine.prose import listed
from py_rules.engine.questions import Choice, InSecret, Option, Table
from py_rules.engine.state import SIDES
from py_rules.engine.story import Line
from py_rules.games.adnd.revised import endings, handling, sides
from py_rules.games.adnd.revised.actions import offers
from py_rules.games.adnd.revised.clashes import effective_deeds, may_clash
from py_rules.games.adnd.revised.contest import Contest, line_up, play_contest
from py_rules.games.adnd.revised.deeds import Action, Deed
from py_rules.games.adnd.revised.harm import Harm
from py_rules.games.adnd.revised.moves import play_moves
from py_rules.games.adnd.revised.position import (
    Condition,
    Grapple,
    Phase,
    Status,
    fighters_with,
    grapplers,
)

_STILL_IN_DOUBT = {Action.STRIKE, Action.DISARM, Action.SNATCH, Action.PIN, Action.ESCAPE_PIN}
"""Winning the contest is not yet enough for these to work."""
_SHIFTING = set(Action) - {Action.DAMAGE, Action.STRIKE, Action.DISARM, Action.DEFEND, Action.MOVE}


def play_round(start: Grapple, table: Table) -> Grapple:
    # A position is slow to hash, so it is looked up once for all pairs of actions.
    menus = table.part(
        "menus", lambda t: t.part(start.position, partial(_menus, start), lasting=True)
    )
    deeds = _declare(*menus, table)
    lineup = line_up(start, deeds, table)
    is_opening, can_clash = start.position.phase is Phase.CAUGHT, may_clash(deeds)

    def resolve(table: Table) -> Grapple:
        contest = play_contest(lineup, table)
        if is_opening:
            for deed in _doing(contest.successes, Action.ESCAPE):
                return table.finish(("slipped", deed), partial(_slip, start, deed))
            names = listed(fighter.name for fighter in grapplers(start))
            table.tell(Line(f"{names} are locked in a grapple.", "S8"))
        done = effective_deeds(contest, table) if can_clash else contest.successes
        state = table.part((contest.successes, done), partial(_take_effect, start, contest, done))
        winners = contest.rolled.winners
        if state.ending or state.position.winners == winners:
            return state
        return replace(state, position=replace(state.position, winners=winners))

    return table.finish(None, resolve)


def _slip(start: Grapple, deed: Deed, table: Table) -> Grapple:
    table.worked(deed.actor.id)
    table.tell(Line(f"{deed.actor.name} twists free before the hold closes.", "S8"))
    return endings.end(start, "slipped", "No grapple forms.").next_round()


def _take_effect(start: Grapple, contest: Contest, deeds: Sequence[Deed], table: Table) -> Grapple:
    shifts = []
    for deed in deeds:
        if deed.action not in _STILL_IN_DOUBT:
            table.worked(deed.actor.id)
        if deed.action in _SHIFTING:
            shifts.append(deed)
    state = Harm(start, contest, table).deal(deeds)
    # A move changes nothing but the story.
    if table.is_heard:
        held = tuple(fighter.id for fighter in grapplers(state))
        play_moves(_doing(deeds, Action.MOVE), contest, held, table)
    fallen = [left <= 0 for left in state.hit_points.values()]
    key = ("shifts", state.position is start.position or state.position, *shifts, *fallen)
    after = table.part(key, partial(_shift, state, shifts))
    if after.hit_points is state.hit_points:
        return after
    return replace(after, hit_points=state.hit_points)


def _shift(state: Grapple, deeds: Sequence[Deed], table: Table) -> Grapple:
    """Of hit points, this looks only at who has fallen."""
    state = _change_holds(_handle_items(state, deeds, table), deeds, table)
    if state.position.phase is Phase.CAUGHT:
        state = _pile_on(state.at(replace(state.position, phase=Phase.HELD)), table)
    return _part(state, deeds, table).next_round()


def _doing(deeds: Sequence[Deed], action: Action) -> list[Deed]:
    return [deed for deed in deeds if deed.action is action]


def _menus(state: Grapple, _: Table) -> tuple[InSecret, list[dict[Option, Deed]]]:
    attacking = state.fighters[state.position.attacker].side
    order = sorted(SIDES, key=lambda side: side != attacking)
    menus = {actor: offers(state, actor) for side in order for actor in grapplers(state, side)}
    choices = tuple(
        Choice(f"action/{actor.id}", actor.id, f"What does {actor.name} try?", tuple(menu))
        for actor, menu in menus.items()
    )
    return InSecret(choices), list(menus.values())


def _declare(question: InSecret, menus: list[dict[Option, Deed]], table: Table) -> list[Deed]:
    deeds = [menu[pick.option] for menu, pick in zip(menus, table.ask(question), strict=True)]
    if table.is_heard:
        aims: dict[str, list[str]] = {}
        for deed in deeds:
            aims.setdefault(deed.aim, []).append(deed.actor.name)
        sentences = (
            f"{listed(names)} {'tries' if len(names) == 1 else 'try'} to {aim}."
            for aim, names in aims.items()
        )
        table.tell(Line(" ".join(sentences)))
    return deeds


def _handle_items(state: Grapple, deeds: Sequence[Deed], table: Table) -> Grapple:
    for deed in _doing(deeds, Action.ACTIVATE):
        table.tell(Line(f"{deed.actor.name} activates the {deed.means}.", "A15"))
    for deed in _doing(deeds, Action.SNATCH):
        state = handling.snatch(state, deed, table)
    for deed in _doing(deeds, Action.RETRIEVE):
        state = handling.retrieve(state, deed, table)
    return state


def _change_holds(state: Grapple, deeds: Sequence[Deed], table: Table) -> Grapple:
    position = state.position
    for deed in _doing(deeds, Action.TAKEDOWN):
        position = position.marking(deed.actor.id, Condition.PRONE)
        position = position.marking(deed.target.id, Condition.PRONE)
    for deed in _doing(deeds, Action.ESCAPE_PIN):
        if state.hit_points[deed.actor.id] <= 0:
            table.tell(Line(f"{deed.actor.name} collapses before breaking the pin.", "A8"))
        elif position.is_pinned(deed.actor.id):
            position = position.unpinning(deed.actor.id)
            table.worked(deed.actor.id)
            table.tell(Line(f"{deed.actor.name} breaks the pin, but is still held.", "A8"))
    pins = _doing(deeds, Action.PIN)
    for deed in pins:
        if any(rival.target is deed.actor for rival in pins):
            table.tell(
                Line(f"{deed.actor.name} is caught before pinning {deed.target.name}.", "J4")
            )
        else:
            position = position.pinning(deed.actor.id, deed.target.id)
            table.worked(deed.actor.id)
            table.tell(Line(f"{deed.actor.name} pins {deed.target.name}.", "A6"))
    for deed in _doing(deeds, Action.MAINTAIN_PIN):
        if (deed.actor.id, deed.target.id) in position.pins:
            table.tell(Line(f"{deed.actor.name} keeps {deed.target.name} pinned.", "A7"))
    return state.at(position)


def _part(state: Grapple, deeds: Sequence[Deed], table: Table) -> Grapple:
    """The fallen, the thrown and the escaped leave, in that order."""
    state = endings.remove_fallen(state, table)
    last: tuple[str, str] | None = None
    for deed in _doing(deeds, Action.THROW):
        foe = deed.target
        if state.position.is_in(foe.id):
            position = state.position.without(foe.id, Status.OUT)
            state = state.at(position.marking(foe.id, Condition.PRONE))
            table.tell(Line(f"{foe.name} lands prone, out of the grapple.", "A12"))
            last = "thrown", f"{deed.actor.name} has thrown {foe.name}."
    for deed in _doing(deeds, Action.ESCAPE):
        if state.position.is_in(deed.actor.id) and not endings.empty_sides(state):
            state = state.at(state.position.without(deed.actor.id, Status.OUT))
            table.tell(Line(f"{deed.actor.name} breaks free.", "A9"))
            last = "escaped", f"{deed.actor.name} has escaped."
    if last and endings.empty_sides(state) and not endings.beaten_sides(state):
        return endings.end(state, *last)
    return endings.end_if_a_side_is_empty(state)


def _pile_on(state: Grapple, table: Table) -> Grapple:
    for fighter in fighters_with(state, Status.READY):
        if refusal := sides.join_refusal(state, fighter):
            veiled = f"{fighter.name} cannot join the grapple."
            table.tell(
                Line(f"{refusal.reason}.", refusal.rule, reveals=refusal.reveals, veiled=veiled)
            )
            state = state.at(state.position.without(fighter.id, Status.OUT))
        else:
            state = sides.join(state, fighter, table)
    return state
