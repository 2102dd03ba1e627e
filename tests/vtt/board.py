"""One bout or melee among tokens, driven through `reconcile` with no protocol in between."""

import json
from dataclasses import asdict

from py_rules.engine.questions import Choice
from py_rules.games.registry import find_ruleset
from py_rules.importing.actors import find_system, read_actor
from py_rules.melee.open_play import Aim
from py_rules.play import commands as bout_commands
from py_rules.play.entries import question_id
from py_rules.play.history import History
from py_rules.play.melee import commands
from py_rules.play.melee.history import MeleeHistory
from py_rules.play.replay import Replay
from py_rules.play.setup import Setup, read_options
from py_rules.protocol import moves
from py_rules.saves import bout_file, melee_file
from py_rules.vtt import sheet_rolls, sheets
from py_rules.vtt.links import Link, LinkedBout, LinkedMelee
from py_rules.vtt.reconcile import reconcile
from py_rules.vtt.tokens import EnteringToken, Snapshot
from tests.vtt.actors import HP, Actors, get, uuid

IDS = {"a": "f1", "b": "f2", "c": "f3"}


class Board(Actors):
    """The tokens are `a`, `b` and `c`, in that order. Only `a` is a player's."""

    def __init__(self, system, *actors, ruleset=None, is_bout=False, **options):
        super().__init__(system)
        self.game, self.is_bout = find_system(system), is_bout
        self.ruleset = find_ruleset(ruleset or self.game.grapple)
        self.options = read_options(self.ruleset, options)
        for token, data in zip(IDS, actors, strict=False):
            self.place(token, data, is_player=not self.actors)

    def begin(self):
        entrants = [EnteringToken(**self.entrant(token)) for token in self.actors]
        read = [(each, read_actor(each.data, self.game)) for each in entrants]
        entered = [sheets.enter(*pair, self.ruleset, self.options) for pair in read]
        fighters, links = [sheet for sheet, _ in entered], {e.token: e for _, e in entered}
        if self.is_bout:
            sides = {"a": fighters[:1], "b": fighters[1:]}
            setup = Setup.read(self.ruleset.id, sides, self.options)
            self.fight = LinkedBout("fight", self.game, setup, History(Replay.of(setup)), links)
        else:
            history = MeleeHistory.of(Setup.of_melee(self.ruleset.id, fighters, self.options))
            self.fight = LinkedMelee("fight", self.game, history, links)
        self.settle()
        return self

    def reload(self):
        """Lose all that was only in the tab."""
        fight, self.results = self.fight, {}
        rows = json.loads(json.dumps([asdict(link) for link in fight.links.values()]))
        links = {row["token"]: Link(**row) for row in rows}
        if self.is_bout:
            saved = bout_file.load(bout_file.dump(fight.setup, fight.history))
            self.fight = LinkedBout("fight", self.game, *saved, links)
        else:
            history = melee_file.load(melee_file.dump(fight.history))
            self.fight = LinkedMelee("fight", self.game, history, links)

    def snapshots(self):
        return {uuid(token): Snapshot(**self.snapshot(token)) for token in self.actors}

    def plan(self):
        return reconcile([self.fight], self.snapshots(), moves_tokens=True)

    def settle(self):
        for _ in range(12):
            writes = self.plan()
            if not writes:
                return
            for write in writes:
                self.make(write)
        raise AssertionError("the fight and its tokens never came to agree")

    def refresh(self):
        for token in self.actors:
            sheets.refresh(self.fight, EnteringToken(**self.entrant(token)))

    def sheet(self, token):
        return self.fight.state.fighters[IDS[token]].sheet

    def hit_points(self, token):
        return get(self.actors[token], f"{HP}.value")

    def change(self, token, by, path=f"{HP}.value"):
        """Change an actor from outside, as a player would on its sheet."""
        self.update(token, {path: get(self.actors[token], path) + by})

    def rule(self, ruling, *, settles=True, **values):
        self.fight.rule(ruling, {name: IDS.get(str(v), v) for name, v in values.items()})
        if settles:
            self.settle()

    def hurt(self, token, amount, **how):
        self.rule("hit-points", fighter=token, change="damage", amount=amount, **how)

    def undo(self, token=None, *, settles=True):
        history = self.fight.history
        self.fight.history = history.undone(IDS[token]) if token else history.undone()
        if settles:
            self.settle()

    def attempt(self, maneuver, by, target):
        self.refresh()
        aim = Aim(IDS[by], IDS[target])
        self.fight.history = commands.attempt(self.fight.history, maneuver, aim, {}, allow=False)
        self.settle()

    @property
    def asked(self):
        """The oldest open step, and its first question."""
        return next(commands.questions(self.fight.history.moment), (None, None))

    @property
    def on_sheet(self):
        step, question = self.asked
        return sheet_rolls.sheet_rolls(self.fight).get(question_id(step.at, question.key))

    def answer(self, *answers, total=None):
        """Give an option's id, or the faces of a roll and perhaps a sheet's total."""
        step, question = self.asked
        if isinstance(question, Choice):
            entries = bout_commands.choice_entries(step, question, *answers, None, {}, allow=False)
        else:
            row = {"question": question_id(step.at, question.key), "faces": answers, "total": total}
            [row] = sheet_rolls.with_totals(self.fight, {"dice": [row]})["dice"]
            entries = [moves.rolled(step, question, row)]
        self.fight.history = self.fight.history.adding(*entries)
        self.settle()

    @property
    def holds(self):
        tokens = {fighter: token for token, fighter in IDS.items()}
        return {tokens[e.holder] + tokens[e.target] for e in self.fight.state.position.holds}

    @property
    def last_roll(self):
        lines = (line for passage in self.fight.history.passages for line in passage.lines)
        return [each for line in lines for each in line.breakdowns if each.faces][-1]
