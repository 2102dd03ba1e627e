"""What a weapon does in one fighter's hands (B2, Y7)."""

from typing import NamedTuple

from py_rules.engine.dice import Dice
from py_rules.engine.modifiers import Modifier, nonzero
from py_rules.games.d20.combatant import Heft, Strike
from py_rules.games.dnd5e import tables as fifth
from py_rules.sheets.gear import Item


class Wielder(NamedTuple):
    strength: Modifier
    dexterity: Modifier
    proficiency: Modifier
    martial_die: Dice | None
    is_2024: bool
    is_corrected: bool
    """Whether `FIFTH_WEAPONS` applies."""

    def listed(self, item: Item) -> fifth.Weapon | None:
        found = fifth.weapon(item.name)
        if self.is_corrected:
            return found or fifth.rarer_weapon(item.name, is_2024=self.is_2024)
        return found

    def strike(self, item: Item, dice: Dice, heft: Heft) -> Strike:
        kind = self.listed(item) or fifth.Weapon(dice)
        own_dice = dice
        has_finesse = kind.is_finesse
        if self.martial_die and fifth.is_monk_weapon(item.name, is_2024=self.is_2024):
            has_finesse = True
            if not item.dice and self.martial_die.highest > dice.highest:
                own_dice = self.martial_die
        is_nimble = self.dexterity.value > self.strength.value if has_finesse else kind.is_missile
        ability = self.dexterity if is_nimble else self.strength
        magic = nonzero(Modifier(item.plus, "Magic weapon"))
        # Dice written with a plus are as a stat block prints them, with everything counted.
        to_damage = () if dice.plus else nonzero(ability) + magic
        to_hit = (ability, self.proficiency, *magic)
        return Strike(item.name, to_hit, own_dice, to_damage, heft=heft, item=item, usual_dice=dice)
