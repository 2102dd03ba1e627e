"""Play by turns, as in D&D 3.5 and the games after it.

Rulesets that use this package number their base game alike: B2 is attack rolls, B3 damage and
B4 turns.
"""
