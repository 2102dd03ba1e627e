"""One small chat prompt a token, with what is due or possible. It goes when that has passed."""

from collections.abc import Iterator
from itertools import islice

from py_rules.engine.odds_model import kind_of
from py_rules.melee.open_play import Reminder
from py_rules.play import rulings
from py_rules.play.setup import melee_rules
from py_rules.vtt import actions, cards
from py_rules.vtt.actions import Action
from py_rules.vtt.attempts import options_on
from py_rules.vtt.cards import ChatCard
from py_rules.vtt.scenes import SceneMelee

_MOST_MANEUVERS = 3
CONTINUE = actions.action("Continue", {"op": "holds"})


def prompts(melee: SceneMelee) -> list[ChatCard]:
    state, due = melee.state, dict[str, list[Reminder]]()
    for each in melee_rules(melee.ruleset).due(state):
        # Out of turn, only what someone must decide is worth a prompt.
        if each.fighter == state.turn or each.shortcuts or each.maneuvers:
            due.setdefault(each.fighter, []).append(each)
    return [
        {
            "key": f"due {fighter}",
            "kind": "prompt",
            "title": state.fighters[fighter].name,
            "subtitle": "",
            "lines": cards.plain_lines(dict.fromkeys(each.text for each in reminders)),
            "ending": None,
            "actions": _buttons(melee, reminders),
            "audience": melee.token_of(fighter) or cards.REFEREE,
        }
        for fighter, reminders in due.items()
    ]


def _buttons(melee: SceneMelee, reminders: list[Reminder]) -> list[Action]:
    available, by = rulings.available(melee.ruleset, melee.state), reminders[0].fighter
    targets = list(dict.fromkeys(each.target for each in reminders if each.target))
    # One who holds several gets only the best maneuver on each, so that the prompt stays small.
    most = _MOST_MANEUVERS if len(targets) < 2 else 1
    found: list[Action] = []
    for reminder in reminders:
        own = [
            *islice(_maneuvers(melee, reminder), most),
            *(
                actions.from_shortcut(melee, each, is_free=available[each.ruling].free_action)
                for each in reminder.shortcuts
            ),
        ]
        if len(targets) > 1 and reminder.target:
            name = melee.state.fighters[reminder.target].name
            own = [each | {"label": f"{each['label']} ({name})"} for each in own]
        found += [each for each in own if each not in found]
    if token := melee.token_of(by):
        target = melee.token_of(targets[0]) if len(targets) == 1 else None
        found.append(actions.picking("Other…" if found else "Maneuvers…", token, target))
    return found


def _maneuvers(melee: SceneMelee, reminder: Reminder) -> Iterator[Action]:
    by, target = melee.token_of(reminder.fighter), melee.token_of(reminder.target)
    if not (reminder.maneuvers and by and (target or not reminder.target)):
        return
    aims = (step.aim for step in melee.history.moment.steps)
    if any(e.actor == reminder.fighter and reminder.target in {None, e.target} for e in aims):
        yield CONTINUE
        return
    legal = [e for e in options_on(melee, reminder.fighter, reminder.target) if not e.refusal]
    for name in reminder.maneuvers:
        for option in (each for each in legal if name in {each.id, kind_of(each.id)}):
            aim = {"by": by, "target": target or melee.token_of(option.target)}
            order = {"op": "world-attempt", "activity": melee.activity, "maneuver": option.id}
            yield actions.action(option.label, order | aim)
