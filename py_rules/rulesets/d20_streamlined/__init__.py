"""Justin Alexander's one-rule grappling for D&D 3.5."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, zip_longest
from typing import TYPE_CHECKING

from py_rules.engine.fields import Values
from py_rules.engine.plight import Order, Plight
from py_rules.engine.questions import Narrator, Table
from py_rules.engine.ruleset import Credit, Ruleset, Ruling, Scene
from py_rules.engine.state import SIDES
from py_rules.fighters.d20 import D20Fighter, d20_fighter
from py_rules.rulesets.d20_streamlined import form, rulings, tokens, turns
from py_rules.rulesets.d20_streamlined.play import play_action
from py_rules.rulesets.d20_streamlined.position import Melee, Position, Turn
from py_rules.rulesets.d20_streamlined.reference import REFERENCE
from py_rules.rulesets.d20_streamlined.scene import scene

if TYPE_CHECKING:
    from py_rules.engine.outlook import Outlook


class D20Streamlined(Ruleset[D20Fighter, Position]):
    id = "d20-streamlined"
    title = "Streamlined grappling for D&D 3.5"
    activity = "Grapple"
    summary = "Win an opposed check, and then do anything."
    revision = 1
    credit = Credit(
        "Justin Alexander",
        "The Alexandrian, February 2008",
        "http://www.thealexandrian.net/archive/archive2008-02.html",
    )
    reference = REFERENCE
    option_form = form.OPTION_FORM
    fighter_form = form.FIGHTER_FORM
    side_names = ("Attacker", "Defender")
    ready_made = (form.FIGHTERS, form.FIGHTERS)
    rolls = (("grapple", "Grapple checks"), ("attack", "Attack rolls"), ("damage", "Damage rolls"))
    most_per_side = 20
    down_at = -1
    has_nonlethal = True
    opening = "grab"

    def fighter(self, sheet: Values, fighter_id: str, side: str, options: Values) -> D20Fighter:
        return d20_fighter(sheet, fighter_id, side)

    def begin(self, fighters: Sequence[D20Fighter]) -> Position:
        sides = ([each.id for each in fighters if each.side == side] for side in SIDES)
        order = tuple(each for each in chain(*zip_longest(*sides)) if each)
        return Position(order, Turn(order[0]))

    def step(self, state: Melee, table: Table) -> Melee:
        return play_action(state, table)

    def admit(
        self, state: Melee, fighter: D20Fighter, narrator: Narrator, *, allowed: bool
    ) -> Melee:
        return rulings.admit(state, fighter, narrator)

    def refit(self, state: Melee, old: D20Fighter, new: D20Fighter) -> Melee:
        names = [weapon.name for weapon in new.weapons]
        drawn = frozenset(
            (who, names.index(old.weapons[index].name) if who == new.id else index)
            for who, index in state.position.drawn
            if who != new.id or old.weapons[index].name in names
        )
        return state.at(replace(state.position, drawn=drawn))

    def settle(self, state: Melee, narrator: Narrator) -> Melee:
        return turns.settle(state, narrator)

    def rulings(self, state: Melee) -> tuple[Ruling[D20Fighter, Position], ...]:
        return rulings.rulings(state)

    def scene(self, state: Melee) -> Scene:
        return scene(state)

    def outlook(self) -> "Outlook[D20Fighter, Position]":
        from py_rules.rulesets.d20_streamlined.outlook import StreamlinedOutlook  # noqa: PLC0415

        return StreamlinedOutlook()

    def plight(self, state: Melee, fighter: D20Fighter) -> Plight:
        return tokens.plight(state, fighter)

    def cue(
        self, state: Melee, order: Sequence[str], fighter: str, *, is_next: bool
    ) -> Order | str | None:
        return tokens.cue(state, order, fighter, is_next=is_next)
