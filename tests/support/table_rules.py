"""Sets "Our table's rule" in the editor, which every host shares."""

OUR_RULE = "Wrestling proficiency: +2 on contest rolls, for {}."


def set_our_rule(referee, fighter):
    referee.press("New set")
    referee.press("+ Add modifier")
    fields = {"Name of the set": "Thursday night", "Modifier": 2, "Reason": "Wrestling proficiency"}
    referee.fill(fields | {"Fighter": fighter, "Wins needed for a pin": 2}, referee.page)
