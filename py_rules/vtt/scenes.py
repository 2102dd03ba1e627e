"""A scene's melee. A token enters it the first time that it acts or is acted on."""

from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Self

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Json, Values
from py_rules.engine.state import Fighter
from py_rules.importing.actors import Reading, read_actor
from py_rules.melee.presence import present
from py_rules.play import commands, leaving, outside, time_rulings
from py_rules.play.entries import Entry, Ruled
from py_rules.play.melee.moments import Call
from py_rules.play.setup import MOST_FIGHTERS
from py_rules.sheets.sheet import TOKEN, WEAPON
from py_rules.vtt import sheets
from py_rules.vtt.links import LinkedMelee
from py_rules.vtt.tokens import EnteringToken

GRAPPLE, DISARM = "grapple", "disarm"
TIME_RULINGS = {time_rulings.START_TURN, time_rulings.END_TURN, "next-round"}


def scene_of(token: str) -> str:
    """Return all but the last two dotted parts. A host with one scene at a time uses no dots."""
    return ".".join(token.split(".")[:-2])


def is_played(entry: Entry) -> bool:
    """Say whether a person did this, and not the tracker or a token's entering or changing."""
    if not isinstance(entry, Ruled):
        return True
    is_entering = entry.ruling == "join" and TOKEN.name in entry.values["sheet"]
    return not (is_entering or entry.ruling in {outside.RULING, *TIME_RULINGS})


def _unplayed(ruling: str, fighter: Fighter) -> tuple[str, Values]:
    """Return a ruling on a fighter in the form that Undo passes over."""
    values = {"fighter": fighter.id}
    return outside.RULING, values | {"cause": "changed", "ruling": ruling, "values": values}


@dataclass
class SceneMelee(LinkedMelee):
    scene: str = ""
    activity: str = GRAPPLE
    """A scene has a second melee, for disarms, only if its grappling rules have no disarm."""
    cards: dict[str, int] = field(default_factory=dict)
    """A checksum of each chat card that is kept up to date."""
    offers: dict[str, Json] = field(default_factory=dict)
    """The holds that the referee has been offered, by the key of their chat card."""
    picking: tuple[str, str] | None = None
    """The tokens whose Grapple has just opened the picker, for Join to find. It is not stored."""
    dropped: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """By token, the weapons that the scene's other melee must do without. It is not stored."""
    lost_elsewhere: Mapping[str, Sequence[str]] = field(default_factory=dict)

    @property
    def is_idle(self) -> bool:
        return not (self.state.position.holds or self.history.moment.steps)

    def copy(self) -> Self:
        """Return a copy to try a change on, so that a refused one leaves nothing behind."""
        return replace(self, links=deepcopy(self.links), offers=dict(self.offers))

    def token_of(self, fighter: str | None) -> str | None:
        found = self.state.fighters.get(fighter or "")
        return TOKEN.find(found.sheet) if found else None

    def id_at(self, token: str) -> str:
        """Return the id of the fighter of a token that has entered."""
        return next(fighter.id for link, fighter in self.linked() if link.token == token)

    def grappling_with(self, tokens: Iterable[str]) -> list[str]:
        """Return the tokens of everyone in the same grapples as these."""
        holds, fighters = self.state.position.holds, filter(None, map(self.fighter_at, tokens))
        members = dict.fromkeys(each for fighter in fighters for each in holds.group_of(fighter.id))
        return [token for token in map(self.token_of, members) if token]

    def admit(
        self, entrant: EnteringToken, reading: Reading | None, sparing: Iterable[str]
    ) -> None:
        """Bring a token in, beside those of its own kind, or else read its actor afresh.

        In a full melee someone leaves to make room, but none of the tokens in `sparing`.
        """
        if fighter := self.fighter_at(entrant.token):
            if not self.present_at(entrant.token):
                self.make(*self._making_room(sparing), _unplayed(leaving.BRING_BACK, fighter))
            sheets.refresh(self, entrant, reading)
            return
        reading = reading or read_actor(entrant.data, self.system)
        sheet, link = sheets.enter(entrant, reading, self.ruleset, self.state.options)
        sheet = sheets.without(sheet, self.lost_elsewhere.get(entrant.token, ()))
        alike = (each.side for each in present(self.state) if each.npc == entrant.is_npc)
        joining = ("join", {"side": next(alike, "new"), "sheet": sheet})
        self.make(*self._making_room(sparing), joining)
        self.links[link.token] = link

    def _making_room(self, sparing: Iterable[str]) -> list[tuple[str, Values]]:
        """Return the ruling, if one is needed, by which whoever will be least missed leaves."""
        state, here = self.state, present(self.state)
        if len(here) < MOST_FIGHTERS:
            return []
        busy = {each for hold in state.position.holds for each in hold.fighters}
        busy.update(*(step.involved for step in self.history.moment.steps))
        busy.update(each.id for each in map(self.fighter_at, sparing) if each)
        latest = self.history.last_calls()

        def worth(fighter: Fighter) -> tuple[bool, bool, int]:
            has_conditions = bool(state.position.conditions.on(fighter.id))
            is_up = not self.ruleset.is_down(state, fighter.id)
            return is_up, has_conditions, latest.get(fighter.id, 0)

        leaver = min((each for each in here if each.id not in busy), key=worth, default=None)
        if leaver is None:
            problem = f"{MOST_FIGHTERS} are in holds or maneuvers, and a scene has no room for more"
            raise TussleError("Token", problem)
        return [_unplayed(leaving.REMOVE, leaver)]

    def has_nothing_to_drop(self, token: str) -> bool:
        """Return whether the other melee has disarmed a token.

        Its sheet cannot say so, since the rules for disarming give everyone some weapon.
        """
        sheet = self.state.fighters[self.id_at(token)].sheet
        return self.activity == DISARM and token in self.lost_elsewhere and WEAPON.name not in sheet

    def check_armed(self, token: str) -> None:
        if self.has_nothing_to_drop(token):
            name = self.state.fighters[self.id_at(token)].name
            raise TussleError("Disarm", f"{name} is disarmed already")

    def make(self, *rulings: tuple[str, Values]) -> None:
        """Make rulings as one call."""
        history = self.history
        call = Call(history.moment)
        for name, values in rulings:
            call.add(commands.ruling_at(self.ruleset, call.moment.state, history.now, name, values))
        self.history = history.recording(call)


def lost_beside(melee: SceneMelee, fights: Iterable[object]) -> dict[str, Sequence[str]]:
    """Return, by token, the weapons that the scene's other melee has dropped."""
    others = (e for e in fights if isinstance(e, SceneMelee) and e.activity != melee.activity)
    return {
        token: weapons
        for other in others
        if other.scene == melee.scene and not other.is_closing
        for token, weapons in other.dropped.items()
    }
