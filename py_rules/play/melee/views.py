"""A melee as one seat may see it."""

from collections.abc import Sequence
from itertools import groupby

from py_rules.melee.grappling import GrapplingRuleset
from py_rules.melee.holds import HoldKind
from py_rules.melee.open_play import Aim, Reminder
from py_rules.melee.presence import present
from py_rules.melee.procedure import Shortcut
from py_rules.play import hold_rulings, leaving, shapes
from py_rules.play.entries import Ruled, question_id
from py_rules.play.melee import commands, routine
from py_rules.play.melee.grapple_views import Grapples, obvious_targets
from py_rules.play.melee.history import MeleeHistory
from py_rules.play.melee.moments import AMEND, CORRECT, Moment, OpenStep
from py_rules.play.melee.shapes import LastCall, MeleeChapter, MeleeView, Menus, StepView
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
    for fighter in present(state):
        sides.setdefault(fighter.side, []).append(viewer.fighter(fighter, cards[fighter.id]))
    passages = history.passages
    earlier = max(0, len(passages) - latest) if latest else 0
    standing = [each.id for each in present(state) if cards[each.id].active]
    reminders = [
        e for e in rules.due(state) if seat.acts_for(e.fighter) and not _is_begun(moment, e)
    ]
    grapples = Grapples(history)
    steps = [_step(viewer, step, grapples) for step in moment.steps]
    return {
        **viewer.rules_in_use(),  # type: ignore[typeddict-item]  # mypy misreads optional keys
        "round": state.round,
        "turn": state.turn,
        "sides": [
            {"id": side, "label": side.upper(), "fighters": fighters}
            for side, fighters in sides.items()
        ],
        "gone": viewer.shortcuts(leaving.ways_back(state), ()),
        "grapples": grapples.views(viewer),
        "obvious_targets": obvious_targets(state, standing, reminders),
        "steps": steps,
        "questions": [viewer.question(s.at, asked) for s, asked in commands.questions(moment)],
        "sealed": [each for step in steps for each in step["sealed"]],
        "reminders": [
            {
                "fighter": each.fighter,
                "text": each.text,
                "rule": each.rule.id,
                "target": each.target,
                "maneuver": each.maneuvers[0] if each.is_automatic else None,
                "again": routine.again(history, each.fighter, each.target),
                "grapple": grapples.index_of(each.fighter, each.target),
                "shortcuts": viewer.shortcuts(each.shortcuts, [each.fighter]),
            }
            for each in reminders
        ],
        "last_call": _last_call(viewer, history),
        "story": _story(viewer, passages[earlier:]),
        "earlier_steps": earlier,
        "referee": _tools(viewer, history) if seat.is_referee else None,
    }


def _is_begun(moment: Moment, reminder: Reminder) -> bool:
    """Return whether a reminder's dice are being asked for already."""
    if not reminder.is_automatic:
        return False
    step = commands.under_way(moment, reminder.fighter, reminder.maneuvers[0], reminder.target)
    return step is not None


def menus(history: MeleeHistory, seat: Seat, actor: str, target: str | None) -> Menus:
    ruleset, state = history.ruleset, history.state
    viewer, fighter = Viewer(ruleset, state, seat), state.fighters[actor]
    found = commands.menus(history, actor, target)
    limbs: Sequence[str] = ()
    recordings: Sequence[Shortcut] = ()
    if isinstance(ruleset, GrapplingRuleset):
        limbs = ruleset.limbs(fighter)
        legal = {each.id for menu in found for each in menu.choice.options if not each.refusal}
        if target:
            may_cling = HoldKind.CLING.value in legal
            recordings = hold_rulings.shortcuts(ruleset, state, actor, target, may_cling=may_cling)
    return {
        "menus": [
            {
                "title": "From outside" if menu.step.aim.is_outside else "In the grapple",
                "target": target or menu.target,
                "prompt": menu.choice.prompt,
                "options": [viewer.option(each) for each in commands.options_on(menu, target)],
                "fields": [field.describe() for field in menu.choice.fields],
            }
            for menu in found
        ],
        "limbs": list(limbs),
        "shortcuts": viewer.shortcuts(recordings, ()),
        "note": "" if found else _why_no_menu(history, Aim(actor, target)),
    }


def _why_no_menu(history: MeleeHistory, aim: Aim) -> str:
    name = history.state.fighters[aim.actor].name
    if history.ruleset.is_down(history.state, aim.actor):
        return f"{name} is down, and can try nothing."
    aims = melee_rules(history.ruleset).aims(history.state, aim.actor, aim.target)
    if step := next(filter(None, map(history.moment.claimant, aims)), None):
        return f"{name} has chosen, and is waiting. Next: {step.waiting.open[0].prompt}"
    return f"{name} has nothing to try now."


def _step(viewer: Viewer, step: OpenStep, grapples: Grapples) -> StepView:
    return {
        "id": str(step.at),
        "actor": step.aim.actor,
        "target": step.aim.target,
        "grapple": grapples.index_of(step.aim.actor, step.aim.target),
        "fighters": sorted(step.involved),
        "questions": [question_id(step.at, each.key) for each in step.waiting.open],
        "sealed": viewer.sealed(step.waiting),
        "lines": viewer.lines(step.progress.lines),
        "routine": routine.described(step) if viewer.seat.is_referee else [],
    }


def _last_call(viewer: Viewer, history: MeleeHistory) -> LastCall:
    record = history.records[-1]
    # A ruling stands in no step, although it bears the number of the latest attempt.
    attempts = {entry.at.round for entry in record.entries if entry.at.part}
    attempts.update(entry.at.round for entry in history.kept)
    left_open = (str(step.at) for step in history.moment.steps if step.at.round in attempts)
    first = next(iter(record.entries), None)
    if isinstance(first, Ruled) and first.ruling in {CORRECT, AMEND}:
        # What is news is how the changed step came out.
        earlier = reversed(history.records[:-1])
        record = next((e for e in earlier if first.at in (x.at for x in e.entries)), record)
    return {"lines": viewer.lines(record.passage.lines), "step": next(left_open, None)}


def _story(viewer: Viewer, passages: Sequence[Passage]) -> list[MeleeChapter]:
    chapters: list[MeleeChapter] = []
    for number, told in groupby(passages, lambda passage: passage.at.round):
        if steps := [lines for passage in told if (lines := viewer.lines(passage.lines))]:
            chapters.append(
                {
                    "round": number,
                    "title": f"Round {number}",
                    "lines": [line for lines in steps for line in lines],
                    "lengths": [len(lines) for lines in steps],
                }
            )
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
