"""Changing one of a ruleset's maneuvers."""


def replacing(maneuvers, changed):
    assert any(each.id == changed.id for each in maneuvers)
    return tuple(changed if each.id == changed.id else each for each in maneuvers)
