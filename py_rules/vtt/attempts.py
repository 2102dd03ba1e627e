"""Beginning a maneuver from tokens, answering for NPCs, and taking a choice back."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypedDict

from py_rules.engine.errors import TussleError
from py_rules.engine.odds_model import best_of_kind
from py_rules.engine.questions import Choice, Option
from py_rules.importing.actors import Reading, System, read_actor
from py_rules.melee.open_play import Aim
from py_rules.play import commands as bout_commands
from py_rules.play.entries import Allowed, Chosen, Entry, Rolled, Ruled
from py_rules.play.melee import commands
from py_rules.play.melee.history import MeleeHistory
from py_rules.play.seats import Seat
from py_rules.sheets import sheet
from py_rules.vtt import sheet_rolls
from py_rules.vtt.scenes import SceneMelee
from py_rules.vtt.tokens import EnteringToken

JOIN = "join"
_LETTING_GO = ("release", "let-go")


class HeldWeapon(TypedDict):
    id: str
    name: str


class WhichWeaponError(Exception):
    """The foe holds several, and whoever asked must name one."""

    def __init__(self, weapons: list[HeldWeapon]) -> None:
        super().__init__()
        self.weapons = weapons


def holding_weapon(entrant: EnteringToken, system: System, weapon: str | None) -> Reading:
    """Read the target of a disarm, with the named weapon as the one in hand."""
    reading = read_actor(entrant.data, system)
    if len(reading.weapons) < 2:
        return reading
    named = next((each for each in reading.weapons if each.item_id == weapon), None)
    if named is None:
        raise WhichWeaponError([{"id": w.item_id, "name": w.name} for w in reading.weapons])
    of_another = (sheet.TWO_HANDED.name, sheet.OFF_HAND.name, sheet.SHEATHED.name)
    values = {name: value for name, value in reading.sheet.items() if name not in of_another}
    is_usual = reading.sheet.get(sheet.WEAPON.name) == named.text
    held = reading.sheet if is_usual else values | {sheet.WEAPON.name: named.text}
    return replace(reading, sheet=held, weapons=(named,))


def options_on(melee: SceneMelee, by: str, target: str | None) -> list[Option]:
    menus = commands.menus(melee.history, by, target)
    return [each for menu in menus for each in commands.options_on(menu, target)]


def first_legal(melee: SceneMelee, by: str, target: str, names: Sequence[str]) -> Option | None:
    legal = [each for each in options_on(melee, by, target) if not each.refusal]
    return next(filter(None, (best_of_kind(legal, name) for name in names)), None)


def way_to_let_go(melee: SceneMelee, holder: str, target: str) -> Option | None:
    return first_legal(melee, holder, target, _LETTING_GO)


def attempts_since(before: MeleeHistory | None, melee: SceneMelee) -> list[int]:
    """Return the numbers of the attempts that have been answered or begun since then."""
    known = {id(e) for record in before.records for e in record.entries} if before else set()
    entries = (entry for record in melee.history.records for entry in record.entries)
    return list(dict.fromkeys(e.at.round for e in entries if e.at.part and id(e) not in known))


def join_instead(before: MeleeHistory, melee: SceneMelee, played: Sequence[int]) -> None:
    """Where a friend's grab has cut another's short, have that one join the friend, if they may."""
    still_open = {*played, *(step.at.round for step in melee.history.moment.steps)}
    for step in (each for each in before.moment.steps if each.at.round not in still_open):
        entries = (e for record in before.records for e in record.entries if e.at == step.at)
        if not any(isinstance(e, Chosen) and e.option == melee.ruleset.opening for e in entries):
            continue
        by, fighters = step.aim.actor, melee.state.fighters
        holders = (hold.holder for hold in melee.state.position.holds.on(step.aim.target or ""))
        friend = next((each for each in holders if fighters[each].side == fighters[by].side), None)
        if friend and (join := first_legal(melee, by, friend, [JOIN])):
            aim = Aim(by, friend)
            melee.history = commands.attempt(melee.history, join.id, aim, {}, allow=False)


def defend_npcs(melee: SceneMelee, attempts: Sequence[int]) -> None:
    """Have each NPC who is asked how to resist one of these attempts take its better defence."""
    for step, question in list(commands.questions(melee.history.moment)):
        if step.at.round not in attempts or not isinstance(question, Choice):
            continue
        if way := sheet_rolls.npc_defence(melee, question):
            entries = bout_commands.choice_entries(step, question, way, None, {}, allow=False)
            melee.history = melee.history.adding(*entries)


def revocable(history: MeleeHistory, attempt: int, seat: Seat) -> list[Entry]:
    """Return the entries that this seat's taking back would remove from an attempt.

    A referee takes back all of it. A player takes back their last choice and what followed,
    unless dice have been rolled since, or it was a secret choice that is now revealed.
    """
    entries = [
        (record, entry)
        for record in history.records
        for entry in record.entries
        if entry.at.round == attempt and entry.at.part
    ]
    if seat.is_referee:
        return [entry for _, entry in entries]
    step = next((each for each in history.moment.steps if each.at.round == attempt), None)
    if step is None:
        return []
    # A question's key ends with the id of the fighter who is asked.
    own = [
        index
        for index, (_, entry) in enumerate(entries)
        if isinstance(entry, Chosen) and entry.question.rpartition("/")[2] in seat.plays
    ]
    if not own or entries[own[-1]][1].at != step.at:
        return []
    chosen, later = entries[own[-1]][1], [entry for _, entry in entries[own[-1] :]]
    if any(isinstance(entry, Rolled) for entry in later):
        return []
    if any(_answers(chosen, choice.key) for choice, _ in step.waiting.sealed):
        later = [chosen]
    elif any(
        each.at == step.at and each.waiting.sealed
        for record, _ in entries[max(0, own[-1] - 1) :]
        for each in record.moment.steps
    ):
        return []
    rest = [entry for _, entry in entries if not any(entry is each for each in later)]
    # An attempt with no choice left in it is no attempt.
    return [*rest, *later] if all(isinstance(each, Ruled | Allowed) for each in rest) else later


def _answers(entry: Entry, key: str) -> bool:
    return isinstance(entry, Chosen) and entry.question == key


def take_back(melee: SceneMelee, attempt: int, seat: Seat) -> None:
    entries = revocable(melee.history, attempt, seat)
    if not entries:
        raise TussleError("Take back", "it is too late for that; the referee can still undo it")
    melee.history = melee.history.without(entries)
