"""What each user is sent of a fight: a melee's holds and open questions, or a bout's view."""

from collections.abc import Iterable, Sequence
from typing import Literal, TypedDict

from py_rules.engine.prose import listed
from py_rules.engine.questions import Choice, DiceRoll
from py_rules.melee.grappling import GrapplingRuleset
from py_rules.melee.holds import Hold
from py_rules.melee.procedure import Shortcut
from py_rules.play import hold_rulings, shapes, views
from py_rules.play.entries import Step, question_id
from py_rules.play.melee.moments import OpenStep
from py_rules.play.seats import Seat
from py_rules.play.viewer import Viewer
from py_rules.vtt import actions, bare, cards
from py_rules.vtt.actions import Action
from py_rules.vtt.attempts import revocable, way_to_let_go
from py_rules.vtt.links import LinkedBout
from py_rules.vtt.scenes import GRAPPLE, SceneMelee
from py_rules.vtt.sheet_rolls import SheetRoll, sheet_rolls
from py_rules.vtt.tokens import Caller
from py_rules.vtt.world import Fight


class DueDice(TypedDict):
    """Dice that this seat may roll. One press rolls those of a `group` until none is due.

    `is_automatic` marks an NPC's that need not wait for a player's.
    """

    question: str
    group: str
    side: str | None
    count: int
    sides: int
    is_public: bool
    is_own: bool
    is_automatic: bool
    sheet_roll: SheetRoll | None
    is_second_die: bool


class HoldRow(TypedDict):
    """`holder` and `target` are tokens, or null for a fighter who has none."""

    holder: str | None
    target: str | None
    limb: str
    kind: str
    text: str
    conditions: list[str]
    actions: list[Action]


class StepRow(TypedDict):
    """An open step, which `is_own` if one of this user's tokens began it.

    `questions` are this user's own, and `others` are those that a referee may answer too.
    """

    id: str
    group: str
    actor: str | None
    is_own: bool
    title: str
    questions: list[shapes.Question]
    others: list[shapes.Question]
    waiting: str
    is_secret: bool
    awaits_npc_dice: bool
    actions: list[Action]


class MeleeSummary(TypedDict):
    """The last four fields are empty where the host has sheets, icons and chat.

    `fighters` and `conditions` are by token. Only a referee is sent `fighters`, which are ids.
    """

    kind: Literal["melee"]
    title: str
    scene: str
    is_main: bool
    notice: str
    takes_part: bool
    holds: list[HoldRow]
    steps: list[StepRow]
    dice: list[DueDice]
    fighters: dict[str, str]
    conditions: dict[str, list[str]]
    due: list[cards.ChatCard]
    actions: list[Action]


class BoutSummary(TypedDict):
    """`own` has fighter ids by token: a player's own, or for a referee those of no player."""

    kind: Literal["bout"]
    title: str
    view: shapes.View
    tokens: list[str]
    own: dict[str, str]
    notes: list[str]
    can_resolve: bool
    dice: list[DueDice]


def notice(melee: SceneMelee) -> str:
    """Tell a world whose game Tussle lacks, or whose game has no disarm, what it gets instead."""
    if melee.activity != GRAPPLE:
        is_borrowed = isinstance(melee.ruleset, GrapplingRuleset) and not melee.is_idle
        borrowing = f"This world's rules have no disarm, so it uses “{melee.ruleset.title}”."
        return borrowing if is_borrowed else ""
    if melee.system.is_known or melee.ruleset.id != melee.system.grapple:
        return ""
    return "Tussle has no rules for this game. It makes one opposed roll, and remembers the holds."


def can_resolve(bout: LinkedBout, seat: Seat) -> bool:
    return seat.is_referee and bout.ruleset.tournament_options is not None and bout.is_live


def of_bout(bout: LinkedBout, caller: Caller, *, shows_npcs: bool) -> BoutSummary:
    seat, replay = bout.seat(caller, shows_npcs=shows_npcs), bout.history.replay
    asked = [(replay.at, replay.waiting.open)]
    return {
        "kind": "bout",
        "title": cards.title(bout),
        "view": views.view(bout.history, seat),
        "tokens": [link.token for link, _ in bout.linked()],
        "own": {link.token: f.id for link, f in bout.linked() if link.token in caller.tokens},
        "notes": [
            f"{fighter.name}: {note}"
            for link, fighter in bout.linked()
            for note in link.notes
            if seat.acts_for(fighter.id)
        ],
        "can_resolve": can_resolve(bout, seat),
        "dice": _due_dice(bout, seat, _own(bout, caller), asked, shows_npcs=shows_npcs),
    }


def of_melee(melee: SceneMelee, caller: Caller, *, shows_npcs: bool) -> MeleeSummary:
    seat, own = melee.seat(caller, shows_npcs=shows_npcs), _own(melee, caller)
    viewer, holds = Viewer(melee.ruleset, melee.state, seat), melee.state.position.holds
    steps = [each for each in melee.history.moment.steps if any(map(seat.acts_for, each.involved))]
    asked, is_bare = [(each.at, each.waiting.open) for each in steps], melee.system.is_bare
    return {
        "kind": "melee",
        "title": melee.ruleset.title,
        "scene": melee.scene,
        "is_main": melee.activity == GRAPPLE,
        "notice": notice(melee),
        "takes_part": any(seat.acts_for(each) for hold in holds for each in hold.fighters),
        "holds": [_hold(melee, seat, own, each) for each in holds],
        "steps": [_step(melee, viewer, own, each) for each in steps],
        "dice": _due_dice(melee, seat, own, asked, shows_npcs=shows_npcs),
        "fighters": bare.fighters(melee, caller) if is_bare else {},
        "conditions": bare.conditions(melee) if is_bare else {},
        "due": bare.due(melee, caller) if is_bare else [],
        "actions": bare.next_round(melee, caller) if is_bare else [],
    }


def _own(fight: Fight, caller: Caller) -> set[str | None]:
    """Return whose questions are this user's. A referee has all that no player has."""
    tokens = {fighter.id: link.token for link, fighter in fight.linked()}
    own: set[str | None] = {each for each, token in tokens.items() if token in caller.tokens}
    return own | {None, *(fight.state.fighters.keys() - tokens)} if caller.is_referee else own


def _due_dice(
    fight: Fight,
    seat: Seat,
    own: set[str | None],
    asked: Iterable[tuple[Step, Sequence[Choice | DiceRoll]]],
    *,
    shows_npcs: bool,
) -> list[DueDice]:
    due: list[DueDice] = []
    is_melee, on_sheets = isinstance(fight, SceneMelee), sheet_rolls(fight)
    for at, questions in asked:
        rolls = [e for e in questions if isinstance(e, DiceRoll) and seat.acts_for(e.fighter)]
        # A player can take a choice back until dice are rolled, so an NPC's wait for theirs.
        waits = is_melee and any(each.fighter not in own for each in rolls)
        for each in rolls:
            name, fighter = question_id(at, each.key), fight.state.fighters.get(each.fighter or "")
            is_npcs = seat.is_referee and each.fighter in own
            due.append(
                {
                    "question": name,
                    "group": str(at.round if is_melee else at),
                    "side": fighter.side if fighter else None,
                    "count": each.dice.count,
                    "sides": each.dice.sides,
                    "is_public": not each.secret and (shows_npcs or not is_npcs),
                    "is_own": each.fighter in own,
                    "is_automatic": is_npcs and not waits,
                    "sheet_roll": on_sheets.get(name),
                    "is_second_die": name in on_sheets and on_sheets[name] is None,
                }
            )
    return due


def _hold(melee: SceneMelee, seat: Seat, own: set[str | None], hold: Hold) -> HoldRow:
    state = melee.state
    holder, target = map(melee.token_of, hold.fighters)
    borne = (each for each in state.position.conditions_on(hold.target) if each.hold == hold)
    labels = dict.fromkeys(each.type.label for each in borne if each.type.name != "grappled")
    buttons = [
        actions.picking(f"Act as {state.fighters[fighter].name}", by, on)
        for fighter, by, on in ((hold.holder, holder, target), (hold.target, target, holder))
        if by and on and fighter in own
    ]
    if seat.is_referee or (hold.holder in own and way_to_let_go(melee, *hold.fighters)):
        values = {"holder": hold.holder, "target": hold.target, "limb": hold.limb or "hand"}
        buttons.append(actions.from_shortcut(melee, Shortcut("Release", hold_rulings.END, values)))
    return {
        "holder": holder,
        "target": target,
        "limb": hold.limb,
        "kind": hold.kind.value,
        "text": hold_rulings.describe(state, hold),
        "conditions": list(filter(None, labels)),
        "actions": buttons,
    }


def _step(melee: SceneMelee, viewer: Viewer, own: set[str | None], step: OpenStep) -> StepRow:
    seat, fighters, asked = viewer.seat, melee.state.fighters, step.waiting.open
    others = [each for each in asked if each.fighter not in own]
    names = (fighters[each.fighter].name if each.fighter else "the referee" for each in others)
    choices = [each for each in asked if isinstance(each, Choice)]
    can_take_back = revocable(melee.history, step.at.round, seat)
    label = "Call off" if seat.is_referee else "Take back"
    return {
        "id": str(step.at),
        "group": str(step.at.round),
        "actor": melee.token_of(step.aim.actor),
        "is_own": step.aim.actor in own,
        "title": cards.aim_title(melee, step.aim),
        "questions": [viewer.question(step.at, each) for each in asked if each.fighter in own],
        "others": [viewer.question(step.at, each) for each in others if seat.is_referee],
        "waiting": f"Waiting for {listed(dict.fromkeys(names))}." if others else "",
        "is_secret": bool(step.waiting.sealed) or len(choices) > 1,
        "awaits_npc_dice": not choices
        and all(each.fighter is None or fighters[each.fighter].npc for each in asked),
        "actions": [actions.taking_back(label, melee.name, step.at.round, is_for_referee=False)]
        if can_take_back
        else [],
    }
