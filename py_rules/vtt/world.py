"""The fights of one world, and what its host knows as a user asks for something."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import SystemRandom
from typing import TypeAlias

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Json, Rows, as_object
from py_rules.engine.table_rules import OPTION
from py_rules.games.registry import RULESETS, find_ruleset, game_of
from py_rules.importing.actors import Reading, System
from py_rules.melee.ruleset import AnyRuleset
from py_rules.play import time_rulings
from py_rules.play.melee.history import MeleeHistory
from py_rules.play.seats import Seat
from py_rules.play.setup import Setup, read_options
from py_rules.play.table_rules import SET_ASIDE
from py_rules.vtt.links import LinkedBout
from py_rules.vtt.scenes import DISARM, GRAPPLE, SceneMelee, lost_beside, scene_of
from py_rules.vtt.tokens import Caller, EnteringToken

Fight: TypeAlias = LinkedBout | SceneMelee
ENDED_BOUTS_KEPT = 5
MOST_REMEMBERED = 200
"""Those who have left a melee stay in its record, so one that has met more starts afresh."""
_TABLE_RULES = Rows(OPTION, "Table rules", most=1000, default=())


class UnreadTokensError(Exception):
    """The host must read these tokens' actors, and then ask again."""

    def __init__(self, tokens: list[str]) -> None:
        super().__init__()
        self.tokens = tokens


def new_name() -> str:
    return f"{SystemRandom().getrandbits(64):016x}"


def _if_loaded(name: object) -> str | None:
    return name if isinstance(name, str) and name in RULESETS else None


@dataclass
class World:
    system: System
    fights: dict[str, Fight] = field(default_factory=dict)
    previews: dict[str, SceneMelee] = field(default_factory=dict)
    """What each user's picker was made from, for its odds. None of it is stored."""
    waiting: dict[str, str] = field(default_factory=dict)
    """For each stored fight that could not be opened without a house rule, that rule's file."""

    @property
    def bouts(self) -> list[LinkedBout]:
        return [each for each in self.fights.values() if isinstance(each, LinkedBout)]

    def melees(self, scene: str) -> list[SceneMelee]:
        melees = (each for each in self.fights.values() if isinstance(each, SceneMelee))
        return [each for each in melees if each.scene == scene and not each.is_closing]

    def melee(self, scene: str, activity: str = GRAPPLE) -> SceneMelee | None:
        """Return a scene's melee, preferring one that is not idle.

        A scene has two if one was begun while the other waited for its house rule.
        """
        melees = [each for each in self.melees(scene) if each.activity == activity]
        return min(melees, key=lambda each: each.is_idle, default=None)

    def fight(self, name: str) -> Fight:
        fight = self.fights.get(name)
        if name in self.waiting:
            problem = f"that fight is waiting for the house rule {self.waiting[name]}"
            raise TussleError("Tussle", problem)
        if fight is None or fight.is_closing:
            raise TussleError("Tussle", "that has been put away")
        return fight

    def keep(self, melee: SceneMelee) -> None:
        """Make this its scene's melee. One that it replaces is put away."""
        old = self.melee(melee.scene, melee.activity)
        if old and old.name != melee.name:
            old.is_closing = True
        self.fights[melee.name] = melee

    def add(self, bout: LinkedBout) -> None:
        ended = [each for each in self.bouts if not each.is_live]
        for index, each in enumerate(reversed(ended)):
            # Undoing an old bout would fight the new one over the same tokens.
            each.is_closing |= index >= ENDED_BOUTS_KEPT or bool(each.links.keys() & bout.links)
        self.fights[bout.name] = bout


@dataclass(frozen=True)
class Asking:
    """One user's request of a world."""

    world: World
    user: str
    caller: Caller
    shows_npcs: bool
    rules: Json
    """The world's grappling ruleset, options and table rules, as the referee has set them."""
    read: Mapping[str, EnteringToken | None]
    """The tokens that the host has just read. `None` is one that is gone, or has no actor."""
    acting: Sequence[str] = ()
    """The tokens whose turn it is, one for each combat."""

    def seat(self, fight: Fight) -> Seat:
        return fight.seat(self.caller, shows_npcs=self.shows_npcs)

    def entrants(self, tokens: Sequence[str], perhaps: Sequence[str] = ()) -> list[EnteringToken]:
        """Return these tokens as they are now, and then those of `perhaps` that still exist."""
        wanted = list(dict.fromkeys([*tokens, *perhaps]))
        if unread := [each for each in wanted if each not in self.read]:
            raise UnreadTokensError(unread)
        if not all(self.read[each] for each in tokens):
            raise TussleError("Token", "one of those tokens has no actor")
        return [entrant for each in wanted if (entrant := self.read[each])]

    def check_owns(self, tokens: Sequence[str]) -> None:
        # The host says whose a token is only once it has read it.
        self.entrants(tokens)
        if not (self.caller.is_referee or set(tokens) <= set(self.caller.tokens)):
            raise TussleError("Token", "that fighter is another player's")

    def ruleset(self, activity: str) -> AnyRuleset:
        """Return an activity's ruleset, or the system's own if its house rule is not loaded."""
        system = self.world.system
        grapple = _if_loaded(self.rules.get(GRAPPLE)) or system.grapple
        if activity == GRAPPLE:
            return find_ruleset(grapple)
        chosen = _if_loaded(as_object(self.rules.get("contests", {}), "contests").get(activity))
        usual = system.contests_with.get(game_of(grapple), system.contests)
        return find_ruleset(chosen or usual[activity])

    def options(self, ruleset: AnyRuleset) -> Json:
        chosen = as_object(self.rules.get("options", {}), "options").get(ruleset.id, {})
        usual = self.world.system.options.get(ruleset.base_id or ruleset.id, {})
        sets = _TABLE_RULES.get(self.rules)
        in_use = next((each for each in sets if not SET_ASIDE.get(each)), {})
        # Only this ruleset's part is read, so a fault in another's stops nothing.
        part = as_object(in_use.get("rulesets", {}), "rulesets").get(ruleset.id, {})
        own = {"name": in_use.get("name"), **as_object(part, OPTION)}
        return read_options(ruleset, {**usual, **as_object(chosen, "options"), OPTION: own})

    def draft(
        self,
        tokens: Sequence[str],
        activity: str = GRAPPLE,
        readings: Mapping[str, Reading] | None = None,
    ) -> SceneMelee:
        """Return a copy of the tokens' melee, with them in it and their grapples read afresh."""
        scene = scene_of(tokens[0])
        if any(scene_of(each) != scene for each in tokens):
            raise TussleError("Token", "those tokens are on different scenes")
        old = self.world.melee(scene, activity)
        melee = self._continued(old) if old else self._begun(scene, activity)
        melee.lost_elsewhere = lost_beside(melee, self.world.fights.values())
        for entrant in self.entrants(tokens, melee.grappling_with(tokens)):
            melee.admit(entrant, (readings or {}).get(entrant.token), sparing=tokens)
        # The tracker tells a melee nothing while nothing is held, nor of a token outside it.
        for fighter in filter(None, map(melee.present_at, self.acting)):
            is_free = not melee.state.position.holds.involving(fighter.id)
            if is_free and melee.state.turn != fighter.id:
                melee.make((time_rulings.START_TURN, {"fighter": fighter.id}))
        return melee

    def _begun(self, scene: str, activity: str) -> SceneMelee:
        ruleset = self.ruleset(activity)
        history = MeleeHistory.of(Setup.of_melee(ruleset.id, [], self.options(ruleset)))
        return SceneMelee(new_name(), self.world.system, history, scene=scene, activity=activity)

    def _continued(self, old: SceneMelee) -> SceneMelee:
        """Return a copy of a melee, or a new one if the rules have changed and nothing is held."""
        ruleset = self.ruleset(old.activity)
        is_outdated = (old.ruleset, dict(old.state.options)) != (ruleset, self.options(ruleset))
        if old.is_idle and (is_outdated or len(old.state.fighters) > MOST_REMEMBERED):
            return self._begun(old.scene, old.activity)
        return old.copy()

    def disarm_activity(self, by: str, target: str) -> str:
        """Say which melee plays a disarm: that of the grappling rules, if they have one."""
        melee = self.world.melee(scene_of(by))
        ruleset = melee.ruleset if melee and not melee.is_idle else self.ruleset(GRAPPLE)
        has_own = any(each.maneuver == DISARM for each in ruleset.openings)
        return GRAPPLE if has_own or (melee and target in melee.grappling_with([by])) else DISARM
