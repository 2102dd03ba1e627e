"""What `tussle new-rule` writes."""

EXAMPLE = '''\
"""House rules for Tussle. Its docs/house-rules.md explains all that they can do.

List them:        tussle rulesets --rules THIS_FILE
See their odds:   tussle odds my-rules A.json B.json --rules THIS_FILE --maneuver sand
Check them:       python THIS_FILE
"""

from py_rules.authoring import Fight, Fighter, Ruleset, check

rules = Ruleset("my-rules", "D&D 5e, with our house rules", base="dnd-5e")

rules.effect("dazzled", "Dazzled", modifiers={"attack": -2, "grapple": -2}, rounds=1)


def why_not(actor: Fighter, foe: Fighter) -> str | None:
    if foe.size > actor.size + 1:
        return f"{actor.name} cannot reach {foe.name}'s eyes"
    return None


@rules.maneuver("sand", "Throw sand", success="to dazzle", refuse=why_not)
def sand(fight: Fight, actor: Fighter, foe: Fighter) -> bool:
    """A Dexterity save against 12, or dazzled until the next round ends."""
    if fight.check(foe, "1d20", 12, {"Dexterity": foe.number("dexterity_save")}, kind="save"):
        fight.tell(f"{foe.name} ducks in time.")
        return False
    fight.give(foe, "dazzled")
    return True


if __name__ == "__main__":
    print("Random play found no fault. Times picked:", check(__file__))
'''
