"""The note on the card, in a game that plays no feats and no lasting effects."""

from py_rules.engine.fields import Values
from py_rules.sheets import sheet


def unplayed_notes(values: Values) -> tuple[str, ...]:
    effects = (each.replace("-", " ") for each in sheet.EFFECTS.find(values) or ())
    names = (*effects, *(sheet.FEATS.find(values) or ()))
    return (f"Not played: {', '.join(names)}",) if names else ()
