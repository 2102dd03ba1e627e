"""Starting a bout from tokens, or bringing them into the one that is under way."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TypedDict

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Json, as_object
from py_rules.engine.prose import listed
from py_rules.engine.state import SIDES, other
from py_rules.games.registry import find_ruleset
from py_rules.importing.actors import Reading, System, read_actor
from py_rules.melee.ruleset import AnyRuleset
from py_rules.play import commands
from py_rules.play.history import History
from py_rules.play.replay import Replay
from py_rules.play.setup import Setup, read_options
from py_rules.sheets import sheet
from py_rules.vtt import turns
from py_rules.vtt.links import LinkedBout
from py_rules.vtt.sheets import enter
from py_rules.vtt.tokens import EnteringToken

GRAPPLE, JOIN, DISARM = "grapple", "join", "disarm"


class HeldWeapon(TypedDict):
    id: str
    name: str


class WhichWeaponError(Exception):
    """The foe holds several, and whoever asked must name one."""

    def __init__(self, weapons: list[HeldWeapon]) -> None:
        super().__init__()
        self.weapons = weapons


@dataclass(frozen=True)
class Launch:
    activity: str
    system: System
    settings: Json
    attackers: list[EnteringToken]
    targets: list[EnteringToken]
    weapon: str | None
    allow: bool

    @property
    def tokens(self) -> set[str]:
        return {each.token for each in (*self.attackers, *self.targets)}

    @property
    def ruleset(self) -> AnyRuleset:
        grapple = self.settings.get(GRAPPLE) or self.system.grapple
        return find_ruleset(self.system.contests.get(self.activity, grapple))

    def under_way(self, bouts: Iterable[LinkedBout]) -> LinkedBout | None:
        """Return the live bout that this launch belongs to, if there is one."""
        alike = [
            b for b in bouts if b.is_live and b.setup.ruleset.activity == self.ruleset.activity
        ]
        if self.activity in self.system.contests:
            pair = [each.token for each in (*self.attackers, *self.targets)]
            return next((bout for bout in alike if list(bout.links) == pair), None)
        found = [bout for bout in alike if any(map(bout.fighter_at, self.tokens))]
        if len(found) > 1:
            raise TussleError("Grapple", "those tokens are in different grapples; end one first")
        if self.activity == JOIN and not found:
            scene = _scene_of(self.attackers[0].token)
            found = [bout for bout in alike if scene in map(_scene_of, bout.links)]
            if self.targets or len(found) != 1:
                raise TussleError("Join", "target a foe who is in the grapple to be joined")
        return found[0] if found else None

    def start(self, name: str) -> LinkedBout:
        ruleset = self.ruleset
        if len(self.tokens) < len(self.attackers) + len(self.targets):
            raise TussleError(ruleset.activity, "a token cannot be on both sides")
        if max(len(self.attackers), len(self.targets)) > ruleset.most_per_side:
            most = ruleset.most_per_side
            raise TussleError(ruleset.activity, f"these rules take at most {most} on each side")
        chosen = as_object(self.settings.get("options", {}), "options").get(ruleset.id, {})
        usual = self.system.options.get(ruleset.id, {})
        options = read_options(ruleset, {**usual, **as_object(chosen, "options")})
        entered = {
            side: [enter(each, self._reading(each), ruleset, options) for each in entrants]
            for side, entrants in zip(SIDES, (self.attackers, self.targets), strict=True)
        }
        sheets = {side: [values for values, _ in pairs] for side, pairs in entered.items()}
        setup = Setup.read(ruleset.id, sheets, options)
        links = {link.token: link for pairs in entered.values() for _, link in pairs}
        bout = LinkedBout(name, self.system, setup, History(Replay.of(setup)), links)
        bout.history = self._opened(bout, bout.history)
        return bout

    def join(self, bout: LinkedBout) -> None:
        """Bring every newcomer into the bout. If one is refused, none joins."""
        ruleset, history, links = bout.setup.ruleset, bout.history, dict(bout.links)
        side = self._attackers_side(bout)
        newcomers = [
            (each, own)
            for own, entrants in ((side, self.attackers), (other(side), self.targets))
            for each in entrants
            if not bout.fighter_at(each.token)
        ]
        if not newcomers:
            return
        if ruleset.most_per_side == 1:
            names = listed(fighter.name for fighter in bout.state.fighters.values())
            raise TussleError("Join", f"{names} are in a bout whose rules take only two")
        for entrant, own in newcomers:
            values, link = enter(entrant, self._reading(entrant), ruleset, bout.state.options)
            joining = {"side": own, "sheet": values, "allow": self.allow}
            history = history.adding(commands.ruling_entry(history.replay, "join", joining))
            links[link.token] = link
        if self.activity == GRAPPLE and newcomers == [(self.attackers[0], side)]:
            fighters = history.replay.state.fighters
            history = turns.synced(history, (), list(fighters)[-1], is_next=False)
            history = self._opened(bout, history)
        bout.history, bout.links = history.as_one_step_from(bout.history), links

    def _attackers_side(self, bout: LinkedBout) -> str:
        for entrants, choose in ((self.attackers, str), (self.targets, other)):
            for entrant in entrants:
                if fighter := bout.fighter_at(entrant.token):
                    return choose(fighter.side)
        is_npc = self.attackers[0].is_npc
        alike = {each.side for each in bout.state.fighters.values() if each.npc == is_npc}
        if len(alike) != 1:
            raise TussleError("Join", "target a foe, to show which side they are against")
        return str(alike.pop())

    def _reading(self, entrant: EnteringToken) -> Reading:
        reading = read_actor(entrant.data, self.system)
        if self.activity != DISARM or entrant not in self.targets or not reading.weapons:
            return reading
        named = [each for each in reading.weapons if self.weapon in {None, each.item_id}]
        if len(named) != 1:
            raise WhichWeaponError([{"id": w.item_id, "name": w.name} for w in reading.weapons])
        of_another = (sheet.TWO_HANDED.name, sheet.OFF_HAND.name, sheet.SHEATHED.name)
        values = {name: value for name, value in reading.sheet.items() if name not in of_another}
        is_usual = reading.sheet.get(sheet.WEAPON.name) == named[0].text
        held = reading.sheet if is_usual else values | {sheet.WEAPON.name: named[0].text}
        return replace(reading, sheet=held, weapons=(named[0],))

    def _opened(self, bout: LinkedBout, history: History) -> History:
        """Choose the opening grab for the attacker, unless a natural attack offers another way."""
        opening, replay = bout.setup.ruleset.opening, history.replay
        asked = replay.waiting.open[0].fighter if replay.waiting.open else None
        values = replay.state.fighters[asked].sheet if asked else {}
        if values.get("token") != self.attackers[0].token or values.get(sheet.ATTACKS.name):
            return history
        targets = {each.token for each in self.targets}
        foes = [f.id for f in replay.state.fighters.values() if f.sheet.get("token") in targets]
        return turns.choosing(history, opening, foes[0]) if opening and len(foes) == 1 else history


def _scene_of(token: str) -> Sequence[str]:
    return token.split(".")[:2]
