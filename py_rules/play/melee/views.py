"""A melee as one seat may see it."""

from collections.abc import Sequence
from itertools import groupby

from py_rules.melee.grappling import GrapplingRuleset
from py_rules.melee.holds import Hold
from py_rules.melee.procedure import AnyState, Shortcut
from py_rules.play import hold_rulings, shapes
from py_rules.play.entries import question_id
from py_rules.play.melee import commands
from py_rules.play.melee.history import MeleeHistory
from py_rules.play.melee.moments import OpenStep
from py_rules.play.melee.shapes import GrappleView, HoldView, MeleeView, Menus, StepView
from py_rules.play.seats import Seat
from py_rules.play.setup import melee_rules
from py_rules.play.steps import Passage
from py_rules.play.viewer import Viewer


def view(history: MeleeHistory, seat: Seat, latest: int | None = None) -> MeleeView:
    """Return a seat's view. `latest` limits the story to that many steps, to keep it quick."""
    moment, ruleset, state = history.moment, history.ruleset, history.state
    rules = melee_rules(ruleset)
    rolling = {each for step in moment.steps if step.progress.has_dice for each in step.involved}
    viewer, cards = Viewer(ruleset, state, seat, frozenset(rolling)), rules.cards(state)
    sides: dict[str, list[shapes.Fighter]] = {}
    for fighter in state.fighters.values():
        sides.setdefault(fighter.side, []).append(viewer.fighter(fighter, cards[fighter.id]))
    passages = history.passages
    earlier = max(0, len(passages) - latest) if latest else 0
    steps = [_step(viewer, step) for step in moment.steps]
    return {
        "ruleset": ruleset.id,
        "options": dict(state.options),
        "round": state.round,
        "turn": state.turn,
        "sides": [{"id": side, "fighters": fighters} for side, fighters in sides.items()],
        "grapples": [
            _grapple(viewer, holds, rules.shortcuts(state, holds))
            for holds in rules.grapples(state)
        ],
        "steps": steps,
        "questions": [viewer.question(s.at, asked) for s, asked in commands.questions(moment)],
        "sealed": [each for step in steps for each in step["sealed"]],
        "reminders": [
            {
                "fighter": each.fighter,
                "text": each.text,
                "rule": each.rule.id,
                "target": each.target,
                "shortcuts": viewer.shortcuts(each.shortcuts, [each.fighter]),
            }
            for each in rules.reminders(state)
            if seat.acts_for(each.fighter)
        ],
        "story": _story(viewer, passages[earlier:]),
        "earlier_steps": earlier,
        "referee": _tools(viewer, history) if seat.is_referee else None,
    }


def menus(history: MeleeHistory, seat: Seat, actor: str, target: str | None) -> Menus:
    ruleset, state = history.ruleset, history.state
    viewer, fighter = Viewer(ruleset, state, seat), state.fighters[actor]
    return {
        "menus": [
            {
                "target": target or menu.target,
                "prompt": menu.choice.prompt,
                "options": [viewer.option(each) for each in commands.options_on(menu, target)],
                "fields": [field.describe() for field in menu.choice.fields],
            }
            for menu in commands.menus(history, actor, target)
        ],
        "limbs": list(ruleset.limbs(fighter)) if isinstance(ruleset, GrapplingRuleset) else [],
    }


def _grapple(viewer: Viewer, holds: Sequence[Hold], shortcuts: Sequence[Shortcut]) -> GrappleView:
    fighters = list(dict.fromkeys(each for hold in holds for each in hold.fighters))
    return {
        "fighters": fighters,
        "holds": [_hold(viewer, viewer.state, hold) for hold in holds],
        "shortcuts": viewer.shortcuts(shortcuts, fighters),
    }


def _hold(viewer: Viewer, state: AnyState, hold: Hold) -> HoldView:
    borne = (each for fighter in hold.fighters for each in state.position.conditions.on(fighter))
    riders = [each.type.label for each in borne if each.hold == hold and each.type.label]
    values = {"holder": hold.holder, "target": hold.target, "limb": hold.limb or "hand"}
    return {
        "holder": hold.holder,
        "target": hold.target,
        "limb": hold.limb,
        "kind": hold.kind.value,
        "text": hold_rulings.describe(state, hold),
        "riders": riders,
        "shortcuts": viewer.shortcuts([Shortcut("End the hold", hold_rulings.END, values)], ()),
    }


def _step(viewer: Viewer, step: OpenStep) -> StepView:
    return {
        "id": str(step.at),
        "actor": step.aim.actor,
        "target": step.aim.target,
        "fighters": sorted(step.involved),
        "questions": [question_id(step.at, each.key) for each in step.waiting.open],
        "sealed": viewer.sealed(step.waiting),
        "lines": viewer.lines(step.progress.lines),
    }


def _story(viewer: Viewer, passages: Sequence[Passage]) -> list[shapes.Chapter]:
    chapters: list[shapes.Chapter] = []
    for number, told in groupby(passages, lambda passage: passage.at.round):
        if lines := viewer.lines([line for passage in told for line in passage.lines]):
            chapters.append({"round": number, "title": f"Round {number}", "lines": lines})
    return chapters


def _tools(viewer: Viewer, history: MeleeHistory) -> shapes.Tools:
    return {
        "rulings": viewer.forms(),
        "can_undo": len(history.records) > 1,
        "can_keep_dice": history.can_keep_dice(),
        "can_redo": bool(history.redos),
        "dropped": history.dropped,
        "kept_dice": [{"dice": each.dice, "faces": list(each.faces)} for each in history.kept],
    }
