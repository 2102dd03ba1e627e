"""A 5e character's feats, and the traits of their species and class."""

import re
from collections.abc import Iterable

from py_rules.engine.fields import folded
from py_rules.games.dnd5e.features import FEATS
from py_rules.importing.reading.blows import Trait
from py_rules.importing.reading.draft import Draft
from py_rules.importing.reading.fifth.leftovers import SPEAKS_OF_HOLDS
from py_rules.sheets import sheet

_IN_THE_NUMBERS = re.compile(
    r"ability score|(?:core .*|.*) (?:traits|subclass|proficienc(?:y|ies)|training)$|proficienc"
    r"|(?:age|alignment|size|speed|languages?|creature type|equipment|hit points|expertise"
    r"|fighting style|extra attack|unarmored defense|martial arts|rage|spellcasting)\b"
)
"""These are counted in the sheet's numbers, or come with its class."""
_IN_A_FIGHT = re.compile(
    r"attack|damage|sav(?:e|ing)|ability check|advantage|strength|dexterity|prone|shove|d20"
    r"|hit points|reaction|\baction\b"
)


def put_features(draft: Draft, features: Iterable[Trait], *, casts_spells: bool = False) -> None:
    """Put the features that are played, and name the others that could matter in a fight."""
    played, holds, others = [], [], []
    for title, description in features:
        name, text = title.partition("(")[0].strip(), description[:2000].lower()
        if known := next((each for each in FEATS if folded(each) == folded(name)), None):
            played.append(known)
        elif _IN_THE_NUMBERS.match(name.lower()):
            continue
        elif SPEAKS_OF_HOLDS.search(text):
            holds.append(name)
        elif not text or _IN_A_FIGHT.search(text):
            others.append(name)
    draft.put(sheet.FEATS, list(dict.fromkeys(played)) or None)
    names = list(dict.fromkeys([*holds, *(["Spells"] if casts_spells else ()), *others]))
    room = sheet.UNPLAYED.most - len(draft.get(sheet.UNPLAYED) or ())
    if len(names) > room > 0:
        names[room - 1 :] = [f"{len(names) - room + 1} more features"]
    for name in names:
        draft.put_unplayed(name)
