"""What the 3.5, Pathfinder and 5e systems store alike."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from py_rules.engine.dice import Dice
from py_rules.games.d20 import tables as d20
from py_rules.games.d20.fighter import grappling_feats
from py_rules.importing.actors.document import Document
from py_rules.importing.reading.blows import Trait, dice_in, hold_in
from py_rules.importing.reading.draft import Draft
from py_rules.sheets import sheet
from py_rules.sheets.creatures import SIZES
from py_rules.sheets.weapons import OnHit

_MOST_ABILITIES = 60
_SIZE_KEYS = ("fine", "dim", "tiny", "sm", "med", "lg", "huge", "grg", "col")
SIZE_NAMES = dict(zip(_SIZE_KEYS, SIZES, strict=True))


def put_training(
    actor: Document, draft: Draft, trained: Sequence[tuple[str, int]], racial: int, total: object
) -> None:
    """Put the class and level, or the Hit Dice. `trained` are class levels, `racial` Hit Dice."""
    if trained and (actor.is_character or not racial):
        draft.put_classes(trained)
        # A monk's level sets unarmed damage, so levels in other classes must not add to it.
        if draft.get(sheet.CLASS) != "monk":
            draft.put(sheet.LEVEL, total)
    else:
        draft.put(sheet.LEVEL if actor.is_character else sheet.HIT_DICE, total)


def _is_feat(item: Document) -> bool:
    """Tell a feat from a class feature or an ability, which have the same type of item."""
    kind = item.text("system.subType") or item.text("system.featType")
    return kind in {"", "feat"} and hold_in(item.name) is OnHit.NONE


def put_feats(actor: Document, draft: Draft) -> None:
    """Put every feat, so that the card can say which are not played. The played come first."""
    items = actor.items("feat")
    played = grappling_feats([item.name for item in items])
    others = (i.name[:80] for i in items if _is_feat(i) and not grappling_feats([i.name]))
    draft.put(sheet.FEATS, [*played, *dict.fromkeys(others)][: sheet.FEATS.most] or None)


def abilities(actor: Document, attacks: Iterable[Document]) -> list[Trait]:
    """Return a monster's special abilities. Some are kept as `attacks` that are not natural."""
    feats = actor.items("feat")
    features = [i for i in feats if not _is_feat(i) and not grappling_feats([i.name])]
    grabs = [i for i in feats if grappling_feats([i.name]) == ["Improved Grab"]]
    return [
        Trait(item.name, item.prose("system.description.value"))
        for item in (*grabs, *features, *attacks)[:_MOST_ABILITIES]
    ]


def sized_dice(formula: str, draft: Draft) -> Dice | None:
    """Read a formula's dice. `sizeRoll(1, 6, @size)` is what 1d6 becomes at the actor's size."""
    if scaled := re.match(r"sizeRoll\( ?(\d+), ?(\d+)", formula):
        medium = dice_in(f"{scaled[1]}d{scaled[2]}")
        return medium and d20.resized(medium, draft.get(sheet.SIZE) or "medium")
    return dice_in(formula)


def with_strength(
    dice: Dice | None, draft: Draft, times: object, *, is_primary: bool, is_sole: bool
) -> Dice | None:
    """Return natural damage as a stat block prints it. `times` is the item's multiplier."""
    strength = draft.get(sheet.STRENGTH)
    if not (dice and dice.count and strength):
        return dice
    # D35E stores -1 for "as the rules have it".
    if not isinstance(times, int | float) or not 0 <= times <= 10:
        times = (1.5 if is_sole else 1) if is_primary else 0.5
    modifier = d20.ability_modifier(strength.score)
    return replace(dice, plus=dice.plus + (int(modifier * times) if modifier > 0 else modifier))
